import { drawRows, pointOf, tilesWhere } from '../../../engine/board/grid.ts';
import { pickWeighted } from '../../../engine/board/random.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { Moment } from '../../../engine/contract/ruleset.ts';
import { addScore, freshState, lose } from '../../../engine/contract/state.ts';
import { BLOCK, EMPTY, notation, OBSTACLE, placesFor, shapeAt, withPiece } from './board.ts';
import type { Laws } from './laws.ts';
import { parsePiece } from './pieces.ts';
import type { BlockPuzzle, BlockPuzzleDetail, Piece, Place, Wall } from './types.ts';

type Now = Moment<BlockPuzzle>;

const hasTray = (wall: Wall): boolean => wall.setup.mode === 'tray';

export function create(setup: Setup<BlockPuzzle>, laws: Laws): Wall {
  const { width, height, symbols } = notation.parse(setup.board ?? laws.levels[setup.level - 1]!);
  const wall: Wall = {
    setup,
    ...freshState(setup),
    width,
    height,
    tiles: symbols,
    tray: [],
    fixedDealt: 0,
    ordered: undefined,
    lines: 0,
  };
  wall.tray = deal(wall, laws);
  if (laws.isStuck(wall, wall.tray)) lose(wall, 'no-room');
  return wall;
}

function deal(wall: Wall, laws: Laws): Piece[] {
  return Array.from({ length: hasTray(wall) ? laws.traySlots : 1 }, () => nextPiece(wall, laws));
}

function nextPiece(wall: Wall, laws: Laws): Piece {
  const { ordered } = wall;
  wall.ordered = undefined;
  if (ordered !== undefined) return parsePiece(ordered);
  const fixed = wall.setup.pieces?.[wall.fixedDealt];
  if (fixed === undefined) return pickWeighted(wall, laws.pieceOdds).piece;
  wall.fixedDealt++;
  return parsePiece(fixed);
}

export function act(wall: Wall, move: Place, moment: Now): boolean {
  const { laws } = moment;
  if (hasTray(wall) !== (move.slot !== undefined)) return false;
  const { x, y, slot = 0 } = move;
  const piece = wall.tray[slot];
  if (!piece || !laws.fits(wall, piece, x, y)) return false;

  wall.tiles = withPiece(wall, piece, move).tiles;
  wall.tray = wall.tray.with(slot, null);
  moment.emit({ type: 'placed', piece, slot, at: { x, y } });
  removeFullLines(wall, moment);
  if (laws.needsDeal(wall.tray)) {
    const pieces = deal(wall, laws);
    wall.tray = [...pieces];
    moment.emit({ type: 'dealt', pieces });
  }
  if (laws.isStuck(wall, wall.tray)) {
    lose(wall, 'no-room');
    moment.emit({ type: 'stuck' });
  }
  return true;
}

function removeFullLines(wall: Wall, moment: Now): void {
  const { laws } = moment;
  const full = laws.fullLines(wall);
  const lines = full.rows.length + full.columns.length;
  if (lines === 0) return;
  const going = tilesWhere(wall, (tile) => laws.goesWith(full, pointOf(wall, tile), wall));
  const removed = going.map((tile) => ({ ...pointOf(wall, tile), shape: shapeAt(wall, tile)! }));
  const tiles = wall.tiles.split('');
  for (const tile of going) tiles[tile] = EMPTY;
  wall.tiles = tiles.join('');
  wall.lines += lines;
  const points = laws.pointsFor(wall, full);
  addScore(wall, points);
  moment.emit({ type: 'lines', ...full, points, removed });
}

export function legalMoves(wall: Wall, laws: Laws): Place[] {
  return wall.tray.flatMap((piece, slot) => {
    const places = piece ? [...placesFor(laws, wall, piece)] : [];
    return places.map((at): Place => ({ type: 'place', ...at, ...(hasTray(wall) && { slot }) }));
  });
}

export function board(wall: Wall): string[] {
  return drawRows(wall, (tile) => {
    const symbol = wall.tiles[tile];
    return symbol === EMPTY || symbol === OBSTACLE ? symbol : BLOCK;
  });
}

export function stats(wall: Wall): BlockPuzzle['stats'] {
  return { piece: wall.tray.find((piece) => piece !== null)!.text, lines: wall.lines };
}

export function detail({ width, height, tiles, tray }: Wall): BlockPuzzleDetail {
  return { width, height, tiles, tray: [...tray] };
}
