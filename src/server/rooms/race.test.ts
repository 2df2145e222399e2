import { expect, test } from 'vitest';
import { createDice } from '../../engine/board/random.ts';
import { toReplay } from '../../engine/run/replay.ts';
import { GAMES } from '../../games/index.ts';
import { type Device, Network, ROUGH } from './testing/network.ts';
import { begin, connectBare } from './testing/players.ts';

/** Two pushes to the right deliver one box; down, and two more, the other. */
const WAREHOUSE = '######\n#@$ .#\n# $ .#\n######';
const ONE_BOX = ['right', 'right'];
const BOTH_BOXES = [...ONE_BOX, 'left', 'left', 'down', 'right', 'right'];

const racePlan = (game: string, options = {}, seconds = 20) =>
  ({ kind: 'race', game, options, seconds }) as const;
const STORE_RACE = racePlan('almacenero', { board: WAREHOUSE });

async function startRace(plan, count: number, network = new Network()) {
  const devices = await network.gather(...Array.from({ length: count }, (_, i) => [`r${i}`]));
  await begin(network, devices, plan);
  await network.until(() => devices.every(({ race }) => race.phase.value === 'running'));
  return { network, devices };
}

function walk({ race }: Device, dirs: string[]) {
  for (const dir of dirs) expect(race.loop.act({ type: 'move', dir })).toBe(true);
}

const rowsOf = ({ race }: Device) =>
  race.standings.value.map(({ name, rank, state, progress }) => [name, rank, state, progress]);

/** One of our bots plays the device's run as time passes. */
async function letBotRace({ race }: Device, seed: number) {
  const { loop, opening } = race;
  const { mode } = opening.setup;
  const maker = await opening.game.load.bot(mode);
  const bot = maker.createBot(mode, 'casual', createDice(seed), opening.ruleset.laws);
  let due = { tick: 0, actions: [] };
  loop.start();
  return () => {
    if (race.phase.value !== 'running' || loop.run.tick < due.tick) return;
    for (const action of due.actions) loop.act(action);
    const isPlaying = loop.run.status === 'playing';
    const decision = isPlaying && bot.decide(loop.run.look(), () => loop.run.legalActions());
    due = decision
      ? { ...decision, tick: loop.run.tick + decision.wait }
      : { tick: Infinity, actions: [] };
  };
}

test.each(GAMES)(
  'R1, R2: a race in $id ranks what each racer really played',
  async ({ id, load }) => {
    const network = new Network(3, { ...ROUGH, stallEveryMs: 0 });
    const { devices } = await startRace(racePlan(id), 3, network);
    expect(new Set(devices.map(({ race }) => race.loop.run.hash())).size).toBe(1);
    for (const [seed, device] of devices.entries()) device.onFrame = await letBotRace(device, seed);
    await network.until(() => devices.every(({ race }) => race.ending.value), 25_000);

    const judge = await load.judge();
    for (const { race, room } of devices) {
      const { run } = race.loop;
      const progress = judge.progress(run.look(), race.opening.look());
      expect(run.actionCount).toBeGreaterThan(1);
      expect([race.ending.value, room.refusal.value]).toEqual(['finished', undefined]);
      expect(race.own.value).toMatchObject({ progress, score: run.score });
      expect(race.standings.value).toEqual(devices[0].race.standings.value);
    }
  },
);

test('R1: Zapador opens the same first tile for all, and Lumbricina is a marathon', async () => {
  const { devices } = await startRace(racePlan('zapador'), 2);
  for (const { race } of devices)
    expect(toReplay(race.loop.run).actions).toEqual([[0, 'open 5 5']]);
  const [worm] = (await startRace(racePlan('lumbricina'), 1)).devices;
  expect([worm.race.opening.setup.mode, worm.race.goal]).toEqual(['marathon', 'score']);
});

test('R2: in Zapador a mine puts a racer out, and is no progress', async () => {
  const { network, devices } = await startRace(racePlan('zapador', { board: '.*.\n*.*' }), 2);
  devices[0].race.loop.act({ type: 'open', x: 1, y: 0 });
  devices[1].race.loop.act({ type: 'open', x: 0, y: 0 });
  await network.pass(1500);
  expect(rowsOf(devices[0])).toEqual([
    ['r1', 1, 'racing', 1],
    ['r0', 2, 'out', 0],
  ]);
});

test('R1: undo is taken, but a hint is refused and the run goes back to the server’s', async () => {
  const { network, devices } = await startRace(STORE_RACE, 1);
  const [{ race, room }] = devices;
  walk(devices[0], ONE_BOX);
  race.loop.act({ type: 'undo' });
  await network.pass(1000);
  expect(room.refusal.value).toBeUndefined();
  race.loop.act({ type: 'assist', reason: 'hint' });
  await network.pass(1000);
  expect([room.refusal.value.code, race.loop.run.actionCount]).toEqual(['invalid-action', 3]);
  walk(devices[0], BOTH_BOXES.slice(1));
  await network.pass(1000);
  expect(rowsOf(devices[0])).toEqual([['r0', 1, 'finished', 2]]);
});

