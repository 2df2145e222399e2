import { expect, test } from 'vitest';
import { startRun } from '../../../../engine/run/run.ts';
import { botsPlayMatch, eventsOf, lines, startOn } from '../../../testing.ts';
import { party } from '../index.ts';

test.each(['casual', 'good', 'best'])(
  '%s bots gather as the girl, and catch as wolves',
  async (skill) => {
    const run = startRun(party, { players: 3, level: 2 });
    const events = eventsOf(run);
    await botsPlayMatch(run, Array(3).fill(skill));
    for (const seat of [0, 1, 2]) {
      const gathered = events.filter((event) => event.type === 'ate' && event.seat === seat);
      expect(gathered.length).toBeGreaterThan(10);
    }
    expect(events.filter(({ type }) => type === 'caught').length).toBeGreaterThan(2);
  },
);

test.each(['C#W', 'CW', lines('W....', '.....', '..C..', '.....', '#####', 'W.4..')])(
  'bots play to the end on the odd arena %j',
  async (board) => {
    const run = await botsPlayMatch(startOn(party, board, { players: 3 }), [
      'casual',
      'good',
      'best',
    ]);
    expect(run.status).toBe('won');
  },
);
