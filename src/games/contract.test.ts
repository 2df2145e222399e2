import { describe, expect, test } from 'vitest';
import { formatAction } from '../engine/actions.ts';
import { formatDrawing } from '../engine/drawing.ts';
import { DIRECTIONS } from '../engine/grid.ts';
import { createDice, pick, randomBelow } from '../engine/random.ts';
import { resumeRun, toReplay } from '../engine/replay.ts';
import { Run, startRun } from '../engine/run.ts';
import { GAMES } from './index.ts';
import { playAtRandom } from './testing.ts';

const MODES = GAMES.flatMap((game) =>
  Object.keys(game.modes).map((mode) => ({ game, mode, id: game.id })),
);

/** Runs in all sorts of positions: each level, early and late, playing and over. */
function positionsOf(game, mode) {
  return Array.from({ length: 10 }, (_, seed) => {
    const level = 1 + ((seed * 7) % game.modes[mode].levels);
    const run = startRun(game, { seed, mode, level });
    const dice = createDice(seed);
    for (let step = 0; step < seed * seed; step++) playAtRandom(run, dice);
    return run;
  });
}

/** Every action of any game that could be asked for on this board, and some just off it. */
function candidatesFor(run) {
  const { board } = run.observe();
  const actions: Record<string, string | number>[] = [
    'stop',
    'bomb',
    'restart',
    'next',
    'undo',
    'redo',
  ].map((type) => ({
    type,
  }));
  for (const dir of DIRECTIONS) actions.push({ type: 'move', dir }, { type: 'face', dir });
  for (let y = -1; y <= board.length; y++) {
    for (let x = -1; x <= board[0].length; x++) {
      for (const type of ['open', 'mark', 'doubt', 'chord', 'pop', 'place'])
        actions.push({ type, x, y });
      for (const slot of [-1, 0, 1, 2, 3]) actions.push({ type: 'place', x, y, slot });
    }
  }
  return actions;
}

/** What a run comes to if it plays on: this shows a change to what is hidden, too. */
function futureOf(run) {
  const copy = run.clone();
  const dice = createDice(99);
  for (let step = 0; step < 12; step++) playAtRandom(copy, dice);
  return [run.observe(), copy.observe(), toReplay(copy)];
}

function scribbleOn(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const key of Object.keys(value)) {
    scribbleOn(value[key]);
    value[key] = null;
  }
}

describe.each(MODES)('$id, $mode', ({ game, mode }) => {
  const positions = positionsOf(game, mode);

  test('a replay resumes to the same run', () => {
    for (const run of positions) {
      const resumed = resumeRun(game, JSON.parse(JSON.stringify(toReplay(run))));
      expect(futureOf(resumed)).toEqual(futureOf(run));
    }
  });

  test('advance(100) equals a hundred advance(1)', () => {
    for (const run of positions) {
      const [atOnce, oneByOne] = [run.clone(), run.clone()];
      atOnce.advance(100);
      for (let tick = 0; tick < 100; tick++) oneByOne.advance(1);
      expect(futureOf(oneByOne)).toEqual(futureOf(atOnce));
    }
  });

  test('every listed action is taken, and every other is refused and changes nothing', () => {
    for (const run of positions) {
      const listed = new Set(run.legalActions().map(formatAction));
      expect(listed.size).toBe(run.legalActions().length);
      expect(run.legalActions().filter((action) => !run.clone().act(action))).toEqual([]);
      const before = futureOf(run);
      const unlisted = candidatesFor(run).filter((action) => !listed.has(formatAction(action)));
      expect(unlisted.filter((action) => run.act(action))).toEqual([]);
      expect(futureOf(run)).toEqual(before);
    }
  });

  test('playing a clone, or scribbling on an observation, leaves a run as it was', () => {
    for (const run of positions) {
      const before = JSON.stringify(futureOf(run));
      scribbleOn(run.observe());
      scribbleOn(run.legalActions());
      expect(JSON.stringify(futureOf(run))).toBe(before);
    }
  });

  test('an observation is plain JSON', () => {
    for (const run of positions) {
      expect(JSON.parse(JSON.stringify(run.observe()))).toStrictEqual(run.observe());
    }
  });

  test('two runs that differ only in their generator are observed alike', () => {
    for (const { setup, table } of positions) {
      const [rules] = game.rules;
      const state = rules.create(setup);
      const other = { ...rules.clone(state), random: state.random + 1 };
      const [one, two] = [state, other].map((each) => new Run(game, setup, table, each));
      expect([two.observe(), two.legalActions()]).toEqual([one.observe(), one.legalActions()]);
    }
  });

  test('every level has a table only as A3 says, and a settled set-up settles to itself', () => {
    const { progression, levels } = game.modes[mode];
    for (let level = 1; level <= levels; level++) {
      const { setup, table } = startRun(game, { mode, level });
      expect(table !== undefined).toBe(level === 1 || progression === 'difficulty');
      expect(startRun(game, setup).setup).toEqual(setup);
    }
  });
});

test('two lawns that differ only in their hidden mines are observed alike', () => {
  const zapador = GAMES.find(({ id }) => id === 'zapador');
  const [one, two] = ['.*..*\n.....', '.*...\n...*.'].map((board) => {
    const run = startRun(zapador, { board });
    run.act({ type: 'open', x: 0, y: 0 });
    return [run.observe(), run.legalActions()];
  });
  expect(two).toEqual(one);
});

describe.each(GAMES)('$id', (game) => {
  test('A5: its first mode is `original`', () => {
    expect(Object.keys(game.modes)[0]).toBe('original');
  });

  test('the editor starts from a board that plays, has no warning and reads back the same', async () => {
    const { template, check } = await game.load.inspector();
    const drawing = game.notation.parse(template);
    expect(check(drawing)).toEqual([]);
    expect(game.notation.parse(formatDrawing(drawing)).symbols).toBe(drawing.symbols);
    expect(startRun(game, { board: template }).observe()).toMatchObject({
      status: 'playing',
      ranked: false,
    });
  });

  test('a board with random changes is refused with our own error, or else plays', async () => {
    const { template, check } = await game.load.inspector();
    const dice = createDice(5);
    const symbols = Array.from(`${game.notation.symbols.repeat(6)}\n§`);
    let played = 0;
    for (let round = 0; round < 120; round++) {
      const text = Array.from(formatDrawing(game.notation.parse(template)));
      for (let left = round % 9; left > 0; left--)
        text[randomBelow(dice, text.length)] = pick(dice, symbols);
      const board = text.join('');
      try {
        game.notation.parse(board);
      } catch (error) {
        expect(error.name).toBe('RecuadroError');
        continue;
      }
      check(game.notation.parse(board));
      const run = startRun(game, { board, seed: round });
      for (let step = 0; step < 25; step++) playAtRandom(run, dice);
      expect(resumeRun(game, toReplay(run)).observe()).toEqual(run.observe());
      played++;
    }
    expect(played).toBeGreaterThan(20);
  });

  test('a day gives one game, with a table of its own', () => {
    const [run, again, next] = ['2026-12-25', '2026-12-25', '2026-12-26'].map((daily) =>
      startRun(game, { daily }),
    );
    expect(futureOf(again)).toEqual(futureOf(run));
    expect(next.setup.seed).not.toBe(run.setup.seed);
    expect(run.table).toBe('daily/2026-12-25');
  });
});
