import { describe, expect, test } from 'vitest';
import { formatDrawing } from '../engine/board/drawing.ts';
import { DIRECTIONS } from '../engine/board/grid.ts';
import { createDice, pick, randomBelow } from '../engine/board/random.ts';
import { formatAction } from '../engine/contract/actions.ts';
import { modesOf, rulesetOf } from '../engine/contract/ruleset.ts';
import { resumeRun, toReplay } from '../engine/run/replay.ts';
import { Run, startRun } from '../engine/run/run.ts';
import { movesKnownTo } from './index.ts';
import { checksOf, gamesInFolders, partsInFolders, playAtRandom } from './testing.ts';

const GAMES = await gamesInFolders();
const PARTS = [...GAMES, ...(await partsInFolders())];
const MODES = PARTS.flatMap((game) =>
  Object.keys(modesOf(game)).map((mode) => ({ game, mode, id: game.id })),
);

/** Runs in all sorts of positions: each level, early and late, playing and over. */
function positionsOf(game, mode) {
  return Array.from({ length: 10 }, (_, seed) => {
    const level = 1 + ((seed * 7) % modesOf(game)[mode].levels);
    const run = startRun(game, { seed, mode, level });
    const dice = createDice(seed);
    for (let step = 0; step < seed * seed; step++) playAtRandom(run, dice);
    return run;
  });
}

/** Every action of any game that could be asked for on this board, and some just off it. */
function candidatesFor(run) {
  const { board } = run.observe();
  const upTo = (last) => Array.from({ length: last + 2 }, (_, index) => index - 1);
  const values = { dir: DIRECTIONS, x: upTo(board[0].length), y: upTo(board.length) };
  const moves = { ...movesKnownTo(run), next: {}, undo: {}, redo: {} };
  return Object.entries(moves).flatMap(([type, fields]) => {
    let actions = [{ type }];
    for (const field of Object.keys(fields)) {
      const withField = (action) =>
        (values[field] ?? upTo(3)).map((value) => ({ ...action, [field]: value }));
      actions = [...(fields[field](undefined) ? actions : []), ...actions.flatMap(withField)];
    }
    return actions;
  });
}

/** What a run comes to if it plays on: this shows a change to what is hidden, too. */
function futureOf(run) {
  const copy = run.clone();
  const dice = createDice(99);
  for (let step = 0; step < 12; step++) playAtRandom(copy, dice);
  return [run.observe(), run.hash(), copy.observe(), copy.hash(), toReplay(copy)];
}

/** A run keeps its state to itself, but shows it to its ruleset. */
function stateAfter(run) {
  const looked = run.clone();
  let state;
  Object.assign(looked, {
    ruleset: { ...run.ruleset, hashed: (seen) => ((state = seen), []) },
  }).hash();
  return { state, looked: Object.assign(looked, { ruleset: run.ruleset }) };
}

function altered(value) {
  if (Array.isArray(value)) return [...value, value[0] ?? 1];
  return typeof value === 'object' ? { ...value, other: 1 } : `${value}?`;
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
    for (const run of positions) {
      const { setup, ruleset } = run;
      const state = ruleset.create(setup, ruleset.laws);
      const other = { ...ruleset.clone(state), random: state.random + 1 };
      const [one, two] = [state, other].map((each) => new Run(run, each));
      expect([two.observe(), two.legalActions()]).toEqual([one.observe(), one.legalActions()]);
    }
  });

  test('its state is plain data, which looking at it leaves as it was', () => {
    for (const run of positions) {
      const { state, looked } = stateAfter(run);
      const copy = structuredClone(state);
      looked.observe();
      looked.legalActions();
      looked.hash();
      expect(state).toStrictEqual(copy);
    }
  });

  test('any change to its state changes its hash, but for what the game leaves out', async () => {
    const { unhashed } = await checksOf(game.id, mode);
    for (const run of positions.slice(-3)) {
      const { state, looked } = stateAfter(run);
      const hash = looked.hash();
      expect(hash).toMatch(/^[0-9a-f]{16}$/);
      expect(Object.keys(state)).toEqual(expect.arrayContaining(unhashed));
      for (const key of Object.keys(state).filter((each) => !unhashed.includes(each))) {
        const kept = state[key];
        state[key] = altered(kept);
        expect(looked.hash(), key).not.toBe(hash);
        state[key] = kept;
      }
    }
  });

  test('every level has a table only as A3 says, and a settled set-up settles to itself', () => {
    const { progression, levels } = modesOf(game)[mode];
    for (let level = 1; level <= levels; level++) {
      const { setup, table } = startRun(game, { mode, level });
      expect(table !== undefined).toBe(
        !['party', 'adventure'].includes(mode) && (level === 1 || progression === 'difficulty'),
      );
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

async function inspectorOf(game) {
  const inspector = await game.load.inspector();
  const { laws } = rulesetOf(game);
  return { template: inspector.template(laws), check: (drawing) => inspector.check(drawing, laws) };
}

describe.each(PARTS)('the editor of $id', (game) => {
  const { notation } = rulesetOf(game);

  test('the editor starts from a board that plays, has no warning and reads back the same', async () => {
    const { template, check } = await inspectorOf(game);
    const drawing = notation.parse(template);
    expect(check(drawing)).toEqual([]);
    expect(notation.parse(formatDrawing(drawing)).symbols).toBe(drawing.symbols);
    expect(startRun(game, { board: template }).observe()).toMatchObject({
      status: 'playing',
      ranked: false,
    });
  });

  test('a board with random changes is refused with our own error, or else plays', async () => {
    const { template, check } = await inspectorOf(game);
    const dice = createDice(5);
    const symbols = Array.from(`${notation.symbols.repeat(6)}\n§`);
    let played = 0;
    for (let round = 0; round < 120; round++) {
      const text = Array.from(formatDrawing(notation.parse(template)));
      for (let left = round % 9; left > 0; left--)
        text[randomBelow(dice, text.length)] = pick(dice, symbols);
      const board = text.join('');
      try {
        notation.parse(board);
      } catch (error) {
        expect(error.name).toBe('RecuadroError');
        continue;
      }
      check(notation.parse(board));
      const run = startRun(game, { board, seed: round });
      for (let step = 0; step < 25; step++) playAtRandom(run, dice);
      expect(resumeRun(game, toReplay(run)).observe()).toEqual(run.observe());
      played++;
    }
    expect(played).toBeGreaterThan(20);
  });
});

describe.each(GAMES)('$id', (game) => {
  test('it has its scripts for the browser tests', async () => {
    const [text, options] = [expect.any(String), expect.any(Object)];
    expect((await checksOf(game.id)).browser).toMatchObject({
      opening: text,
      clear: { options, script: text, status: text },
      loss: { options, script: text, cause: text },
      unclocked: { options, last: expect.anything(), ending: text },
    });
  });

  test('A5: its first mode is `original`', () => {
    expect(Object.keys(modesOf(game))[0]).toBe('original');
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
