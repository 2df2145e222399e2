import {
  type Drawing,
  parseDrawing,
  requiredTile,
  tilesWith,
} from '../../../../engine/board/drawing.ts';
import { isOnBorder, type Tile } from '../../../../engine/board/grid.ts';
import { createMaze } from '../../../../engine/board/maze/maze.ts';
import type { Notation } from '../../../../engine/contract/ruleset.ts';
import { closingsOf } from '../../../../engine/party/closing-wall.ts';
import { PATH, WALL } from '../../rules/board.ts';
import { FIND_KINDS, FIND_SYMBOLS } from './finds.ts';
import { ROCK } from './rock.ts';
import type { Arena } from './types.ts';

export { FIND_KINDS, FIND_SYMBOLS, ROCK };

/** The starts in an arena. In an observation, the miners of seats 0 to 3. */
export const STARTS = ['1', '2', '3', '4'];
/** P4: a tile that the closing wall has taken. */
export const CLOSED = '=';

const SYMBOLS = [PATH, WALL, ROCK, ...STARTS, ...Object.values(FIND_SYMBOLS)].join('');

function startsOf(drawing: Drawing): Tile[] {
  return STARTS.map((symbol) => requiredTile(drawing, symbol, `start ${symbol}`));
}

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, SYMBOLS);
  startsOf(drawing);
  return drawing;
}

export const notation: Notation = { symbols: SYMBOLS, unique: STARTS, parse };

/** B5: the border never breaks, so a wall there is rock. */
function groundAt(drawing: Drawing, tile: Tile): string {
  const symbol = drawing.symbols[tile];
  if (symbol === WALL) return isOnBorder(drawing, tile) ? ROCK : WALL;
  return symbol === ROCK ? ROCK : PATH;
}

export function layOut(drawing: Drawing): Arena {
  const ground = Array.from(drawing.symbols, (_, tile) => groundAt(drawing, tile)).join('');
  return {
    width: drawing.width,
    height: drawing.height,
    ground,
    maze: createMaze(drawing, (tile) => ground[tile] === PATH),
    starts: startsOf(drawing),
    finds: FIND_KINDS.flatMap((kind) =>
      tilesWith(drawing, FIND_SYMBOLS[kind]).map((tile) => ({ tile, kind })),
    ),
    closings: closingsOf(drawing, (tile) => ground[tile] === ROCK),
  };
}
