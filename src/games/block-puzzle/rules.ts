import { pointOf, tilesWhere } from '../../engine/board/grid.ts';
import { pickWeighted } from '../../engine/board/random.ts';
import type { Setup } from '../../engine/contract/game.ts';
import type { Moment, MoveOf, Rules } from '../../engine/contract/ruleset.ts';
import { addScore, freshState, lose } from '../../engine/contract/state.ts';
import { EMPTY, notation, shapeAt } from './board.ts';
import { fits, fitsAnywhere, fullLines, placesFor, withPiece } from './drop.ts';
import { LEVELS } from './levels.ts';
import { board, detail, stats } from './observe.ts';
import { parsePiece, PIECE_ODDS } from './pieces.ts';
import type { BlockPuzzle, Piece, Wall, Place } from './types.ts';

type Now = Moment<BlockPuzzle>;

const TRAY_SLOTS = 3;

const hasTray = (wall: Wall): boolean => wall.setup.mode === 'tray';

function create(setup: Setup<BlockPuzzle>): Wall {
  const { width, height, symbols } = notation.parse(setup.board ?? LEVELS[setup.level - 1]!);
  const wall: Wall = {
    ...freshState(setup),
    setup,
    width,
    height,
    tiles: symbols,
    tray: [],
    fixedDealt: 0,
    ordered: undefined,
    lines: 0,
  };
  wall.tray = deal(wall);
  if (isStuck(wall)) lose(wall, 'no-room');
  return wall;
}

function deal(wall: Wall): Piece[] {
  return Array.from({ length: hasTray(wall) ? TRAY_SLOTS : 1 }, () => nextPiece(wall));
}

function nextPiece(wall: Wall): Piece {
  const { ordered } = wall;
  wall.ordered = undefined;
  if (ordered !== undefined) return parsePiece(ordered);
  const fixed = wall.setup.pieces?.[wall.fixedDealt];
  if (fixed === undefined) return pickWeighted(wall, PIECE_ODDS).piece;
  wall.fixedDealt++;
  return parsePiece(fixed);
}

/** K6 and K7: none of the pieces at hand fits. */
function isStuck(wall: Wall): boolean {
  return !wall.tray.some((piece) => piece && fitsAnywhere(wall, piece));
}

function act(wall: Wall, move: MoveOf<BlockPuzzle>, moment: Now): boolean {
  if (move.type !== 'place' || hasTray(wall) !== (move.slot !== undefined)) return false;
  const { x, y, slot = 0 } = move;
  const piece = wall.tray[slot];
  if (!piece || !fits(wall, piece, x, y)) return false;

  wall.tiles = withPiece(wall, piece, x, y).tiles;
  wall.tray = wall.tray.with(slot, null);
  moment.emit({ type: 'placed', piece, slot, at: { x, y } });
  removeFullLines(wall, moment);
  if (wall.tray.every((left) => left === null)) {
    const pieces = deal(wall);
    wall.tray = [...pieces];
    moment.emit({ type: 'dealt', pieces });
  }
  if (isStuck(wall)) {
    lose(wall, 'no-room');
    moment.emit({ type: 'stuck' });
  }
  return true;
}

/** K4: they all go together, obstacles included. */
function removeFullLines(wall: Wall, moment: Now): void {
  const drop = fullLines(wall);
  const lines = drop.rows.length + drop.columns.length;
  if (lines === 0) return;
  const going = tilesWhere(wall, (tile) => {
    const { x, y } = pointOf(wall, tile);
    return drop.rows.includes(y) || drop.columns.includes(x);
  });
  const removed = going.map((tile) => ({ ...pointOf(wall, tile), shape: shapeAt(wall, tile)! }));
  const tiles = wall.tiles.split('');
  for (const tile of going) tiles[tile] = EMPTY;
  wall.tiles = tiles.join('');
  wall.lines += lines;
  addScore(wall, drop.points);
  moment.emit({ type: 'lines', ...drop, removed });
}

function legalMoves(wall: Wall): Place[] {
  return wall.tray.flatMap((piece, slot) => {
    const places = piece ? [...placesFor(wall, piece)] : [];
    return places.map((at): Place => ({ type: 'place', ...at, ...(hasTray(wall) && { slot }) }));
  });
}

export const rules: Omit<
  Rules<BlockPuzzle>,
  'modes' | 'moves' | 'options' | 'controls' | 'notation' | 'settle' | 'table'
> = {
  create,
  clone: (wall) => ({ ...wall }),
  hashed: (wall) => [
    [wall.tiles, wall.lines],
    [wall.tray.map((piece) => piece?.text), wall.fixedDealt, wall.ordered],
  ],
  act,
  legalMoves,
  control(wall, { value }) {
    wall.ordered = String(value);
  },
  board,
  stats,
  detail,
};
