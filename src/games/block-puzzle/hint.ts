import type { Sight } from '../../engine/contract/game.ts';
import { previewDrop } from './drop.ts';
import { actionFor, planTray } from './planner.ts';
import type { BlockPuzzle } from './types.ts';

const BREADTH = 24;

/** The place that leaves the tidiest board; with a tray, the first of the best order found. */
export function advise({ status, detail }: Sight<BlockPuzzle>): BlockPuzzle['advice'] {
  const [step] = status === 'playing' ? planTray(detail, BREADTH) : [];
  if (!step) return null;
  const { rows, columns } = previewDrop(detail, detail.tray[step.slot]!, step.x, step.y)!;
  const action = actionFor(step, detail.tray.length > 1 ? 'tray' : 'original');
  return { action, lines: rows.length + columns.length };
}
