import type { Fault } from '../../../engine/faults/fault.ts';
import type { Zapador } from '../rules/types.ts';

export const faults: readonly Fault<Zapador>[] = [];
