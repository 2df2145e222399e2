import type { Fault } from '../../../engine/faults/fault.ts';
import type { Caputxeta } from '../rules/types.ts';

export const faults: readonly Fault<Caputxeta>[] = [];
