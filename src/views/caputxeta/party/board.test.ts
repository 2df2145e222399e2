import { expect, test } from 'vitest';
import { party } from '../../../games/caputxeta/party/index.ts';
import { play, startOn, withSecondVersion } from '../../../games/testing.ts';
import { stageBoard } from '../../../stage/testing.ts';
import { NOBODY, seatGirlArt, seatPinArt, seatWolfArt } from './art.ts';
import { createBoard } from './board.ts';
import { view } from './index.ts';

const BOARD = 'WC#W#11111';
const stampedAt = (calls, art) =>
  calls.filter(([name, stamped]) => name === 'stamp' && stamped === art).map(([, , x]) => x);

test("each seat is drawn in its part with its pin, and the game's own wolf with none", () => {
  const run = play(startOn(party, BOARD, { seed: 0 }), 'wait 300');
  const calls = stageBoard(createBoard, run).draw();
  expect(stampedAt(calls, seatGirlArt(1, 'down', 0, 'merry'))).toEqual([1]);
  expect(stampedAt(calls, seatWolfArt(0, 'down', 0))).toEqual([0]);
  expect(stampedAt(calls, seatWolfArt(NOBODY, 'down', 0))).toEqual([3]);
  expect([0, 1, 2].map((seat) => stampedAt(calls, seatPinArt(seat)).length)).toEqual([1, 1, 0]);
});

test.each([
  [1, 1 / 2],
  [2, 3 / 4],
])(
  'under version %i, a board that saw no catch draws %f of her ring a second later',
  (rules, share) => {
    const later = withSecondVersion(party, { safeTicks: 400 });
    const run = play(startOn(later, BOARD, { seed: 1, rules }), '@1 move right; wait 309');
    const rings = stageBoard(createBoard, run)
      .draw()
      .filter(([name]) => name === 'arc');
    expect(rings.map(([, , , , from, to]) => (to - from) / (2 * Math.PI))).toEqual([
      expect.closeTo(share),
    ]);
  },
);

test('the time left shows 0:00 only once the round is over', () => {
  const run = startOn(party, BOARD);
  const shown = ['wait 200', 'wait 4499', 'wait 1'].map(
    (script) => view.figures(play(run, script).look())[1].value,
  );
  expect(shown).toEqual(['0:45', '0:01', '0:00']);
});
