import { around, sides, type Tile } from '../../../engine/board/grid.ts';
import { EMPTY, isCovered } from '../rules/board.ts';
import type { ZapadorDetail } from '../rules/types.ts';

/**
 * The 3BV that a finished game has solved, as other programs count it. Unlike in `bbbvDone`, an
 * opening that a wrong mark has held back counts only once all its empty tiles are open.
 */
export function bbbvSolved(detail: ZapadorDetail): number {
  const { ending, tiles } = detail;
  if (!ending) return 0;
  const heldBack = openingsOf(detail, ending.ground).filter(
    (opening) => !isCovered(tiles[opening[0]!]) && opening.some((tile) => isCovered(tiles[tile])),
  );
  return ending.bbbvDone - heldBack.length;
}

/** The empty tiles of each opening, starting with the one by which `bbbvDone` goes. */
function openingsOf(detail: ZapadorDetail, ground: string): Tile[][] {
  const reach = detail.spread === 4 ? sides : around;
  const left = new Set(Array.from(ground, (_, tile) => tile).filter((at) => ground[at] === EMPTY));
  const openings: Tile[][] = [];
  for (const first of left) {
    const opening = [first];
    left.delete(first);
    for (const tile of opening) {
      opening.push(...reach(detail, tile).filter((next) => left.delete(next)));
    }
    openings.push(opening);
  }
  return openings;
}
