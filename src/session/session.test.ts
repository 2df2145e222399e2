import { expect, test, vi } from 'vitest';
import { resumeRun } from '../engine/run/replay.ts';
import { startRun } from '../engine/run/run.ts';
import { playScript } from '../engine/run/script.ts';
import { findGame } from '../games/index.ts';
import { GameLoop } from './loop.ts';
import { Session } from './session.ts';
import { testClock } from './testing.ts';

const move = (dir) => ({ type: 'move', dir });
const maze = () => startRun(findGame('gloton'));
/** A push to the right wins, and the second to the left corners the box. */
const warehouse = (row = '#@$.#') =>
  startRun(findGame('almacenero'), {
    board: ['#######', row.padEnd(7, '#'), '#######'].join('\n'),
  });
const cornering = () =>
  startRun(findGame('almacenero'), { board: '######\n# $@ #\n#   .#\n######' });

/** A session with no page. `pass` gives frames as a stage would: only while they are needed. */
function opened(run, own = {}, isNew = true) {
  const time = testClock();
  const keys = { held: undefined };
  const loop = new GameLoop(run, time.clock);
  const ports = {
    clock: time.clock,
    input: {
      heldDirection: () => keys.held,
      interrupt: vi.fn(),
      steer: (dir) => dir && session.takeMove(move(dir)),
    },
    waitsFor: 'nothing',
    timed: false,
    speed: () => 1,
    save: vi.fn(),
    record: vi.fn(async ({ status }) => status),
    startAgain: vi.fn(),
    onPause: vi.fn(),
    onCount: vi.fn(),
    onOutcome: vi.fn(),
    ...own,
  };
  const session = new Session(loop, ports);
  const phases = [];
  session.open(isNew);
  session.phase.subscribe((phase) => phases.push(phase));
  const pass = (ms) => time.pass(ms, () => loop.needsEveryFrame && loop.catchUp());
  return { session, ports, phases, keys, pass, passUnseen: time.pass };
}

test('a maze waits for a press, and a key that is let go is none', () => {
  const { session, phases, pass } = opened(maze(), { waitsFor: 'press' });
  session.steer('left', false);
  pass(5000);
  expect(session.run.tick).toBe(0);
  session.steer('left', true);
  pass(300);
  expect(phases).toEqual(['waiting', 'running']);
  expect(session.run.record()).toEqual([{ tick: 0, action: move('left') }]);
  expect(session.run.tick).toBe(30);
});

test('a banner stops time for 1.3 s, and takes a direction but no other move', () => {
  const { session, phases, pass } = opened(maze(), { waitsFor: 'banner' });
  expect(session.takeMove(move('right'))).toBe(false);
  session.steer('left', true);
  pass(1300 + 100);
  expect(phases).toEqual(['banner', 'running']);
  expect(session.run.record()).toEqual([{ tick: 0, action: move('left') }]);
  expect(session.run.tick).toBe(10);
});

test('a pause saves at once, and real time comes back after a count of three', () => {
  const { session, ports, phases, pass } = opened(maze());
  pass(500);
  session.pause();
  expect(ports.save).toHaveBeenCalledOnce();
  pass(60_000);
  session.resume();
  session.resume();
  pass(1500 + 100);
  expect(phases).toEqual(['running', 'paused', 'countdown', 'running']);
  expect(ports.onCount).toHaveBeenCalledTimes(3);
  expect(session.run.tick).toBe(60);
});

test('a pause during the countdown calls it off', () => {
  const { session, phases, pass } = opened(playScript(maze(), 'wait 50'), {}, false);
  session.resume();
  pass(700);
  session.pause();
  pass(5000);
  expect(phases).toEqual(['paused', 'countdown', 'paused']);
  expect(session.run.tick).toBe(50);
});

test('a second without a frame pauses the game, and is not played', () => {
  const { session, phases, pass, passUnseen } = opened(maze());
  passUnseen(1000);
  pass(10);
  expect(phases).toEqual(['running', 'paused']);
  expect(session.run.tick).toBe(0);
});

test.each([
  ['nothing is pressed', () => {}, ['held', 'waiting']],
  ['a key is pressed', ({ session }) => session.steer('up', true), ['held', 'running']],
  ['a key stays down', ({ keys }) => (keys.held = 'up'), ['held', 'waiting', 'running']],
])('a hold in which %s', (_, during, expected) => {
  const played = opened(maze());
  played.session.hold(900);
  during(played);
  played.pass(900);
  expect(played.phases.slice(1)).toEqual(expected);
  expect(played.session.run.tick).toBe(0);
});

