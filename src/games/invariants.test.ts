import { expect, test } from 'vitest';
import { createDice, pick } from '../engine/board/random.ts';
import { modesOf } from '../engine/contract/ruleset.ts';
import { toReplay } from '../engine/run/replay.ts';
import { startRun } from '../engine/run/run.ts';
import { between, checksOf, gamesInFolders, partsInFolders, playAtRandom } from './testing.ts';

const GAMES = [...(await gamesInFolders()), ...(await partsInFolders())];
// For a long run: RECUADRO_ACTIONS=1000000 npx vitest run invariants
const ACTIONS = Number(process.env.RECUADRO_ACTIONS ?? 2000);
const ACTIONS_PER_RUN = 1000;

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
  async (game) => {
    const own = (await checksOf(game.id, Object.keys(modesOf(game))[0])).invariants;
    expect(Object.keys(own)).not.toEqual([]);
    const invariants = Object.entries({ ...OF_ALL_GAMES, ...own });
    const dice = createDice(1);
    let taken = 0;
    for (let seed = 0; taken < ACTIONS; seed++) {
      const mode = pick(dice, Object.keys(modesOf(game)));
      const run = startRun(game, { seed, mode, level: 1 + (seed % modesOf(game)[mode].levels) });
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
