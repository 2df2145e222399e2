import {
  parseDrawing,
  requiredTile,
  tilesWith,
  type Drawing,
} from '../../../engine/board/drawing.ts';
import { createMaze } from '../../../engine/board/maze/maze.ts';
import type { Notation } from '../../../engine/contract/ruleset.ts';
import type { Layout } from './types.ts';

export const WALL = '#';
export const PATH = '.';
export const BOMBER = 'P';
export const MONSTER = 'M';
export const PASSAGE = 'E';

const SYMBOLS = PATH + WALL + BOMBER + MONSTER;

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, SYMBOLS);
  requiredTile(drawing, BOMBER, 'bomber');
  return drawing;
}

export const notation: Notation = { symbols: SYMBOLS, unique: [BOMBER], parse };

export function layOut(drawing: Drawing): Layout {
  return {
    width: drawing.width,
    height: drawing.height,
    ground: drawing.symbols.replace(/[^#]/g, PATH),
    maze: createMaze(drawing, (tile) => drawing.symbols[tile] !== WALL),
    start: requiredTile(drawing, BOMBER, 'bomber'),
    monsters: tilesWith(drawing, MONSTER),
  };
}
