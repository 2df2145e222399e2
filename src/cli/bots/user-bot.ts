import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Dice, randomBelow } from '../../engine/board/random.ts';
import type { LegalAction, Observation } from '../../engine/contract/game.ts';
import { RecuadroError } from '../../engine/errors.ts';
import { codeOf, Failure, reasonOf } from '../../server/failure.ts';
import type { CheckedEpisode } from '../../tournament/episode.ts';
import { isTimed } from '../../tournament/play.ts';
import type { Stopwatch } from './watchdog.ts';

const RANDOM_STEPS = 0x1_0000_0000;

/** How Node says that it cannot read this TypeScript by itself. */
const NEEDS_TSX = [
  'ERR_UNKNOWN_FILE_EXTENSION',
  'ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX',
  'ERR_UNSUPPORTED_NODE_MODULES_TYPE_STRIPPING',
];

/** What a bot may keep and draw on. It is new for each game. */
interface Kept {
  readonly memory: Record<string, unknown>;
  readonly random: () => number;
  /** The one that it plays: 0, but in a match. */
  readonly seat: number;
}

type UserBot = (observation: Observation, legalActions: LegalAction[], kept: Kept) => unknown;

let loaded: Promise<UserBot> | undefined;

/** The default export of the user's module. A thread only ever has one. */
export function loadUserBot(path: string): Promise<UserBot> {
  loaded ??= load(path);
  return loaded;
}

export async function playUserBot(
  episode: CheckedEpisode,
  bot: UserBot,
  seat: number,
  dice: Dice,
  watch: Stopwatch,
): Promise<void> {
  const { run } = episode;
  const kept = { memory: {}, random: () => randomBelow(dice, RANDOM_STEPS) / RANDOM_STEPS, seat };
  try {
    for (const _ of episode.turns()) {
      watch.start(run);
      const answer = (await bot(run.observe(), run.legalActions(seat), kept)) ?? null;
      watch.stop();
      // Where nothing moves by itself, a bot that does nothing has given up.
      if (answer === null && !run.mode.realTime) return;
      if (isTimed(answer)) {
        episode.noteUnknownFields(answer, ['action', 'ticks'], "the bot's { action, ticks }");
        stepIn(episode, seat, answer.action, answer.ticks);
      } else {
        stepIn(episode, seat, answer);
      }
    }
  } catch (error) {
    const message = `The bot failed on seed ${run.setup.seed} at tick ${run.tick}: ${explain(error)}`;
    throw new Failure('bot-failed', message);
  }
}

function stepIn(episode: CheckedEpisode, seat: number, action: unknown, ticks?: unknown): void {
  if (!episode.isMatch) return void episode.step(action, ticks);
  const length = episode.run.seatCount;
  const actions = Array.from({ length }, (_, each) => (each === seat ? action : null));
  episode.stepSeats(actions, ticks);
}

/** The user's own error comes with the lines of its stack that lie in the user's code. */
function explain(error: unknown): string {
  if (error instanceof RecuadroError || !(error instanceof Error)) return reasonOf(error);
  return (error.stack ?? error.message).replace(/\n\s+at (async )?playUserBot[^]*/, '');
}

async function load(path: string): Promise<UserBot> {
  if (!existsSync(path)) throw new Failure('invalid-bot', `There is no bot at ${path}`);
  let exported: unknown;
  try {
    exported = ((await importModule(path)) as { default?: unknown }).default;
  } catch (error) {
    throw new Failure('invalid-bot', `${path} cannot be loaded: ${reasonOf(error)}`);
  }
  // A module compiled to CommonJS has its default export one step further in.
  const bot = (exported as { default?: unknown } | null | undefined)?.default ?? exported;
  if (typeof bot === 'function') return bot as UserBot;
  const message = `${path} must have a function (observation, legalActions) as its default export`;
  throw new Failure('invalid-bot', message);
}

async function importModule(path: string): Promise<unknown> {
  const { href } = pathToFileURL(path);
  try {
    return await import(href);
  } catch (error) {
    if (!NEEDS_TSX.includes(codeOf(error)) || !/\.[cm]?tsx?$/.test(path)) throw error;
    const tsx = (await import(findTsx(path))) as Tsx;
    return tsx.tsImport(href, import.meta.url);
  }
}

interface Tsx {
  tsImport(specifier: string, parent: string): Promise<unknown>;
}

function findTsx(botPath: string): string {
  for (const place of [botPath, join(process.cwd(), 'package.json'), import.meta.url]) {
    try {
      // Only `require` can search from another place, but the build that it finds cannot load modules.
      const forRequire = createRequire(place).resolve('tsx/esm/api');
      return pathToFileURL(forRequire.replace(/\.cjs$/, '.mjs')).href;
    } catch (error) {
      if (codeOf(error) !== 'MODULE_NOT_FOUND') throw error;
    }
  }
  throw new Error(
    `Node ${process.versions.node} cannot read this TypeScript. Run "npm install tsx" beside it, or compile it to JavaScript`,
  );
}
