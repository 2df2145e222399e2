import type { Sight } from '../../../engine/contract/game.ts';
import type { Ruleset } from '../../../engine/contract/ruleset.ts';
import { previewDrop } from '../rules/board.ts';
import type { BlockPuzzle } from '../rules/types.ts';
import { actionFor, planTray } from './planner.ts';

const BREADTH = 24;

/** The place that leaves the tidiest board; with a tray, the first of the best order found. */
export function advise(
  { status, detail }: Sight<BlockPuzzle>,
  _question: null,
  _meter: unknown,
  { laws }: Ruleset<BlockPuzzle>,
): BlockPuzzle['advice'] {
  const [step] = status === 'playing' ? planTray(laws, detail, BREADTH) : [];
  if (!step) return null;
  const { rows, columns } = previewDrop(laws, detail, detail.tray[step.slot]!, step)!;
  const action = actionFor(step, detail.tray.length > 1 ? 'tray' : 'original');
  return { action, lines: rows.length + columns.length };
}
