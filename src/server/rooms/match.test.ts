import { expect, test } from 'vitest';
import { resumeRun, toReplay } from '../../engine/run/replay.ts';
import { findGame } from '../../games/index.ts';
import { partiesInFolders } from '../../games/testing.ts';
import { Network, ROUGH } from './testing/network.ts';
import {
  begin,
  connectBare,
  mash,
  matchPlan,
  playRoughMatch,
  trueMatch,
} from './testing/players.ts';

const PARTIES = (await partiesInFolders()).map(({ id }) => id);
/** Nobody is ever out of it, and a round is long. */
const CHASE = matchPlan('caputxeta');
const upIn = (seat: number) => ({ type: 'move', dir: 'up', seat });

async function startMatch(plan = CHASE, names = [['Ana'], ['Blai']], network = new Network()) {
  const devices = await network.gather(...names);
  await begin(network, devices, plan);
  await network.pass(3500);
  return {
    network,
    devices,
    ana: devices[0],
    blai: devices[1],
    match: trueMatch(network, devices[0]),
  };
}

test.each(PARTIES.flatMap((game) => [1, 3].map((seed) => ({ game, seed }))))(
  '$game on a rough network ends with one hash on every side (seed $seed)',
  async ({ game, seed }) => {
    const { ending, run, hashes, recoveries } = await playRoughMatch(game, seed);
    expect([ending, run.status, recoveries]).toEqual(['finished', 'won', 0]);
    expect(new Set(hashes)).toEqual(new Set([resumeRun(run.game, toReplay(run)).hash()]));
  },
);

test('a page shows its own press in the next frame, before the server has it', async () => {
  const { network, ana } = await startMatch(
    matchPlan('bombardero'),
    undefined,
    new Network(1, { ...ROUGH, stallEveryMs: 0 }),
  );
  const heard = [];
  ana.match.loop.listen({ onEvent: ({ type }) => heard.push(type) });
  expect(ana.match.press({ type: 'bomb' })).toBe(true);
  await network.pass(17);
  expect(heard).toHaveLength(1);
  await network.pass(1000);
  expect(heard).toHaveLength(1);
});

test('rollbacks keep the board, glide from a tick before, and sound each bomb once', async () => {
  const network = new Network(2, { ...ROUGH, stallEveryMs: 0 });
  const devices = await network.gather(['Ana'], ['Blai'], ['Carme']);
  await begin(network, devices, matchPlan('bombardero', { wins: 3 }));
  const { match } = devices[0];
  const told = { planted: 0, replaced: 0, runs: new Set(), gaps: new Set() };
  match.loop.listen({
    onEvent: (event) => event.type === 'planted' && event.seat === 1 && told.planted++,
    onReplace: () => told.replaced++,
    onTime() {
      const { run, latest, before = latest } = match.loop;
      told.runs.add(run);
      told.gaps.add(latest.tick - before.tick);
    },
  });
  for (const device of devices) mash(network, device);
  await network.until(() => match.ending.value, 600_000);

  let planted = 0;
  const again = resumeRun(
    findGame('bombardero'),
    { ...toReplay(match.soFar()), actions: [], tick: 0 },
    { trusted: true },
  );
  again.listen((event) => event.type === 'planted' && event.seat === 1 && planted++);
  for (const { tick, action } of match.soFar().record()) {
    again.advance(tick - again.tick);
    again.act(action);
  }
  again.advance(match.soFar().tick - again.tick);
  expect(planted).toBeGreaterThan(2);
  expect(told.runs.size).toBeGreaterThan(50);
  expect([told.planted, told.replaced, told.gaps]).toEqual([planted, 0, new Set([0, 1])]);
});

async function bareMatch() {
  const network = new Network();
  const ana = connectBare(network, { creates: true });
  const blai = connectBare(network);
  ana.send({ type: 'plan', plan: CHASE });
  ana.send({ type: 'start' });
  await network.until(() => ana.last('room').contest);
  const contest = ana.last('room').contest.id;
  await network.pass(2000);
  /** The tick that a press is given. */
  function press(who, tick: number, action: string) {
    who.send({ type: 'press', contest, tick, action });
    return who.heard.at(-1).tick ?? who.heard.at(-1).code;
  }
  ana.send({ type: 'record', contest });
  const now = Math.floor((network.now - ana.last('match-record').pace.at) / 10);
  return { ana, blai, press, now };
}

test.each([
  [0, 0],
  [-30, -30],
  [-31, 0],
  [5, 5],
  [1000, 0],
])('a stamp %i ticks from now is applied at %i, and passed on at once', async (stamp, applied) => {
  const { ana, blai, press, now } = await bareMatch();
  expect(press(ana, now + stamp, 'move up')).toBe(now + applied);
  expect(blai.heard.at(-1)).toEqual({ type: 'presses', presses: [[now + applied, 'move up']] });
});

test('a seat’s presses keep their order, though the first was too old', async () => {
  const { ana, press, now } = await bareMatch();
  expect([press(ana, now - 40, 'move up'), press(ana, now - 20, 'move left')]).toEqual([now, now]);
});

test.each([
  ['@1 move up', 'not-your-seat'],
  ['@7 move up', 'not-your-seat'],
  ['control end won', 'invalid-action'],
  ['next', 'invalid-action'],
  ['move sideways', 'invalid-action'],
])('P1: seat 0’s page is refused "%s"', async (action, code) => {
  const { ana, blai, press, now } = await bareMatch();
  const heard = blai.heard.length;
  expect([press(ana, now, action), blai.heard.length]).toEqual([code, heard]);
});

