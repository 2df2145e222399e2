import { expect, test } from 'vitest';
import type { Game } from '../../engine/contract/game.ts';
import { finish } from '../../engine/run/playback.ts';
import { resumeRun, toReplay } from '../../engine/run/replay.ts';
import { type Run, startRun } from '../../engine/run/run.ts';
import { findGame } from '../../games/index.ts';
import { botPlays, gamesInFolders, play } from '../../games/testing.ts';
import type { Clock } from '../clock.ts';
import { GameLoop } from '../loop.ts';
import { isStillSecret } from '../secrecy.ts';
import { testClock } from '../testing.ts';
import { Ghost } from './ghost.ts';
import { GhostRace } from './race.ts';

const TWO_CRATES = { board: '########\n#@$.   #\n#   $. #\n#      #\n########' };
/** The first crate at tick 100, and the second at tick 400. */
const SOLUTION =
  'wait 100; move right; wait 100; move down; wait 100; move right; wait 100; move right';

const played = (id: string, options: object, script: string) =>
  play(startRun(findGame(id), options), script);

async function raceAgainst(theirs: Run, resumed?: Run, slowed = (clock: Clock) => clock) {
  const ghost = finish(Ghost.of(theirs, (await theirs.game.load.judge!())!));
  const run = resumed ?? startRun(theirs.game, theirs.setup);
  if (!resumed) ghost.admit(run);
  const { clock, pass } = testClock();
  const loop = new GameLoop(run, clock);
  const race = new GhostRace(ghost, loop, slowed(clock));
  race.follow();
  loop.start();
  // As on the page, only a real-time game gets frames.
  const wait = (ticks: number) => pass(ticks * 10, () => run.mode.realTime && loop.catchUp());
  return { run, loop, race, wait };
}

const briefGameOf = (game: Game) =>
  botPlays(startRun(game, { seed: 1 }), 'good', (run) => run.level > 1 || run.tick > 1500);

test.each(await gamesInFolders())(
  'R3: in $id a ghost changes nothing in the run, which is practice',
  async (game) => {
    const theirs = await briefGameOf(game);
    const { run, loop, race, wait } = await raceAgainst(theirs);
    const alone = run.clone();
    wait(1500);
    loop.catchUp();
    alone.advance(1500);
    expect(run.assisted).toBe(true);
    expect(run.record()).toEqual(alone.record());
    expect(run.hash()).toBe(alone.hash());
    expect(race.rival!.position.ticks).toBeGreaterThan(0);
  },
);

test('R3: a ghost moves by ticks, though the player does nothing and no frame is drawn', async () => {
  const { race, wait } = await raceAgainst(played('almacenero', TWO_CRATES, SOLUTION));
  wait(99);
  expect(race.standings.value).toMatchObject({ lead: { amount: 0 }, theirs: 0 });
  wait(1);
  expect(race.standings.value).toMatchObject({ lead: { by: 'progress', amount: -1 }, theirs: 0.5 });
  wait(300);
  expect(race.standings.value).toMatchObject({
    lead: { by: 'finish', amount: -1 },
    finishedIn: 400,
  });
});

test('R3: it stands still while the game does', async () => {
  const { race, loop, wait } = await raceAgainst(played('almacenero', TWO_CRATES, SOLUTION));
  loop.stop();
  wait(500);
  expect(race.standings.value!.theirs).toBe(0);
  loop.start();
  wait(100);
  expect(race.standings.value!.theirs).toBe(0.5);
});

test('R3: in each level it starts with the player, however long either took before', async () => {
  const game = findGame('almacenero');
  const theirs = await botPlays(startRun(game), 'good', (run) => run.level > 2);
  const record = theirs.record();
  const next = record.findIndex(({ action }) => action.type === 'next');
  const { loop, race, wait, run } = await raceAgainst(theirs);
  wait(record[next]!.tick + 250);
  loop.catchUp();
  for (const { action } of record.slice(1, next)) loop.act(action);
  expect(race.result).toEqual({ by: 'ticks', amount: -250 });

  loop.act({ type: 'next' });
  expect(race.rival!.sight).toMatchObject({ level: 2, stats: { steps: 0 } });
  const third = record[next + 3]!.tick - record[next]!.tick;
  wait(third);
  expect(race.rival!.sight.stats).toMatchObject({ steps: 3 });

  const reloaded = await raceAgainst(theirs, resumeRun(game, toReplay(run)));
  expect(reloaded.race.rival!.sight).toEqual(race.rival!.sight);
  expect(reloaded.race.standings.value).toEqual(race.standings.value);
});

