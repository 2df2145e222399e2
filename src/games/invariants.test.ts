import { expect, test } from 'vitest';
import { createDice, pick } from '../engine/random.ts';
import { toReplay } from '../engine/replay.ts';
import { startRun } from '../engine/run.ts';
import { GAMES } from './index.ts';
import { playAtRandom } from './testing.ts';

// For a long run: RECUADRO_ACTIONS=1000000 npx vitest run invariants
const ACTIONS = Number(process.env.RECUADRO_ACTIONS ?? 2000);
const ACTIONS_PER_RUN = 1000;

function count({ board }, symbols: string) {
  let found = 0;
  for (const row of board) for (const symbol of row) if (symbols.includes(symbol)) found++;
  return found;
}

const columnsOf = ({ board }) =>
  Array.from(board[0], (_, x) => board.map((row) => row[x]).join(''));
const between = (value, least, most) => value >= least && value <= most;

/** What must hold after any action, given the observation then and the one before. */
const INVARIANTS = {
  lumbricina: {
    'L4: the worm never overlaps itself': (now) => count(now, 'H*') === now.stats.length,
    'L5: one red pill': (now) => count(now, 'r') === 1,
    'L6: a bonus pill just while it has steps': (now) =>
      count(now, 'bgvykwo') === Math.sign(now.stats.bonusSteps) && now.stats.bonusSteps <= 50,
    'L8: speed from 3 to 20': (now) => between(now.stats.speed, 3, 20),
  },
  'block-puzzle': {
    'K4: no full line stays': (now) =>
      [...now.board, ...columnsOf(now)].every((line) => line.includes('.')),
    'K5: points come only with lines': (now, before) =>
      Math.sign(now.score - before.score) === Math.sign(now.stats.lines - before.stats.lines),
  },
  zapador: {
    'Z5: marks are counted': (now) =>
      now.status !== 'playing' || count(now, 'F') === now.stats.marks,
    'Z6: mines show only once it is over': (now) =>
      count(now, '*') === (now.status === 'playing' ? 0 : now.stats.mines),
    'Z9: only a win scores': (now) => now.status === 'won' || now.score === 0,
  },
  burbujas: {
    'U4: bubbles hang from the top': (now) =>
      columnsOf(now).every((column) => !/\.[^.]/.test(column)),
    'U8: bubbles are counted, and a level in play has some': (now) =>
      count(now, 'rbgyvRBGYV') === now.stats.bubbles &&
      (now.status !== 'playing' || now.stats.bubbles > 0),
  },
  bombardero: {
    'B2: one bomber': (now) => count(now, 'P') === 1,
    'B3: monsters are never born': (now, before) =>
      now.level > before.level || now.stats.monsters <= before.stats.monsters,
    'B5: the border never breaks': (now) =>
      [now.board, columnsOf(now)].every((lines) => /^[#EP]+$/.test(lines[0] + lines.at(-1))),
    'B7: the stock is never negative': (now) => now.stats.bombs >= 0,
    'B9: no passage while a monster lives': (now) =>
      now.stats.monsters === 0 || count(now, 'E') === 0,
  },
  gloton: {
    'G2: one eater, and no walker in a wall': (now, before) =>
      count(now, 'P') === 1 && (now.level > before.level || count(now, '#') === count(before, '#')),
    'G3: four ghosts at most': (now) => count(now, 'Gg') <= 4,
    'G7: eaten food stays eaten': (now, before) =>
      now.level > before.level || now.stats.food <= before.stats.food,
    'G7: lost with the last life': (now) => (now.stats.lives === 0) === (now.status === 'lost'),
  },
  almacenero: {
    'S1: boxes are neither made nor lost': (now, before) =>
      now.level > before.level || now.detail.boxes.length === before.detail.boxes.length,
    'S2: one porter, and no two boxes on a tile': (now) =>
      count(now, '@+') === 1 && (now.status === 'lost' || count(now, '$*') === now.stats.boxes),
    'S7: a push is a step too': (now) => now.stats.pushes <= now.stats.steps,
  },
  caputxeta: {
    'C2: one Caputxeta, and no walker in a tree': (now, before) =>
      count(now, 'C') === 1 && (now.level > before.level || count(now, '#') === count(before, '#')),
    'C4: five fruits at most, and lives to 9': (now) =>
      count(now, '1234') <= 5 && between(now.stats.lives, 0, 9),
    'C5: lost with the last life': (now) => (now.stats.lives === 0) === (now.status === 'lost'),
    'C6: in play she is short of the target': (now) =>
      now.status !== 'playing' || now.stats.levelPoints < now.stats.target,
  },
};

const OF_ALL_GAMES = {
  'A1: the tick never goes back': (now, before) => now.tick >= before.tick,
  'A1: the score is a whole number within its limits': (now) =>
    Number.isInteger(now.score) && between(now.score, 0, 1e15),
  'A1: a cause just when lost': (now) => (now.cause !== undefined) === (now.status === 'lost'),
  'A3: assisted is for good': (now, before) => now.assisted || !before.assisted,
};

test.each(GAMES)(
  `$id keeps its invariants through ${ACTIONS} random actions`,
  { timeout: 60 * ACTIONS },
  (game) => {
    const invariants = Object.entries({ ...OF_ALL_GAMES, ...INVARIANTS[game.id] });
    const dice = createDice(1);
    let taken = 0;
    for (let seed = 0; taken < ACTIONS; seed++) {
      const mode = pick(dice, Object.keys(game.modes));
      const run = startRun(game, { seed, mode, level: 1 + (seed % game.modes[mode].levels) });
      let before = run.observe();
      for (let step = 0; step < ACTIONS_PER_RUN && taken < ACTIONS; step++) {
        if (playAtRandom(run, dice)) taken++;
        else if (run.status !== 'playing') break;
        const now = run.observe();
        const broken = invariants.find(([, holds]) => !holds(now, before));
        if (broken)
          expect.fail(`${broken[0]}, in ${JSON.stringify(toReplay(run))}\n${now.board.join('\n')}`);
        before = now;
      }
    }
    expect(taken).toBe(ACTIONS);
  },
);
