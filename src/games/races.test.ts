import { expect, test } from 'vitest';
import { leadOf, type Position } from '../engine/contract/race.ts';
import { startRun } from '../engine/run/run.ts';
import { findGame } from './index.ts';
import { botPlays, gamesInFolders, play } from './testing.ts';

const games = await gamesInFolders();
const judgeOf = async (id: string) => (await findGame(id).load.judge!())!;

test('R2: Block Puzzle and Lumbricina’s marathon race for score, and the others to finish', async () => {
  const judges = await Promise.all(
    games.map(async ({ id, load }) => ({ id, ...(await load.judge!())! })),
  );
  const forScore = judges.filter(({ goal }) => goal !== 'finish');
  expect(forScore.map(({ id, goal, mode }) => [id, goal, mode])).toEqual([
    ['block-puzzle', 'score', undefined],
    ['lumbricina', 'score', 'marathon'],
  ]);
});

test.each(games)(
  'R2: in $id progress rises from 0, and a finished level meets its target',
  async (game) => {
    const judge = (await game.load.judge!())!;
    const run = startRun(game, { seed: 1 });
    const start = run.look();
    expect(judge.progress(start, start)).toBe(0);
    const hasEnough = () => judge.goal === 'score' && run.score > 0;
    await botPlays(run, 'best', () => run.status !== 'playing' || hasEnough());
    expect(judge.progress(run.look(), start)).toBeGreaterThanOrEqual(judge.target?.(start) ?? 1);
  },
);

test.each([
  ['zapador', '.*.\n...', 'mark 1 0; open 0 0; open 2 1', 2, 5],
  ['almacenero', '#######\n#@$.  #\n#  $. #\n#######', 'move right', 1, 2],
  ['gloton', '#######\n#P..#.#\n#######', 'move right; wait 100', 2, 3],
])('R2: progress in %s counts what was done', async (id, board, script, progress, target) => {
  const judge = await judgeOf(id);
  const run = startRun(findGame(id), { board });
  const start = run.look();
  expect(judge.progress(play(run, script).look(), start)).toBe(progress);
  expect(judge.target!(start)).toBe(target);
});

test('R1: Zapador’s opening deals every racer the same board, and is never a given mine', async () => {
  const judge = await judgeOf('zapador');
  const start = (options: object) => startRun(findGame('zapador'), options);
  const [one, other] = [start({ seed: 5 }), play(start({ seed: 5 }), 'wait 70')];
  for (const run of [one, other]) run.act(judge.opening!(run.look())!);
  expect(one.look().detail).toMatchObject({ safeStart: null });
  expect(one.observe().board).toEqual(other.observe().board);
  expect(judge.opening!(start({ board: '...\n.*.\n...' }).look())).toBeUndefined();
  expect(judge.opening!(start({ daily: '2025-06-14' }).look())).toBeUndefined();
});

test('R2: those who finish rank by time, and the rest behind them by progress', () => {
  const at = (hasFinished: boolean, ticks: number, progress: number, level = 1): Position => ({
    level,
    hasFinished,
    ticks,
    progress,
  });
  expect(leadOf('finish', at(true, 300, 5), at(true, 420, 9))).toEqual({
    by: 'ticks',
    amount: 120,
  });
  expect(leadOf('finish', at(false, 10, 9), at(true, 420, 5))).toEqual({
    by: 'finish',
    amount: -1,
  });
  expect(leadOf('finish', at(false, 900, 7), at(false, 10, 4))).toEqual({
    by: 'progress',
    amount: 3,
  });
  expect(leadOf('finish', at(false, 900, 0, 3), at(true, 10, 4))).toEqual({
    by: 'levels',
    amount: 2,
  });
  expect(leadOf('score', at(true, 10, 100, 3), at(false, 900, 400))).toEqual({
    by: 'progress',
    amount: -300,
  });
});
