import { expect, test } from 'vitest';
import { almacenero } from '../../games/almacenero/index.ts';
import { lumbricina } from '../../games/lumbricina/index.ts';
import { play, startOn } from '../../games/testing.ts';
import { restartOf, rewound } from './playback.ts';
import { toReplay } from './replay.ts';
import { startRun } from './run.ts';

const worm = (script: string) => play(startRun(lumbricina, { seed: 3 }), script);
const porter = (script: string) =>
  play(startOn(almacenero, '#######\n#  $@ #\n#    .#\n#######'), script);

test('real time goes back a second, and forgets what was done since', () => {
  const run = worm('wait 160; move up; wait 20; move left; wait 80');
  expect(toReplay(rewound(run)!)).toEqual(toReplay(worm('wait 160; move up')));
  expect(run.tick).toBe(260);
  expect(rewound(worm('wait 40'))!.tick).toBe(0);
});

test('a turn-based game goes back a move, out of a loss too', () => {
  const run = porter('move left; wait 20; move left; assist test');
  expect(run.status).toBe('lost');
  expect(toReplay(rewound(run)!)).toEqual(toReplay(porter('move left; wait 20')));
});

test('the first move can be taken back too', () => {
  expect(toReplay(rewound(porter('move left'))!)).toEqual(toReplay(porter('')));
});

test('it never stops where the run was not in play', () => {
  const run = porter('move left; move left; undo');
  expect(toReplay(rewound(run)!)).toEqual(toReplay(porter('move left')));
});

test('there is nothing before the start', () => {
  expect(rewound(worm(''))).toBeUndefined();
  expect(rewound(porter('wait 50; assist test'))).toBeUndefined();
});

test('a daily challenge starts again as the same day', () => {
  const fresh = startRun(lumbricina, { daily: '2025-06-14' });
  expect(restartOf(play(fresh.clone(), 'wait 200')).observe()).toEqual(fresh.observe());
});
