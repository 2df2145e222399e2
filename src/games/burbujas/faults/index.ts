import type { Fault } from '../../../engine/faults/fault.ts';
import type { Burbujas } from '../rules/types.ts';

export const faults: readonly Fault<Burbujas>[] = [];
