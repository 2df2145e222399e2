import fc from 'fast-check';
import { expect, test } from 'vitest';
import { autoplay } from '../bots/episode.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../limits.ts';
import { thrownBy, toy } from '../testing.ts';
import { startRun } from './run.ts';
import { playScript } from './script.ts';

const played = (script, options = {}) => playScript(startRun(toy, options), script);
const LEVEL = 'move right; move right; move right';

test('A1: a level is cleared, `next` starts the following one, and the last one wins', () => {
  const run = played(LEVEL);
  expect(run.observe()).toMatchObject({ status: 'cleared', level: 1, score: 30 });
  expect(run.legalActions()).toEqual([{ type: 'next' }]);
  expect(run.act({ type: 'move', dir: 'right' })).toBe(false);
  playScript(run, `next; ${LEVEL}`);
  expect(run.observe()).toMatchObject({ status: 'won', level: 2, score: 60 });
  expect(run.legalActions()).toEqual([]);
  expect(run.act({ type: 'next' })).toBe(false);
});

test('A1: only a lost run has a cause', () => {
  expect(played('move left').observe()).toMatchObject({ status: 'lost', cause: 'fell' });
  expect(played(LEVEL).observe()).not.toHaveProperty('cause');
});

test.each(['original', 'timed'])(
  'A1: in %s the tick counts while playing, and never resets',
  (mode) => {
    const run = played(`wait 40; ${LEVEL}; wait 500`, { mode });
    expect(run.tick).toBe(40);
    playScript(run, 'next; wait 2');
    expect(run.tick).toBe(42);
  },
);

test('A1: a tick is 10 ms', () => {
  expect([TICK_MS, TICKS_PER_SECOND]).toEqual([10, 100]);
});

test('A1: a score stops at 10¹⁵', () => {
  expect(played('control score 999999999999995; move right').score).toBe(1e15);
});

test('A1: a custom board is one level', () => {
  expect(played(LEVEL, { board: '..' }).status).toBe('won');
});

test.each([
  [{}, true],
  [{ board: '..' }, false],
  [{ level: 2 }, false],
  [{ level: 2, mode: 'endless' }, false],
  [{ level: 2, mode: 'timed' }, true],
  [{ size: 6 }, false],
  [{ daily: '2026-12-25' }, true],
])('A3: with %j, ranked is %s', (options, ranked) => {
  expect(startRun(toy, options).observe()).toMatchObject({ ranked, assisted: false });
});

test.each(['move up; undo; redo', 'assist hint', 'assist slow', 'assist bot', 'control place 1'])(
  'A3: after "%s" a run is assisted for good',
  (script) => {
    const run = played(`${script}; move right; move right`);
    expect(run.observe()).toMatchObject({ ranked: true, assisted: true });
    expect(run.clone().assisted).toBe(true);
  },
);

test('A5: the mode is `original` unless another is asked for', () => {
  expect(startRun(toy).setup.mode).toBe('original');
});

test('A6: undo restores the score and the generator, but never a clock', () => {
  const run = played('wait 10; move up');
  const rolled = run.score;
  playScript(run, 'wait 90; undo');
  expect([run.score, run.tick, run.clock]).toEqual([0, 100, 90]);
  expect(playScript(run, 'move up').score).toBe(rolled);
});

test('A6: undo works from `lost`, but not across `next`', () => {
  expect(played('move right; move left; undo').observe()).toMatchObject({
    status: 'playing',
    score: 10,
  });
  const run = played(`${LEVEL}; next`);
  expect(run.act({ type: 'undo' })).toBe(false);
});

test('A6: a new move leaves nothing to redo, and a mode without undo refuses it', () => {
  expect(played('move up; undo; move right').act({ type: 'redo' })).toBe(false);
  expect(played('move up', { mode: 'timed' }).act({ type: 'undo' })).toBe(false);
});