test('R2: finishers rank by the server’s clock, the rest by progress, at the time limit', async () => {
  const { network, devices } = await startRace(STORE_RACE, 5);
  const [slow, idle, quick, half, alsoIdle] = devices;
  await network.pass(2000);
  walk(quick, BOTH_BOXES);
  walk(half, ONE_BOX);
  await network.pass(3000);
  expect(rowsOf(idle).slice(0, 2)).toEqual([
    ['r2', 1, 'finished', 2],
    ['r3', 2, 'racing', 1],
  ]);
  walk(slow, BOTH_BOXES);
  alsoIdle.race.giveUp();
  await network.pass(14_500);
  expect([idle.race.phase.value, idle.race.secondsLeft.value]).toEqual(['running', 1]);
  await network.pass(2500);
  walk(half, BOTH_BOXES.slice(2));
  await network.pass(1000);
  expect(idle.race.ending.value).toBe('finished');
  expect(rowsOf(half)).toEqual([
    ['r2', 1, 'finished', 2],
    ['r0', 2, 'finished', 2],
    ['r3', 3, 'racing', 1],
    ['r1', 4, 'racing', 0],
    ['r4', 4, 'out', 0],
  ]);
  // Their own runs' clocks never moved.
  expect([quick, slow].map(({ race }) => Math.round(race.own.value.ms / 1000))).toEqual([2, 5]);
});

test('a racer gets his run back after a reload, and what he plays offline is sent later', async () => {
  const { network, devices } = await startRace({ ...STORE_RACE, seconds: 60 }, 2);
  const [ana, blai] = devices;
  walk(ana, ONE_BOX);
  await network.pass(500);
  const before = ana.race.loop.run.hash();
  ana.reload();
  await network.until(() => ana.race);
  expect(ana.race.loop.run.hash()).toBe(before);

  ana.isOffline = true;
  for (let i = 0; i < 250; i++) walk(ana, ['left', 'right']);
  walk(ana, BOTH_BOXES.slice(2));
  await network.pass(8000);
  expect(ana.room.status.value).toBe('reconnecting');
  ana.isOffline = false;
  await network.until(() => rowsOf(blai)[0][2] === 'finished', 15_000);
});

test('a class of 40 behind one address races at full tilt, and meets no limit', async () => {
  const network = new Network(5, ROUGH);
  const devices = await network.gather(...Array.from({ length: 42 }, (_, i) => [`r${i}`]));
  const [teacher] = devices;
  teacher.room.setWatching(true);
  await begin(network, devices, STORE_RACE);
  await network.until(() => devices.every(({ race }) => race.phase.value === 'running'));
  const racers = devices.filter(({ race }) => race.loop);
  expect(racers).toEqual(devices.slice(1, 41));
  for (const { race } of racers) race.loop.start();
  for (const device of racers) device.onFrame = () => walk(device, ['down', 'up']);
  await network.pass(3000);
  for (const device of racers) device.reload().onFrame = undefined;
  await network.until(() => racers.every(({ race }) => race));
  for (const device of racers) walk(device, BOTH_BOXES);
  await network.until(() => teacher.race.ending.value);
  expect(rowsOf(teacher).map(([, , state]) => state)).toEqual(Array(40).fill('finished'));
  expect(devices.flatMap(({ room }) => room.farewell.value ?? room.refusal.value ?? [])).toEqual(
    [],
  );
});

test.each([
  ['a test control', 5000, [[0, 'control end won']], 0, 'invalid-action'],
  ['slow speed', 5000, [[0, 'assist slow']], 0, 'invalid-action'],
  ['a move that the rules refuse', 5000, [[0, 'move up']], 0, 'invalid-action'],
  ['an action after its own tick', 5000, [[9, 'move right']], 3, 'invalid-action'],
  ['a start in the countdown', 1000, [[0, 'move right']], 0, 'ahead-of-clock'],
  ['a run ahead of the clock', 5000, [[900, 'move right']], 900, 'ahead-of-clock'],
])('R1: a report with %s is refused', async (_, wait, actions, tick, code) => {
  const network = new Network();
  const racer = connectBare(network, { creates: true });
  racer.send({ type: 'plan', plan: STORE_RACE });
  racer.send({ type: 'start' });
  await network.pass(wait);
  const contest = racer.last('room').contest.id;
  racer.send({ type: 'report', contest, from: 0, actions, tick });
  await network.pass(10);
  racer.send({ type: 'record', contest });
  expect([racer.last('refused').code, racer.last('race-record').run.actions]).toEqual([code, []]);
});

test('when memory is short, the contest that holds most is called off', async () => {
  const network = new Network(1, undefined, { actionsInAll: 100 });
  const [small] = (await startRace(STORE_RACE, 1, network)).devices;
  const [large] = (await startRace(STORE_RACE, 1, network)).devices;
  walk(small, ONE_BOX);
  for (let i = 0; i < 60; i++) walk(large, ['down', 'up']);
  await network.pass(2000);
  expect([small, large].map(({ race }) => race.ending.value)).toEqual([undefined, 'too-long']);
});

test('a race that the server cannot keep up with is called off, not given false results', async () => {
  const network = new Network();
  const racer = connectBare(network, { creates: true });
  racer.send({ type: 'plan', plan: STORE_RACE });
  racer.send({ type: 'start' });
  await network.pass(5000);
  const contest = racer.last('room').contest.id;
  racer.send({ type: 'report', contest, from: 0, actions: [[0, 'move right']], tick: 0 });
  network.serverLead += 16_000;
  await network.pass(200);
  expect(racer.last('room').contest.ending).toBe('too-slow');
});
