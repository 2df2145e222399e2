import {
  type Drawing,
  parseDrawing,
  requiredTile,
  tilesWith,
} from '../../../../engine/board/drawing.ts';
import { isOnBorder, type Size, type Tile } from '../../../../engine/board/grid.ts';
import { createMaze, type Maze } from '../../../../engine/board/maze/maze.ts';
import type { Notation } from '../../../../engine/contract/ruleset.ts';
import { FIND_KINDS, FIND_SYMBOLS, type FindKind } from '../../party/rules/finds.ts';
import { ROCK } from '../../party/rules/rock.ts';
import { BOMBER, MONSTER, PATH, WALL } from '../../rules/board.ts';
import type { Breed, MineLayout } from './types.ts';

export const KEG = 'K';
export const BREED_SYMBOLS: Readonly<Record<Breed, string>> = {
  roamer: MONSTER,
  hunter: 'H',
  armoured: 'A',
  mole: 'T',
};
const BREEDS = Object.keys(BREED_SYMBOLS) as Breed[];

/** A find that is buried in a wall is written in capitals. */
export function findSymbol(kind: FindKind, isBuried: boolean): string {
  return isBuried ? FIND_SYMBOLS[kind].toUpperCase() : FIND_SYMBOLS[kind];
}

const MONSTERS = Object.values(BREED_SYMBOLS).join('');
const LYING = Object.values(FIND_SYMBOLS).join('');
const BURIED = LYING.toUpperCase();
const SYMBOLS = PATH + WALL + ROCK + KEG + BOMBER + MONSTERS + LYING + BURIED;

function parse(text: string): Drawing {
  const drawing = parseDrawing(text, SYMBOLS);
  requiredTile(drawing, BOMBER, 'bomber');
  return drawing;
}

export const notation: Notation = { symbols: SYMBOLS, unique: [BOMBER], parse };

/** B5: the border never breaks, so a wall there is rock. */
function groundAt(drawing: Drawing, tile: Tile): string {
  const symbol = drawing.symbols[tile]!;
  if ((WALL + BURIED).includes(symbol)) return isOnBorder(drawing, tile) ? ROCK : WALL;
  return symbol === ROCK || symbol === KEG ? symbol : PATH;
}

/** BA10 */
function burrowsOf(size: Size, ground: string): Maze {
  return createMaze(size, (tile) => ground[tile] === PATH || ground[tile] === WALL);
}

export function layOut(drawing: Drawing): MineLayout {
  const { width, height, symbols } = drawing;
  const ground = Array.from(symbols, (_, tile) => groundAt(drawing, tile)).join('');
  const monsters = tilesWith(drawing, MONSTERS);
  return {
    width,
    height,
    ground,
    maze: createMaze(drawing, (tile) => ground[tile] === PATH),
    burrows: burrowsOf(drawing, ground),
    start: requiredTile(drawing, BOMBER, 'bomber'),
    monsters,
    breeds: monsters.map((tile) => BREEDS[MONSTERS.indexOf(symbols[tile]!)]!),
    finds: FIND_KINDS.flatMap((kind) =>
      tilesWith(drawing, findSymbol(kind, false) + findSymbol(kind, true))
        .filter((tile) => ground[tile] !== ROCK)
        .map((tile) => ({ tile, kind })),
    ),
  };
}