test('A6: any mix of moves, undos and redos gives the score of the moves that stand', () => {
  const steps = fc.array(fc.constantFrom('move', 'move', 'move', 'undo', 'undo', 'redo'), {
    minLength: 120,
    maxLength: 200,
  });
  fc.assert(
    fc.property(steps, (types) => {
      const run = startRun(toy);
      const scores = [0];
      let at = 0;
      for (const type of types) {
        const isTaken = run.act({ type, dir: 'up' });
        expect(isTaken).toBe({ move: true, undo: at > 0, redo: at < scores.length - 1 }[type]);
        if (type === 'move') scores.splice(++at, Infinity, run.score);
        else if (isTaken) at += type === 'undo' ? -1 : 1;
        expect([run.score, run.standingMoves().length]).toEqual([scores[at], at]);
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a clone goes its own way, and can undo what its original did', () => {
  const run = played('move right');
  const copy = playScript(run.clone(), 'undo; wait 5');
  playScript(run, 'move right');
  expect([copy.score, copy.tick, copy.actionCount]).toEqual([0, 5, 2]);
  expect([run.score, run.tick, run.assisted]).toEqual([20, 0, false]);
});

test('a listener hears what happens once, and not the moves that undo plays again', () => {
  const run = startRun(toy);
  const heard = [];
  run.listen(({ type }) => heard.push(type));
  playScript(run, 'move up; move up; undo; redo');
  expect(heard).toEqual(['stepped', 'stepped', 'jumped', 'jumped']);
});

test('test controls set the score and end the game, within their ranges', () => {
  expect(played('control score 7; control end won').observe()).toMatchObject({
    score: 7,
    status: 'won',
  });
  expect(played('control end lost').observe()).toMatchObject({ status: 'lost', cause: 'ended' });
  expect(played('move right; control score 0').score).toBe(0);
  const run = startRun(toy);
  for (const [name, value] of [
    ['score', -1],
    ['place', 3],
    ['lives', 1],
    ['toString', 1],
  ]) {
    expect(run.act({ type: 'control', name, value })).toBe(false);
  }
  expect(run.assisted).toBe(false);
});

test.each([
  null,
  'move',
  {},
  { type: 'constructor' },
  { type: 'move' },
  { type: 'move', dir: 'sideways' },
  { type: 'assist', reason: 'luck' },
])('the malformed action %j is refused', (action) => {
  const run = startRun(toy);
  expect([run.act(action), run.actionCount]).toEqual([false, 0]);
});

test('changing an action after it was taken does not change the record', () => {
  const run = startRun(toy);
  const action = { type: 'move', dir: 'up', note: 'mine' };
  run.act(action);
  action.dir = 'left';
  expect(run.record()).toEqual([{ tick: 0, action: { type: 'move', dir: 'up' } }]);
});

test.each([-1, 1.5, NaN, Infinity, '3', undefined])('advance(%s) is an error', (ticks) => {
  expect(thrownBy(() => startRun(toy).advance(ticks)).code).toBe('invalid-ticks');
});

test('idle time in a turn-based game is one addition, however long', () => {
  expect(played('wait 900000000000000').tick).toBe(9e14);
});

test('A3: a bot plays through the levels, and its run is assisted', () => {
  const bot = { decide: () => ({ wait: 7, actions: [{ type: 'move', dir: 'right' }] }) };
  const run = autoplay(startRun(toy), bot, () => false);
  expect(run.observe()).toMatchObject({ status: 'won', tick: 42, assisted: true });
});

test('time passes for a bot that only asks for what is refused, and one may give up', () => {
  const stubborn = { decide: () => ({ wait: 0, actions: [{ type: 'bomb' }] }) };
  expect(autoplay(startRun(toy), stubborn, ({ tick }) => tick >= 5).tick).toBe(5);
  expect(autoplay(startRun(toy), { decide: () => undefined }, () => false).tick).toBe(0);
});

test('P1: a solo run takes seat 0 as it takes none, and refuses any other', () => {
  const run = startRun(toy);
  const taken = [0, 1, -1, null].map((seat) => run.act({ type: 'move', dir: 'right', seat }));
  expect(taken).toEqual([true, false, false, false]);
  expect(run.record()).toEqual([{ tick: 0, action: { type: 'move', dir: 'right' } }]);
  expect(run.legalActions(1)).toEqual([]);
});
