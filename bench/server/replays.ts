import { createDice, pick, randomBelow } from '../../src/engine/board/random.ts';
import { autoplay } from '../../src/engine/bots/episode.ts';
import type { Game } from '../../src/engine/contract/game.ts';
import { modesOf, rulesetOf } from '../../src/engine/contract/ruleset.ts';
import { type Replay, resumeRun, toReplay } from '../../src/engine/run/replay.ts';
import { type Run, startRun } from '../../src/engine/run/run.ts';
import { findGame, GAMES } from '../../src/games/index.ts';

const ONE_MINUTE = 6000;
const LONGEST_ENDING = 30_000;

/**
 * Distinct finished runs, of every real-time game in turn. Each is a minute of our bot's play,
 * then a few random moves, then as long as it takes to lose.
 */
export async function oneMinuteReplays(count: number): Promise<Replay[]> {
  const games = GAMES.map(({ id }) => findGame(id)).filter(
    (game) => modesOf(game).original!.realTime,
  );
  const openings = await Promise.all(games.map(firstMinute));
  const replays = new Map<string, Replay>();
  for (let seed = 0; replays.size < count; seed++) {
    const run = endAtRandom(openings[seed % openings.length]!.clone(), seed);
    if (run.status === 'lost') replays.set(JSON.stringify(toReplay(run)), toReplay(run));
  }
  return [...replays.values()];
}

async function firstMinute(game: Game): Promise<Run> {
  const maker = await game.load.bot!();
  for (let seed = 0; ; seed++) {
    const bot = maker.createBot('original', 'good', createDice(seed), rulesetOf(game).laws);
    const run = autoplay(startRun(game, { seed }), bot, ({ tick }) => tick >= ONE_MINUTE);
    if (run.status !== 'playing' || run.score === 0) continue;
    // Without its mark, the bot's run passes for a person's.
    const replay = toReplay(run);
    const actions = replay.actions.filter(([, text]) => !text.startsWith('assist'));
    return resumeRun(game, { ...replay, actions });
  }
}

function endAtRandom(run: Run, seed: number): Run {
  const dice = createDice(seed);
  for (let moves = 0; moves < 3; moves++) {
    run.advance(randomBelow(dice, 20));
    const legal = run.legalActions();
    if (legal.length > 0) run.act(pick(dice, legal));
  }
  run.advance(LONGEST_ENDING);
  return run;
}
