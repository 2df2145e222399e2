import { parseDrawing } from '../../../../engine/board/drawing.ts';
import { drawRows, pointOf, tilesWhere } from '../../../../engine/board/grid.ts';
import type { Setup } from '../../../../engine/contract/game.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { addScore, freshState, lose } from '../../../../engine/contract/state.ts';
import { BLOCK, EMPTY, placesFor, shapeAt, withPiece } from '../../rules/board.ts';
import { parsePiece } from '../../rules/pieces.ts';
import type { Piece, Place, Tray } from '../../rules/types.ts';
import { piecesOf } from './pieces.ts';
import { isBlock, LEVEL_SYMBOLS, markedIn, notation, STONE } from './board.ts';
import type { BlockAdventure, Laws, Mural, MuralDetail } from './types.ts';

type Now = Moment<BlockAdventure>;

export function create(setup: Setup<BlockAdventure>, laws: Laws): Mural {
  const design = laws.designs[setup.level - 1]!;
  const { width, height, symbols } =
    setup.board === undefined
      ? parseDrawing(design.board, LEVEL_SYMBOLS)
      : notation.parse(setup.board);
  const pieces =
    setup.board === undefined
      ? piecesOf(design.round, design.given)
      : (setup.pieces?.map(parsePiece) ?? piecesOf(laws.customRound, symbols.length));
  const mural: Mural = {
    width,
    height,
    ...freshState(setup),
    tiles: symbols,
    pieces,
    marked: markedIn(symbols),
    tray: trayFrom(pieces, 0, laws),
    used: 0,
    lines: 0,
  };
  if (laws.isStuck(mural, mural.tray)) lose(mural, 'no-room');
  return mural;
}

function trayFrom(pieces: readonly Piece[], first: number, laws: Laws): Tray {
  return Array.from({ length: laws.traySlots }, (_, slot) => pieces[first + slot] ?? null);
}

export function act(mural: Mural, { x, y, slot = -1 }: Place, moment: Now): boolean {
  const piece = mural.tray[slot];
  if (!piece || !moment.laws.fits(mural, piece, x, y)) return false;
  mural.tiles = withPiece(mural, piece, { x, y }).tiles;
  mural.tray = mural.tray.with(slot, null);
  mural.used++;
  moment.emit({ type: 'placed', piece, slot, at: { x, y } });
  removeLines(mural, moment);
  if (markedIn(mural.tiles) === 0) mural.status = 'won';
  else if (mural.used === mural.pieces.length) lose(mural, 'no-pieces');
  else goOn(mural, moment);
  return true;
}

function goOn(mural: Mural, moment: Now): void {
  const { laws } = moment;
  if (laws.needsDeal(mural.tray)) {
    mural.tray = trayFrom(mural.pieces, mural.used, laws);
    moment.emit({ type: 'dealt', pieces: mural.tray.filter((piece) => piece !== null) });
  }
  if (!laws.isStuck(mural, mural.tray)) return;
  lose(mural, 'no-room');
  moment.emit({ type: 'stuck' });
}

function removeLines(mural: Mural, moment: Now): void {
  const { laws } = moment;
  const full = laws.fullLines(mural);
  const lines = full.rows.length + full.columns.length;
  if (lines === 0) return;
  const { tiles } = mural;
  const left = laws.without(mural, full);
  const crossed = tilesWhere(mural, (tile) => laws.goesWith(full, pointOf(mural, tile), mural));
  const removed = crossed
    .filter((tile) => isBlock(tiles[tile]!))
    .map((tile) => ({ ...pointOf(mural, tile), shape: shapeAt(mural, tile)! }));
  const hits = crossed
    .map((tile) => ({ ...pointOf(mural, tile), was: tiles[tile]!, is: left[tile]! }))
    .filter(({ was }) => !isBlock(was) && was !== STONE && was !== EMPTY);
  const points = laws.pointsFor(mural, full);
  mural.tiles = left;
  mural.lines += lines;
  addScore(mural, points);
  moment.emit({ type: 'lines', ...full, points, removed, hits });
}

export function legalMoves(mural: Mural, laws: Laws): Place[] {
  return mural.tray.flatMap((piece, slot) => {
    const places = piece ? [...placesFor(laws, mural, piece)] : [];
    return places.map((at): Place => ({ type: 'place', ...at, slot }));
  });
}

export function board(mural: Mural): string[] {
  return drawRows(mural, (tile) => (isBlock(mural.tiles[tile]!) ? BLOCK : mural.tiles[tile]!));
}

export function stats({ tiles, marked, pieces, used, lines }: Mural): BlockAdventure['stats'] {
  return { freed: marked - markedIn(tiles), marked, used, left: pieces.length - used, lines };
}

export function detail(mural: Mural, laws: Laws): MuralDetail {
  const { width, height, tiles, tray, pieces, used } = mural;
  const dealt = used + tray.filter(Boolean).length;
  const coming = pieces.slice(dealt, dealt + laws.piecesInSight);
  return { width, height, tiles, tray: [...tray], coming };
}
