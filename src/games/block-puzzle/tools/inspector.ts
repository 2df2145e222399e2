import type { Drawing } from '../../../engine/board/drawing.ts';
import type { Warning } from '../../../engine/contract/game.ts';
import { fitsAnywhere } from '../rules/board.ts';
import type { BlockPuzzle, Laws } from '../rules/types.ts';

type Code = BlockPuzzle['warning'];

export const template = (laws: Laws): string => laws.levels[1]!;

export function check({ width, height, symbols }: Drawing, laws: Laws): Warning<Code>[] {
  const tiling = { width, height, tiles: symbols };
  const { rows, columns } = laws.fullLines(tiling);
  const lineStarts = [...rows.map((y) => ({ x: 0, y })), ...columns.map((x) => ({ x, y: 0 }))];
  const warnings = lineStarts.map((at): Warning<Code> => ({ code: 'full-line', at }));
  // The very first piece could end the game.
  if (!laws.pieceOdds.every(({ piece }) => fitsAnywhere(laws, tiling, piece))) {
    warnings.push({ code: 'cramped' });
  }
  if (width !== height) warnings.push({ code: 'not-square' });
  return warnings;
}
