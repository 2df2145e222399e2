import { expect, test } from 'vitest';
import { lanes, staged, step } from '../../../games/lumbricina/party/testing/play.ts';
import { turned } from '../../../stage/drawing/art.ts';
import { stageBoard } from '../../../stage/testing.ts';
import { pillArt } from '../art/pill.ts';
import { bangArt, bricksArt } from './art/marks.ts';
import { headArt, patternArt } from './art/skins.ts';
import { HEAD_SCALE } from './art/worm.ts';
import { createBoard } from './board.ts';

// Each board is new and has heard no event, as after a run is swapped for a corrected one.
function stampsOf(run, art) {
  const calls = stageBoard(createBoard, run).draw();
  return calls.filter(([name, given]) => name === 'stamp' && given === art);
}

/** The second worm heads left, and the others right. */
const turnOf = (seat) => (seat === 1 ? Math.PI : 0);
const head = (seat, mood) => turned(headArt(seat, mood, 0, false), turnOf(seat), HEAD_SCALE);

/** Past the opening, whose tags need a real pen. */
const STEPS = 5;
const THIRD = '40,2 39,2 38,2';

test('a crash is marked where it was, and the worm is gone within a second', () => {
  const run = step(staged(lanes('....X'), [undefined, undefined, THIRD]), STEPS);
  const [[, , x, y]] = stampsOf(run, bangArt(0));
  expect([Math.round(x), y]).toEqual([7, 1]);
  expect(stampsOf(run, head(0, 'dazed'))).toHaveLength(1);
  run.advance(100);
  const [gone, alive] = [0, 1].map((seat) => stampsOf(run, patternArt(seat, turnOf(seat))));
  expect([gone, alive.length > 0]).toEqual([[], true]);
});

test('a green pill shows on each of the others, by face and by sign', () => {
  const run = step(staged(lanes('g'), [undefined, undefined, THIRD]), STEPS);
  const dizzy = [0, 1, 2].map((seat) => stampsOf(run, head(seat, 'dizzy')).length);
  expect([dizzy, stampsOf(run, pillArt('green')).length]).toEqual([[0, 1, 1], 2]);
});

test('the tiles that the wall has taken are bricked up', () => {
  const run = step(staged(lanes(''), [], { wallAfterTicks: 80 }), STEPS);
  expect(stampsOf(run, bricksArt).map(([, , x, y]) => [x, y])).toEqual([
    [0, 0],
    [89, 0],
    [0, 5],
    [89, 5],
  ]);
});
