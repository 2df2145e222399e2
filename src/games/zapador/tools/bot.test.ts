import { expect, test } from 'vitest';
import { createDice } from '../../../engine/board/random.ts';
import { autoplay } from '../../../engine/bots/episode.ts';
import type { Skill } from '../../../engine/contract/game.ts';
import { play } from '../../testing.ts';
import { staged, start } from '../testing/play.ts';
import { createBot } from './bot.ts';

type Sapping = ReturnType<typeof start>;

const botOf = (skill: Skill, seed = 0) => createBot('original', skill, createDice(seed));
const played = (run: Sapping, skill: Skill = 'best') =>
  autoplay(run, botOf(skill, run.setup.seed), () => false);
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed + 1);
const wins = (runs: Sapping[]) => runs.filter((run) => run.status === 'won').length;

test('the best bot wins every fair board', () => {
  expect(wins(seeds(20).map((seed) => played(start({ level: 4, seed }))))).toBe(20);
  expect(played(start({ mode: 'classic', width: 100, height: 100, mines: 3500 })).status).toBe(
    'won',
  );
});

test('it wins about two classic expert games in five, and finishes the others', () => {
  const runs = seeds(250).map((seed) =>
    played(start({ mode: 'classic', level: 3, firstOpen: 'tile', seed })),
  );
  expect(runs.filter((run) => run.status === 'playing')).toEqual([]);
  // Three standard errors under 41 %. The benchmark measures the rate itself.
  expect(wins(runs)).toBeGreaterThan(79);
});

test('in an endgame it wins as many layouts as any way of playing can', () => {
  // One mine in a row of four. An end tile shows whether its neighbour is the mine, and then the
  // opening finds it; a middle tile that shows 1 would leave a toss.
  const boards = ['*...', '.*..', '..*.', '...*'];
  expect(wins(boards.map((board) => played(start({ board }))))).toBe(3);
});

test('it takes a toss that must come before any smaller risk', () => {
  const run = staged(`
    *oo*......
    .oo*...*..
    **o*......
    ooo*..*...
    ****......`);
  const { actions } = botOf('best').decide(run.look(), () => [])!;
  expect(actions).toEqual([{ type: 'open', x: 0, y: expect.toBeOneOf([0, 1]) }]);
});

test('it takes over from a player, wrong marks and all', () => {
  const run = play(start({ level: 2, seed: 3 }), 'open 7 7');
  for (let x = 0; x < 15; x++) run.act({ type: 'mark', x, y: 0 });
  expect(played(run).status).toBe('won');
});

test('it forgets what it proved when it is shown another board', () => {
  const bot = botOf('best');
  const runs = [{ level: 2, seed: 1 }, { level: 2, seed: 2 }, { level: 1 }].map(start);
  expect(wins(runs.map((run) => autoplay(run, bot, () => false)))).toBe(3);
});

test('a casual player guesses where its numbers look kindest', () => {
  const run = staged('*..*..\n.o..o.\n*.*...');
  const { actions } = botOf('casual').decide(run.look(), () => [])!;
  expect(actions).toEqual([
    { type: 'open', x: expect.toBeOneOf([3, 4, 5]), y: expect.any(Number) },
  ]);
  expect(played(start({ level: 4, deal: 'random' }), 'casual').status).toBe('lost');
});

test('it gives up where there are only mines', () => {
  expect(played(start({ board: '**' })).status).toBe('playing');
});

test('a casual player is slower than a good one, and slips more', () => {
  const [casual, good] = (['casual', 'good'] as const).map((skill) =>
    seeds(40).map((seed) => played(start({ level: 3, seed }), skill)),
  ) as [Sapping[], Sapping[]];
  const paceOf = (run: Sapping) => run.tick / run.look().detail.clicks;
  expect(Math.min(...casual.map(paceOf))).toBeGreaterThan(Math.max(...good.map(paceOf)));
  expect(Math.min(...good.map(paceOf))).toBeGreaterThan(25);
  expect(wins(casual)).toBeLessThan(wins(good));
  expect(wins(casual)).toBeGreaterThan(20);
});
