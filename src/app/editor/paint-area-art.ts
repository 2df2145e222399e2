import type { Kit } from '../../engine/contract/game.ts';
import type { Notation } from '../../engine/contract/ruleset.ts';
import type { Frame } from '../../stage/board.ts';
import {
  type Art,
  ART_SIZE,
  disc,
  INK,
  label,
  shape,
  twoTone,
  WHITE,
} from '../../stage/drawing/art.ts';
import type { ViewTools } from '../../stage/view.ts';
import type { Review } from './review.ts';
import type { Sketch } from './sketch.ts';

const ERROR = '#C23B22';
const WARNING = '#FFC83D';
const GRID = 'rgba(42, 36, 51, 0.16)';
/** In CSS pixels: under this the lines would hide the tiles. */
const SMALLEST_RULED_TILE = 12;
const MOST_MARKS = 400;

/** Notations take a few symbols besides their own: capitals, or another way to write "empty". */
export function knownSymbol({ symbols }: Notation, symbol: string): string {
  return [symbol, symbol.toLowerCase()].find((each) => symbols.includes(each)) ?? symbols[0]!;
}

/** Draws the tiles that are in sight; with `over`, only those that differ from it. */
export function drawTiles(
  { paint, visible }: Frame<Kit>,
  { tiles }: ViewTools,
  notation: Notation,
  sketch: Sketch,
  over?: Sketch,
): void {
  const right = Math.min(sketch.width, visible.left + visible.width);
  const bottom = Math.min(sketch.height, visible.top + visible.height);
  for (let y = Math.max(0, Math.floor(visible.top)); y < bottom; y++) {
    for (let x = Math.max(0, Math.floor(visible.left)); x < right; x++) {
      const tile = y * sketch.width + x;
      const symbol = sketch.symbols[tile]!;
      if (symbol === over?.symbols[tile]) continue;
      paint.stamp(tiles[symbol] ?? tiles[knownSymbol(notation, symbol)]!, x, y);
    }
  }
}

export function drawGrid({ paint: { pen } }: Frame<Kit>, sketch: Sketch, tileCss: number): void {
  if (tileCss < SMALLEST_RULED_TILE) return;
  const hair = 1 / tileCss;
  pen.fillStyle = GRID;
  for (let x = 1; x < sketch.width; x++) pen.fillRect(x, 0, hair, sketch.height);
  for (let y = 1; y < sketch.height; y++) pen.fillRect(0, y, sketch.width, hair);
}

function ringed(colour: string, badge: Art): Art {
  return (pen) => {
    pen.beginPath();
    pen.roundRect(7, 7, ART_SIZE - 14, ART_SIZE - 14, 18);
    twoTone(pen, [colour === ERROR ? WHITE : INK, 14], [colour, 8]);
    badge(pen);
  };
}

const errorArt = ringed(ERROR, (pen) => {
  disc(pen, WHITE, 80, 20, 26);
  disc(pen, ERROR, 80, 20, 22);
  label(pen, WHITE, '×', 80, 17, 46);
});

const warningArt = ringed(WARNING, (pen) => {
  const triangle = 'M80 4 L98 36 H62 Z';
  shape(pen, INK, triangle, 7);
  shape(pen, WARNING, triangle, 4);
  label(pen, INK, '!', 80, 24, 30);
});

export function drawFaults({ paint }: Frame<Kit>, { board, faults }: Review): void {
  const art = board === undefined ? errorArt : warningArt;
  for (const { tiles } of faults) {
    for (const { x, y } of tiles.slice(0, MOST_MARKS)) paint.stamp(art, x, y);
  }
}
