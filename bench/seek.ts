// How long a seek takes in a replay of some ten minutes, in each game. Drawing is not timed.
import { createDice, pick, randomBelow } from '../src/engine/board/random.ts';
import { autoplay } from '../src/engine/bots/episode.ts';
import type { Bot, Options } from '../src/engine/contract/game.ts';
import { TICKS_PER_SECOND } from '../src/engine/limits.ts';
import { finish } from '../src/engine/run/playback.ts';
import { type Run, startRun } from '../src/engine/run/run.ts';
import { Timeline } from '../src/engine/run/timeline.ts';
import { findGame } from '../src/games/index.ts';
import { median, printMachine, printTable, timed } from './lib/report.ts';

const TEN_MINUTES = 600 * TICKS_PER_SECOND;
const SEEKS = 300;
const SLOWEST_MS = 50;
const TICKS_PER_ACTION = 20;

/** The bot's game, up to ten minutes. Where nothing moves by itself, it thinks before each move. */
async function byBot(id: string, options: Options, thought: number = 0): Promise<Run> {
  const run = startRun(findGame(id), { seed: 1, ...options });
  const bot = (await run.game.load.bot!()).createBot(
    run.setup.mode,
    'best',
    createDice(1),
    run.ruleset.laws,
  );
  const thinker: Bot = {
    decide(sight, legalActions) {
      const decision = bot.decide(sight, legalActions);
      return decision && { ...decision, wait: Math.max(decision.wait, thought) };
    },
  };
  return autoplay(run, thinker, () => run.tick >= TEN_MINUTES);
}

/** The largest board, with a hundred enemies, and the player walled off so that he lasts. */
function inCrowd(id: string, player: string, enemy: string): Run {
  const symbolAt = (x: number, y: number): string => {
    if (x % 99 === 0 || y % 99 === 0 || y === 2 || (x % 2 === 0 && y % 2 === 0)) return '#';
    if (x === 1 && y === 1) return player;
    return x % 10 === 5 && y % 10 === 5 ? enemy : '.';
  };
  const side = Array.from({ length: 100 }, (_, index) => index);
  const board = side.map((y) => side.map((x) => symbolAt(x, y)).join('')).join('\n');
  const run = startRun(findGame(id), { board });
  const dice = createDice(1);
  while (run.status === 'playing' && run.tick < TEN_MINUTES) {
    run.act({ type: 'move', dir: pick(dice, ['left', 'right'] as const) });
    run.advance(TICKS_PER_ACTION);
  }
  return run;
}

const LARGEST_FIELD = { mode: 'classic', width: 100, height: 100, mines: 1500 };

const REPLAYS: readonly (readonly [string, () => Run | Promise<Run>])[] = [
  ['lumbricina', () => byBot('lumbricina', {})],
  ['block-puzzle', () => byBot('block-puzzle', { mode: 'tray' }, 50)],
  ['zapador, 100×100', () => byBot('zapador', LARGEST_FIELD, 50)],
  ['burbujas, calm', () => byBot('burbujas', { mode: 'calm' }, 200)],
  ['bombardero, 100×100', () => inCrowd('bombardero', 'P', 'M')],
  ['gloton, 100×100', () => inCrowd('gloton', 'P', 'G')],
  ['almacenero', () => byBot('almacenero', {}, 160)],
  ['caputxeta', () => byBot('caputxeta', {})],
];

function measure(played: Run): { minutes: number; opening: number; seeks: number[] } {
  let timeline!: Timeline;
  const opening = timed(() => (timeline = finish(Timeline.of(played))));
  const dice = createDice(1);
  // The first seek goes nearly to the end: the worst case, were anything left to be worked out.
  const beats = Array.from({ length: SEEKS }, () => randomBelow(dice, timeline.length));
  const seeks = [timeline.length - 1, ...beats].map((beat) =>
    timed(() => timeline.seek(beat).run.look()),
  );
  return { minutes: (10 * timeline.length) / TEN_MINUTES, opening, seeks };
}

printMachine();
const rows = [];
let slowest = 0;
for (const [name, play] of REPLAYS) {
  const { minutes, opening, seeks } = measure(await play());
  const worst = Math.max(...seeks);
  slowest = Math.max(slowest, worst);
  const times = [opening, seeks[0]!, median(seeks), worst];
  rows.push([name, minutes.toFixed(1), ...times.map((ms) => ms.toFixed(2))]);
}
printTable(['replay', 'minutes', 'opening, ms', 'first seek', 'median', 'slowest'], rows);
console.log(`Every seek under ${SLOWEST_MS} ms: ${slowest < SLOWEST_MS ? 'yes' : 'no'}`);
if (slowest >= SLOWEST_MS) process.exitCode = 1;