test('a device brings several seats, bots fill the rest, and a latecomer watches', async () => {
  const { network, devices, ana } = await startMatch(matchPlan('caputxeta', { players: 4 }), [
    ['Ana', 'Aina'],
    ['Blai'],
  ]);
  const late = await network.enter(['Carme'], ana.room.code.value);
  await network.until(() => late.match);
  expect([...devices, late].map(({ match }) => match.ownSeats.value)).toEqual([[0, 1], [2], []]);
  expect(late.match.seats.value.map(({ name, hasBot }) => name ?? hasBot)).toEqual([
    'Ana',
    'Aina',
    'Blai',
    true,
  ]);
  expect([ana.match.press(upIn(1)), late.match.press(upIn(3))]).toEqual([true, false]);
  await network.pass(2000);
  expect(
    late.match
      .soFar()
      .record()
      .map(({ action }) => action.seat),
  ).toContain(3);
});

test.each([
  ['reloads', (device) => device.closePage(), (device) => device.reload()],
  [
    'loses the network',
    (device) => (device.isOffline = true),
    (device) => (device.isOffline = false),
  ],
  ['locks', (device) => device.room.setHidden(true), (device) => device.room.setHidden(false)],
])('a phone that %s gets its seat back, and a bot holds it meanwhile', async (_, go, comeBack) => {
  const { network, ana, blai, match } = await startMatch();
  const actionsOfSeat = () => match.run.record().filter(({ action }) => action.seat === 1).length;
  go(blai);
  await network.pass(8000);
  expect(ana.match.seats.value[1]).toMatchObject({ name: 'Blai', hasBot: true });
  expect(actionsOfSeat()).toBeGreaterThan(0);

  comeBack(blai);
  await network.until(() => !ana.match.seats.value[1].hasBot && blai.match?.press(upIn(1)));
  await network.pass(1000);
  const byNow = actionsOfSeat();
  await network.pass(3000);
  expect([actionsOfSeat(), blai.match.ownSeats.value]).toEqual([byNow, [1]]);
  expect(blai.match.soFar().hash()).toBe(ana.match.soFar().hash());
});

test('a page whose hash differs recovers from the server’s record', async () => {
  const { network, ana, blai } = await startMatch();
  blai.tamper = (text) => (text.includes('"presses","presses"') ? undefined : text);
  mash(network, ana);
  await network.until(() => blai.match.recoveries > 0);
  blai.tamper = (text) => text;
  await network.until(() => blai.match.ending.value, 200_000);
  expect(blai.match.soFar().hash()).toBe(trueMatch(network, ana).run.hash());
});

test('a page that plays the record differently is told to reload', async () => {
  const { network, blai } = await startMatch();
  blai.tamper = (text) => text.replace(/"hash":"\w+"/, '"hash":"0"');
  await network.pass(2000);
  expect(blai.room.farewell.value).toBe('other-version');
});

test('P2: the next round begins 2.5 s after the last has ended', async () => {
  const { network, ana } = await startMatch();
  const { loop } = ana.match;
  await network.until(() => loop.run.status === 'cleared', 60_000);
  const endedAt = network.now;
  await network.until(() => loop.run.status === 'playing');
  expect(Math.abs(network.now - endedAt - 2500)).toBeLessThanOrEqual(100);
});

test('P4: when only bots are left the round is hurried, and the next is not', async () => {
  const plan = matchPlan('lumbricina', { players: 4, wins: 2, seed: 1 });
  const { network, ana } = await startMatch({ ...plan, skill: 'best' }, [['Ana']]);
  const { loop, settled } = ana.match;
  async function ticksInASecond() {
    const from = loop.run.tick;
    await network.pass(1000);
    return Math.round((loop.run.tick - from) / 100);
  }
  await network.until(() => !settled.value.seats[0].alive, 30_000);
  await network.pass(200);
  expect(await ticksInASecond()).toBe(4);
  await network.until(() => loop.run.level === 2, 60_000);
  expect(await ticksInASecond()).toBe(1);
});

test('a server that stops says so, and each page keeps the match so far', async () => {
  const { network, devices, match } = await startMatch();
  for (const device of devices) mash(network, device);
  await network.pass(3000);
  network.hub.close();
  await network.pass(100);
  for (const { room, match: own } of devices) {
    expect([room.farewell.value, own.ending.value]).toEqual(['server-stopped', 'cut-off']);
    expect(toReplay(own.soFar())).toEqual(toReplay(match.run));
  }
  expect(match.run.actionCount).toBeGreaterThan(5);
});

test('a bot that throws ends its own match, and no other', async () => {
  function withBrokenBot(id: string) {
    const game = findGame(id);
    const bot = async () => ({ createBot: () => ({ decide: () => JSON.parse('') }) });
    return id === 'lumbricina' ? { ...game, load: { ...game.load, bot } } : game;
  }
  const network = new Network(1, undefined, {}, withBrokenBot);
  const sound = await startMatch(CHASE, undefined, network);
  const broken = await startMatch(matchPlan('lumbricina'), [['Carme']], network);
  expect([broken.ana.match.ending.value, sound.ana.match.ending.value]).toEqual([
    'failed',
    undefined,
  ]);
  expect(network.logged).toEqual([expect.stringContaining('SyntaxError')]);
});

test('a server that was held up catches up without its bots, and the match goes on', async () => {
  const { network, ana, match } = await startMatch(CHASE, [['Ana']]);
  const from = match.run.tick;
  network.serverLead += 20_000;
  await network.pass(3000);
  const inTheGap = match.run.record().filter(({ tick }) => tick > from + 100 && tick < from + 1900);
  expect([match.ending, inTheGap]).toEqual([undefined, []]);
  expect(match.run.tick).toBeGreaterThan(from + 2200);
  expect(Math.abs(ana.match.loop.run.tick - match.run.tick - 30)).toBeLessThan(10);
});