test('R3: undo takes back the player’s move, and neither the ghost’s nor the time', async () => {
  const { race, loop, wait } = await raceAgainst(played('almacenero', TWO_CRATES, SOLUTION));
  loop.act({ type: 'move', dir: 'right' });
  expect(race.standings.value!.lead.amount).toBe(1);
  wait(200);
  loop.act({ type: 'undo' });
  expect(race.standings.value!.lead.amount).toBe(-1);
  expect(race.rival!.sight.detail).toMatchObject({ porter: { x: 2, y: 2 } });
});

test('a run that is rewound takes its ghost back with it', async () => {
  const { race, run, loop, wait } = await raceAgainst(played('almacenero', TWO_CRATES, SOLUTION));
  const earlier = run.clone();
  wait(400);
  loop.replace(earlier);
  expect(race.standings.value).toMatchObject({ theirs: 0, finishedIn: undefined });
});

test('R3: in Zapador the ghost’s first tile is opened for you, and its time counts from then', async () => {
  const theirs = played('zapador', { seed: 3 }, 'mark 0 0; wait 900; open 7 2; mark 0 0');
  const { run, race } = await raceAgainst(theirs);
  expect(run.observe().board).toEqual(theirs.observe().board);
  expect(run.observe().board[2]![7]).toBe('0');
  expect(race.standings.value!.lead.amount).toBe(0);
  expect(race.ghost.end.ticks).toBe(0);
});

test('R3: but not a mine that it opened first, nor a second tile on a day’s board', async () => {
  const { run } = await raceAgainst(played('zapador', { board: '*..\n...' }, 'open 0 0'));
  expect(run.observe()).toMatchObject({ status: 'playing', board: ['---', '---'] });
  const daily = await botPlays(startRun(findGame('zapador'), { daily: '2025-06-14' }), 'best');
  expect((await raceAgainst(daily)).run.record().map(({ action }) => action.type)).toEqual([
    'assist',
  ]);
});

test('the faster of two who finish wins, and a ghost that lost is beaten by finishing', async () => {
  const finishAfter = async (script: string, ticks: number) => {
    const { race, loop, wait } = await raceAgainst(played('almacenero', TWO_CRATES, script));
    wait(ticks);
    loop.catchUp();
    for (const dir of ['right', 'down', 'right', 'right']) loop.act({ type: 'move', dir });
    return race;
  };
  expect((await finishAfter(SOLUTION, 150)).result).toEqual({ by: 'ticks', amount: 250 });
  expect((await finishAfter(SOLUTION, 400)).result).toEqual({ by: 'ticks', amount: 0 });
  const race = await finishAfter('move right; control end lost', 900);
  expect(race.result).toEqual({ by: 'finish', amount: 1 });
  expect(race.standings.value!.isOut).toBe(true);
});

test('a race for score is lost to points that the ghost had still to make', async () => {
  const theirs = await botPlays(
    startRun(findGame('lumbricina'), { seed: 1 }),
    'best',
    (run) => run.level > 2,
  );
  const { race, run, wait } = await raceAgainst(theirs);
  wait(500);
  expect(run.status).toBe('lost');
  expect(race.rival!.sight.score).toBeLessThan(theirs.score);
  expect(race.result).toEqual({ by: 'progress', amount: run.score - theirs.score });
  expect(race.standings.value!.lead).toEqual(race.result);
});

test('a ghost with too much to do at once does it between frames', async () => {
  const pacing = Array.from({ length: 100 }, () => 'move down; move up').join('; ');
  const theirs = played('almacenero', TWO_CRATES, `${pacing}; move right`);
  let looks = 0;
  const slowed = (clock: Clock) => ({ ...clock, now: () => looks++ });
  const { race, wait } = await raceAgainst(theirs, undefined, slowed);
  expect(race.rival).toBeUndefined();
  wait(100);
  expect(race.rival!.sight.stats).toMatchObject({ steps: 201, delivered: 1 });
});

test('R3: today’s shared daily rows offer no ghost; yesterday’s and other tables’ do', () => {
  expect(isStillSecret({ daily: '2025-06-14' }, '2025-06-14')).toBe(true);
  expect(isStillSecret({ daily: '2025-06-15' }, '2025-06-14')).toBe(true);
  expect(isStillSecret({ daily: '2025-06-13' }, '2025-06-14')).toBe(false);
  expect(isStillSecret({}, '2025-06-14')).toBe(false);
});
