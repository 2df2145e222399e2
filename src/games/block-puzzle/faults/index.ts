import type { Fault } from '../../../engine/faults/fault.ts';
import type { BlockPuzzle } from '../rules/types.ts';

export const faults: readonly Fault<BlockPuzzle>[] = [];
