import type { Sight } from '../../../../engine/contract/game.ts';
import type { Ruleset } from '../../../../engine/contract/ruleset.ts';
import { previewDrop } from '../../rules/board.ts';
import type { BlockAdventure } from '../rules/types.ts';
import { planTray } from './planner.ts';

const BREADTH = 12;

/** The first step of the best order that it finds for the tray. */
export function advise(
  { status, detail }: Sight<BlockAdventure>,
  _question: null,
  _meter: unknown,
  { laws }: Ruleset<BlockAdventure>,
): BlockAdventure['advice'] {
  const [action] = status === 'playing' ? planTray(laws, detail, BREADTH) : [];
  if (!action) return null;
  const { rows, columns } = previewDrop(laws, detail, detail.tray[action.slot!]!, action)!;
  return { action, lines: rows.length + columns.length };
}
