import type { Point } from '../../engine/board/grid.ts';
import { groupAt } from '../../games/burbujas/rules/board.ts';
import type { BurbujasDetail, Laws, Rise } from '../../games/burbujas/rules/types.ts';

export interface Burst {
  readonly tiles: readonly Point[];
  readonly rises: readonly Rise[];
}

export const includes = (tiles: readonly Point[], { x, y }: Point): boolean =>
  tiles.some((tile) => tile.x === x && tile.y === y);

/**
 * Which bubble a tap meant, when it came while the last burst was still settling (U4). The player
 * may have aimed at the bubble that was there or at the one that is arriving, so it counts only if
 * both readings agree. A second tap on the group that has just burst means nothing.
 */
export function meantBubble(
  laws: Laws,
  detail: BurbujasDetail,
  burst: Burst,
  tap: Point,
): Point | undefined {
  if (includes(burst.tiles, tap)) return undefined;
  const inColumn = burst.rises.filter(({ x }) => x === tap.x);
  const left = inColumn.find(({ from }) => from === tap.y);
  const bubble = { x: tap.x, y: left?.to ?? tap.y };
  const group = groupAt(laws, detail, bubble);
  if (!group) return undefined;
  const isReplaced = inColumn.some(({ to }) => to === tap.y);
  return !isReplaced || includes(group.tiles, tap) ? bubble : undefined;
}
