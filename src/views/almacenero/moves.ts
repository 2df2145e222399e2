import type { Direction } from '../../engine/board/grid.ts';
import type { Move } from '../../engine/contract/actions.ts';
import { replayMoves } from '../../games/almacenero/tools/files/lurd.ts';

/** The moves that stand since the level last began, as LURD. */
export function lurdOf(board: string, standing: readonly Move[]): string {
  const since = standing.slice(standing.findLastIndex(({ type }) => type === 'restart') + 1);
  const dirs = since.flatMap((move): Direction[] =>
    move.type === 'move' ? [move.dir as Direction] : [],
  );
  return replayMoves(board.split('\n'), dirs).lurd;
}
