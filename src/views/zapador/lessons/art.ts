import { pointOf, type Size } from '../../../engine/board/grid.ts';
import { EMPTY } from '../../../games/zapador/rules/board.ts';
import type { Verdict } from '../../../games/zapador/tools/verdicts.ts';
import { ART_SIZE, type Art } from '../../../stage/drawing/art.ts';
import { Painter, Sprites } from '../../../stage/drawing/painter.ts';
import { ring } from '../adviser.ts';
import { drawLawn, symbolAt } from '../art/lawn.ts';
import { HINT } from '../art/palette.ts';
import { chanceArt, mineArt, tickArt } from '../art/things.ts';
import { hundredthsOf } from '../words/play.ts';
import { OPENED } from './attempt.ts';

type Lawn = Size & { readonly tiles: string };

/** For `Picture`: a lawn's width in the units of art. */
export function spanOf({ width, height }: Size): number {
  return (ART_SIZE * width) / height;
}

/** A lesson's lawn, with a verdict's proof lit as the hint lights it in a game. */
export function lawnArt(lawn: Lawn, verdict?: Verdict): Art {
  return (pen) => {
    const sprites = new Sprites(Math.ceil(pen.canvas.width / lawn.width));
    const paint = new Painter(pen, sprites, { x: 0, y: 0 });
    const tiles = lawn.tiles.replaceAll(OPENED, EMPTY);
    drawLawn(paint, { ...lawn, tiles }, { left: 0, top: 0, ...lawn });
    Array.from(lawn.tiles).forEach((symbol, tile) => {
      const { x, y } = pointOf(lawn, tile);
      if (symbol === OPENED) paint.stamp(tickArt, x, y, { scale: 0.7 });
    });
    if (verdict) drawVerdict(paint, lawn, verdict);
  };
}

function drawVerdict(paint: Painter, lawn: Lawn, verdict: Verdict): void {
  const { at } = verdict;
  if (verdict.type === 'undecided') {
    paint.stamp(chanceArt(hundredthsOf(verdict.chance)), at.x, at.y);
    return;
  }
  const isSafe = verdict.type === 'safe';
  for (const number of isSafe ? verdict.support : []) ring(paint, number, HINT.support, 0.03);
  for (const number of verdict.numbers) ring(paint, number, HINT.proof, 0.12);
  for (const { x, y } of isSafe ? verdict.mines : [at]) {
    if (symbolAt(lawn, { x, y }) === '-') paint.stamp(mineArt, x, y, { scale: 0.7, alpha: 0.8 });
  }
  if (isSafe && symbolAt(lawn, at) === '-')
    paint.stamp(tickArt, at.x, at.y, { scale: 0.7, alpha: 0.8 });
}