test('A3: a slower speed gives its share of the ticks, and is assistance', () => {
  const { session, pass } = opened(maze(), { speed: () => 0.5 });
  pass(1000);
  expect(session.run.look()).toMatchObject({ tick: 50, assisted: true });
});

test('a run is saved every 2 s in real time, and 0.2 s after a move otherwise', () => {
  const realTime = opened(maze());
  realTime.pass(4100);
  expect(realTime.ports.save).toHaveBeenCalledTimes(2);

  const { session, ports, pass } = opened(warehouse('#@ $.#'));
  pass(5000);
  session.takeMove(move('right'));
  pass(190);
  expect(ports.save).not.toHaveBeenCalled();
  pass(10);
  expect(ports.save).toHaveBeenCalledOnce();
});

test('a run that was only looked at is never saved', () => {
  const { session, ports, pass } = opened(warehouse());
  pass(5000);
  session.close();
  expect(ports.save).not.toHaveBeenCalled();
});

test('a turn-based clock is shown anew each second, with no frame', () => {
  const { session, pass } = opened(warehouse('#@ $.#'), { timed: true });
  session.takeMove(move('right'));
  pass(3500);
  expect(Math.floor(session.loop.sight.value.tick / 100)).toBe(3);
});

test('a win is recorded once, as it happens, even if the screen is left at once', async () => {
  const { session, ports } = opened(warehouse());
  session.takeMove(move('right'));
  expect(session.phase.value).toBe('frozen');
  session.close();
  await Promise.resolve();
  expect(ports.record).toHaveBeenCalledOnce();
  expect(ports.onOutcome.mock.calls).toEqual([['won']]);
  expect(session.result.value).toBe('won');
});

test('a finished run opens on its result, which is recorded if a crash kept it back', async () => {
  const { session, phases } = opened(playScript(warehouse(), 'move right'), {}, false);
  await Promise.resolve();
  expect([phases, session.result.value]).toEqual([['ended'], 'won']);
});

test('A6: undo leads out of a loss, whose late record is then no result', async () => {
  const { session, ports, phases, pass } = opened(cornering());
  session.takeMove(move('left'));
  pass(1200);
  session.undo();
  await Promise.resolve();
  expect(phases).toEqual(['running', 'frozen', 'ended', 'running']);
  expect(session.result.value).toBeUndefined();
  expect(ports.record.mock.calls[0][0].status).toBe('lost');
  session.takeMove(move('left'));
  expect(ports.record).toHaveBeenCalledTimes(2);
});

test('a record that fails is reported', async () => {
  const error = new Error('full');
  const { session } = opened(warehouse(), { record: () => Promise.reject(error) });
  session.takeMove(move('right'));
  await Promise.resolve();
  expect(session.failure.value).toBe(error);
});

test.each([
  ['lumbricina', 'lap', ['running', 'frozen', 'running'], 2],
  ['gloton', 'campaign', ['running', 'frozen', 'ended'], 1],
])('a cleared level of %s is no result', async (id, name, expected, level) => {
  const { default: replay } = await import(`../games/${id}/recordings/${name}.json`);
  const next = replay.actions.findIndex(([, action]) => action === 'next');
  const nearly = {
    ...replay,
    actions: replay.actions.slice(0, next),
    tick: replay.actions[next][0] - 1,
  };
  const { session, ports, phases, pass } = opened(
    resumeRun(findGame(id), nearly, { trusted: true }),
  );
  pass(1000);
  expect([phases, session.run.level]).toEqual([expected, level]);
  expect(ports.record).not.toHaveBeenCalled();
});

test('the key for starting again asks first, once there is a game to lose', () => {
  const { session, ports } = opened(maze());
  session.askToRestart();
  expect(ports.startAgain).toHaveBeenCalledOnce();
  session.steer('left', true);
  session.askToRestart();
  expect(ports.startAgain).toHaveBeenCalledOnce();
  expect([session.phase.value, session.isAskingToRestart.value]).toEqual(['paused', true]);
});

test('listeners hear each event with its own tick, once the state is whole', () => {
  const { session, passUnseen } = opened(maze());
  const heard = [];
  session.loop.listen({ onEvent: (_, tick) => heard.push([tick, session.loop.latest.tick]) });
  const plain = playScript(maze(), 'move left');
  const ticks = [];
  plain.listen(() => ticks.push(plain.tick));
  plain.advance(50);

  session.steer('left', true);
  for (let frame = 0; frame < 5; frame++) {
    passUnseen(100);
    session.loop.catchUp();
  }
  expect(ticks).not.toEqual([]);
  expect(heard).toEqual(ticks.map((tick) => [tick, Math.ceil(tick / 10) * 10]));
});
