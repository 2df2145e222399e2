import type { Fault } from '../../../engine/faults/fault.ts';
import type { Gloton } from '../rules/types.ts';

export const faults: readonly Fault<Gloton>[] = [];
