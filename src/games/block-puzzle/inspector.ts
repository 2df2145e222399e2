import type { Drawing } from '../../engine/board/drawing.ts';
import type { Warning } from '../../engine/contract/game.ts';
import { fitsAnywhere, fullLines } from './drop.ts';
import { LEVELS } from './levels.ts';
import { PIECE_ODDS } from './pieces.ts';
import type { BlockPuzzle } from './types.ts';

type Code = BlockPuzzle['warning'];

export const template = (): string => LEVELS[1]!;

export function check({ width, height, symbols }: Drawing): Warning<Code>[] {
  const tiling = { width, height, tiles: symbols };
  const { rows, columns } = fullLines(tiling);
  const lineStarts = [...rows.map((y) => ({ x: 0, y })), ...columns.map((x) => ({ x, y: 0 }))];
  const warnings = lineStarts.map((at): Warning<Code> => ({ code: 'full-line', at }));
  // The very first piece could end the game.
  if (!PIECE_ODDS.every(({ piece }) => fitsAnywhere(tiling, piece))) {
    warnings.push({ code: 'cramped' });
  }
  if (width !== height) warnings.push({ code: 'not-square' });
  return warnings;
}
