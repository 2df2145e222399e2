import { describe, expect, test } from 'vitest';
import { createDice, pick } from '../../engine/board/random.ts';
import { formatAction, type Move } from '../../engine/contract/actions.ts';
import { rulesetOf } from '../../engine/contract/ruleset.ts';
import { resumeRun, toReplay } from '../../engine/run/replay.ts';
import { findGame, GAMES } from '../../games/index.ts';
import { Batch, type BatchSettings } from './batch.ts';

/** One environment, read as docs/architecture.md lays its record out. */
function open(settings: Omit<BatchSettings, 'count'>, seed = 1) {
  const batch = new Batch({ ...settings, count: 1 });
  const { width, height, channels, actions } = batch.describe();
  const record = batch.reset([seed]);
  const fields = new DataView(record.buffer);
  const bit = (start: number, index: number) => (record[start + (index >> 3)]! >> (index & 7)) & 1;
  const planesAt = 26 + Math.ceil(actions.length / 8);
  return {
    record,
    run: () => batch.runOf(0),
    allowed: () => actions.filter((_, index) => bit(26, index)),
    step(action: string) {
      batch.step([actions.indexOf(action)]);
      return { reward: fields.getFloat64(0, true), terminated: record[24], truncated: record[25] };
    },
    /** As `x,y`. */
    tilesOf(name: string) {
      const channel = channels.findIndex((each) => each.name === name);
      return [...Array(width * height).keys()]
        .filter((tile) => bit(planesAt, tile * channels.length + channel))
        .map((tile) => `${tile % width},${Math.floor(tile / width)}`);
    },
  };
}

const LEFT_OUT = new Set(['undo', 'redo', 'restart', 'mark', 'doubt', 'chord']);
const PLAYERS: Record<string, [channel: string, symbols: string]> = {
  lumbricina: ['head', 'H'],
  bombardero: ['bomber', 'P'],
  gloton: ['eater', 'P'],
  almacenero: ['porter', '@+'],
  caputxeta: ['girl', 'C'],
  zapador: ['count_1', '1'],
  burbujas: ['red', 'rR'],
  'block-puzzle': ['block', '#'],
};

describe.each(GAMES.map(({ id }) => id))('%s', (game) => {
  test.each(Object.keys(rulesetOf(findGame(game)).modes))('agrees with the run in %s', (mode) => {
    const env = open({ game, options: { mode } });
    const dice = createDice(3);
    const [channel, symbols] = PLAYERS[game]!;
    for (let step = 0; step < 300; step++) {
      const run = env.run();
      const onBoard = run
        .board()
        .flatMap((row, y) =>
          row.split('').flatMap((s, x) => (symbols.includes(s) ? [`${x},${y}`] : [])),
        );
      expect(env.tilesOf(channel)).toEqual(onBoard);
      if (run.status === 'playing') {
        const legal = (run.legalActions() as Move[]).filter(({ type }) => !LEFT_OUT.has(type));
        const expected = [...legal.map(formatAction), ...(run.mode.realTime ? ['wait'] : [])];
        expect(new Set(env.allowed())).toEqual(new Set(expected));
      }
      env.step(pick(dice, env.allowed()));
    }
    expect(resumeRun(findGame(game), toReplay(env.run())).hash()).toBe(env.run().hash());
  });
});

test('two lawns that look the same give the same record, wherever their mines are', () => {
  const [one, other] = ['*...\n....\n...*', '..*.\n....\n*...'].map((board) => {
    const env = open({ game: 'zapador', options: { board } });
    expect(env.step('open 1 0').reward).toBe(1);
    return env.record;
  });
  expect(one).toEqual(other);
});

test('Zapador gives 1 for each safe tile, and nothing for a mine', () => {
  const env = open({ game: 'zapador', options: { board: '...*.' } });
  expect(env.step('open 0 0')).toEqual({ reward: 3, terminated: 0, truncated: 0 });
  expect(env.step('open 3 0')).toEqual({ reward: 0, terminated: 1, truncated: 0 });
  expect(env.tilesOf('burst')).toEqual(['3,0']);
});

test('Block Puzzle gives 1 for a piece, besides the points of K5', () => {
  const env = open({ game: 'block-puzzle', options: { board: '..\n..', pieces: ['#', '#', '#'] } });
  const rewards = ['place 0 0', 'place 0 0', 'place 1 0'].map((each) => env.step(each).reward);
  expect(rewards).toEqual([1, 0, 21]);
});

test('Bombardero gives 1 for a wall and 10 for a monster', () => {
  const board = ['#####', '#P.M#', '#.###', '#####'].join('\n');
  const env = open({ game: 'bombardero', options: { board } });
  const actions = ['bomb', 'move down', ...Array<string>(12).fill('wait')];
  // The bomb shuts the monster in, and breaks the one wall that is not border.
  expect(actions.map((each) => env.step(each).reward).filter(Boolean)).toEqual([11]);
});

test('a step of Lumbricina is one tile, from the first', () => {
  const env = open({ game: 'lumbricina' });
  const heads = ['wait', 'move up', 'wait'].map((action) => {
    env.step(action);
    return env.tilesOf('head')[0];
  });
  expect(heads).toEqual(['9,7', '9,6', '9,5']);
});

test('a cleared level leads straight to the next, and the step after a cut begins anew', () => {
  const env = open({ game: 'lumbricina', maxSteps: 2, options: { board: '..b....' } });
  expect(env.step('wait')).toEqual({ reward: 500, terminated: 0, truncated: 0 });
  expect([env.run().level, env.run().status]).toEqual([2, 'playing']);
  expect(env.step('wait').truncated).toBe(1);
  expect(env.step('wait')).toEqual({ reward: 0, terminated: 0, truncated: 0 });
  expect(env.run().tick).toBe(0);
  expect(env.run().setup.seed).not.toBe(1);
});
