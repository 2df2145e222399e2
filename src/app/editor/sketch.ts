import { splitLines, type Drawing } from '../../engine/board/drawing.ts';
import {
  distancesFrom,
  drawRows,
  isOnBorder,
  NO_TILE,
  pointOf,
  tileAt,
  tilesWhere,
  UNREACHED,
  type Point,
  type Size,
} from '../../engine/board/grid.ts';
import type { Notation } from '../../engine/contract/ruleset.ts';
import { MAX_BOARD_SIDE } from '../../engine/limits.ts';

/** A board in the making: its text, and a picture of that text however wrong it still is. */
export interface Sketch extends Drawing {
  readonly text: string;
}

const emptyOf = (notation: Notation): string => notation.symbols[0]!;

function fromSymbols({ width, height }: Size, symbols: string): Sketch {
  const text = drawRows({ width, height }, (tile) => symbols[tile]!).join('\n');
  return { width, height, symbols, text, firstLine: 1, firstColumn: 1 };
}

/** Never refuses: short rows are filled, and what lies past the largest board is not pictured. */
export function sketchOf(notation: Notation, text: string): Sketch {
  // One code unit a tile, as the symbols of every notation are.
  const all = splitLines(text.replaceAll('\u00a0', ' ').replace(/[\u{10000}-\u{10ffff}]/gu, '?'));
  // Where the empty tile is a space, a painted board keeps its blank margins.
  const isPainted = emptyOf(notation) === ' ' && all.every((row) => row.length === all[0]!.length);
  const lines = isPainted ? all : all.map((line) => line.trimEnd());
  const first = Math.max(0, lines.findIndex(Boolean));
  const end = Math.min(lines.findLastIndex(Boolean) + 1, first + MAX_BOARD_SIDE);
  const written = lines.slice(first, Math.max(end, first + 1));
  const indents = written.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const indent = isPainted || indents.length === 0 ? 0 : Math.min(...indents);
  const rows = written.map((line) => line.slice(indent, indent + MAX_BOARD_SIDE));
  const width = Math.max(1, ...rows.map((row) => row.length));
  const symbols = rows.map((row) => row.padEnd(width, emptyOf(notation))).join('');
  const origin = { firstLine: first + 1, firstColumn: indent + 1 };
  return { width, height: rows.length, symbols, text, ...origin };
}

/** Paints those of the points that are on the board. A symbol that is unique moves to the last. */
export function painted(
  notation: Notation,
  sketch: Sketch,
  points: readonly Point[],
  symbol: string,
): Sketch {
  const tiles = points.map(({ x, y }) => tileAt(sketch, x, y)).filter((tile) => tile !== NO_TILE);
  if (tiles.length === 0) return sketch;
  const group = notation.unique.find((each) => each.includes(symbol));
  const symbols = sketch.symbols
    .split('')
    .map((each) => (group?.includes(each) ? emptyOf(notation) : each));
  for (const tile of group ? tiles.slice(-1) : tiles) symbols[tile] = symbol;
  const joined = symbols.join('');
  return joined === sketch.symbols ? sketch : fromSymbols(sketch, joined);
}

/** The tiles like this one that are joined to it. It comes last itself. */
export function regionAt(sketch: Sketch, at: Point): Point[] {
  const start = tileAt(sketch, at.x, at.y);
  if (start === NO_TILE) return [];
  const { symbols } = sketch;
  const distances = distancesFrom(sketch, [start], (tile) => symbols[tile] === symbols[start]);
  const tiles = [...distances.keys()].filter((tile) => distances[tile] !== UNREACHED);
  return [...tiles.map((tile) => pointOf(sketch, tile)), at];
}

/** Every tile on the way, so that a fast stroke leaves no gaps. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

/** Without end, between boards of different sizes. */
export function tilesChanged(from: Sketch, to: Sketch): number {
  if (from.width !== to.width || from.height !== to.height) return Infinity;
  return tilesWhere(to, (tile) => from.symbols[tile] !== to.symbols[tile]).length;
}

/** What the board is walled with, going by its four corners. */
function frameOf(notation: Notation, { width, symbols }: Sketch): string | undefined {
  const corners = [0, width - 1, -width, -1].map((tile) => symbols.at(tile)!);
  const [corner] = corners;
  const isWall = corner !== emptyOf(notation) && corners.every((each) => each === corner);
  return isWall && width > 2 && symbols.length > 2 * width ? corner : undefined;
}

/** Grows or shrinks at the right and the bottom. A wall around the board moves with the edge. */
export function resized(notation: Notation, sketch: Sketch, size: Size): Sketch {
  const frame = frameOf(notation, sketch);
  const source = (place: number, was: number, is: number): number => {
    if (frame === undefined) return place;
    if (place === is - 1) return was - 1;
    return place < was - 1 ? place : NO_TILE;
  };
  const symbolAt = (tile: number): string => {
    const { x, y } = pointOf(size, tile);
    const fromX = source(x, sketch.width, size.width);
    const fromY = source(y, sketch.height, size.height);
    const fresh = isOnBorder(size, tile) ? frame : undefined;
    return sketch.symbols[tileAt(sketch, fromX, fromY)] ?? fresh ?? emptyOf(notation);
  };
  return fromSymbols(size, drawRows(size, symbolAt).join(''));
}

/** Empties the board but for its wall. */
export function cleared(notation: Notation, sketch: Sketch): Sketch {
  const frame = frameOf(notation, sketch);
  const symbolAt = (tile: number): string =>
    frame !== undefined && isOnBorder(sketch, tile) ? frame : emptyOf(notation);
  return fromSymbols(sketch, drawRows(sketch, symbolAt).join(''));
}
