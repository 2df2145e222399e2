import { expect, test } from 'vitest';
import { BotSeats, loadSeatBots } from '../../../../engine/bots/seats.ts';
import { startRun } from '../../../../engine/run/run.ts';
import { botsPlayMatch, eventsOf, lines, play, startOn } from '../../../testing.ts';
import { party } from '../index.ts';

/** Seat 0 is a bot, and seat 1 stands still. */
async function botPlaysFor(ticks, run, skill) {
  const bots = new BotSeats();
  bots.set(0, (await loadSeatBots(run))(0, skill));
  bots.advance(run, ticks);
  return run.look();
}

test.each(['good', 'best'])(
  'a %s bot digs, collects, and bombs a rival who stands still',
  async (skill) => {
    const run = startRun(party, { seed: 1, level: 6 });
    const events = eventsOf(run);
    const { detail } = await botPlaysFor(4100, run, skill);
    expect(detail.miners[1].fall).toMatchObject({ cause: 'blast' });
    expect(detail.match.takers).toEqual([0]);
    expect(events).toContainEqual(expect.objectContaining({ type: 'found', seat: 0 }));
  },
);

test("a bot gets out of the way of a rival's bomb", async () => {
  const run = startOn(party, lines('..1..2...', '3XXXXXXX4'), { seed: 1 });
  play(run, 'wait 200; @1 bomb; @1 move right; wait 1');
  expect((await botPlaysFor(310, run, 'best')).seats[0].alive).toBe(true);
});

test.each([
  ['good', 'casual'],
  ['best', 'good'],
])('a %s bot wins a long match against a %s one', async (...skills) => {
  const run = await botsPlayMatch(startRun(party, { seed: 1, wins: 5 }), skills);
  expect(run.look().winner).toBe(0);
});
