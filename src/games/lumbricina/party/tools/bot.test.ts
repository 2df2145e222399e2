import { expect, test } from 'vitest';
import { createDice } from '../../../../engine/board/random.ts';
import { startRun } from '../../../../engine/run/run.ts';
import { botsPlayMatch } from '../../../testing.ts';
import { party } from '../index.ts';
import { staged, step, wormIn } from '../testing/play.ts';
import { createBot } from './bot.ts';

const BED = `
  #############
  #...........#
  #..1.....3..#
  #...........#
  #.....r.....#
  #..4.....2..#
  #..........r#
  #############`;

/** The way that the best bot takes the first worm. */
function wayTaken(worms) {
  const run = staged(BED, worms);
  const bot = createBot('party', 'best', createDice(1), run.ruleset.laws, 0);
  for (const action of bot.decide(run.look(), () => run.legalActions()).actions) run.act(action);
  return wormIn(step(run)).heading;
}

test('it turns from the wall, allowing for a green pill', () => {
  const at = '1,1 1,2 1,3';
  expect(wayTaken([at])).toBe('right');
  expect(wayTaken([{ at, effects: [{ pill: 'green', steps: 9 }] }])).toBe('right');
});

test('it takes a pill, but not one that a rival could reach in the same step', () => {
  expect(wayTaken(['5,4 4,4 3,4', '9,1 8,1 7,1'])).toBe('right');
  expect(wayTaken(['5,4 4,4 3,4', '7,4 8,4 9,4'])).not.toBe('right');
});

test('it keeps out of a pocket that is too small for it, pill or no pill', () => {
  expect(wayTaken(['10,6 10,5 11,5 11,4 11,3 11,2 11,1 10,1', '3,2 2,2 1,2'])).toBe('left');
});

test.each([
  ['good', 'casual'],
  ['best', 'good'],
])('%s beats %s in a long match', async (stronger, weaker) => {
  const run = await botsPlayMatch(startRun(party, { seed: 1, wins: 9 }), [weaker, stronger]);
  expect(run.look().winner).toBe(1);
});
