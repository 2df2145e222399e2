import { optionsOfLevel } from '../../engine/contract/adventure.ts';
import { rulesetOf } from '../../engine/contract/ruleset.ts';
import * as v from 'valibot';
import type { Game } from '../../engine/contract/game.ts';
import { isFinished } from '../../engine/contract/state.ts';
import { openingOf } from '../../engine/run/replay.ts';
import { startRun } from '../../engine/run/run.ts';
import { olderRulesOf, optionsFromText, optionsOf } from '../../engine/run/setup.ts';
import { partIdOfGame } from '../shell/parts.ts';
import { addressOf, go, rename, sceneIn } from '../shell/routes.ts';
import { giveWay } from '../shell/slices.ts';
import {
  copyToHistory,
  type LoadedSave,
  loadSave,
  newRunInfo,
  openSave,
  type Playthrough,
  randomSeed,
  type RunInfo,
  RunInfoSchema,
  writeSave,
} from '../storage/saves.ts';

export interface Opening extends Playthrough {
  readonly isNew: boolean;
}

/** What an address of play may carry besides the game's options. */
const NOTES = ['run', 'from', 'beat', 'ghost', 'fresh', 'chosen', 'known'];

/**
 * The run that an address of play means: one of the history (`run`); else the one that this entry
 * of the tab's history has shown before (`state`); else an unfinished one of just that game; else
 * a new one.
 */
export async function openRun(
  game: Game,
  params: URLSearchParams,
  state?: unknown,
): Promise<Opening> {
  const saved = loadSave(game);
  const recorded = await findRecorded(game, params.get('run'), saved);
  if (recorded) return { ...recorded, isNew: false };

  const shown = v.is(RunInfoSchema, state) ? state : undefined;
  const asked = startAsked(game, params, shown ?? runInfoFor(params));
  const begun = shown
    ? await findShown(game, shown, saved)
    : await findUnfinished(asked, params, saved);
  // Another run may first be saved as the tab closes, too late for the database.
  if (saved && saved.ticket !== begun?.info) copyToHistory(game, saved);
  if (begun) return { ...begun, isNew: false };

  const sceneId = sceneIn(asked.info.from);
  if (sceneId === undefined) return { ...asked, isNew: true };
  const { findScene, stageScene } = await import('../test-panel/staging.ts');
  return { ...asked, run: stageScene(game, await findScene(game, sceneId)), isNew: true };
}

function runInfoFor(params: URLSearchParams): RunInfo {
  const beat = Number(params.get('beat'));
  return newRunInfo({
    from: params.get('from') ?? undefined,
    beat: Number.isSafeInteger(beat) && beat > 0 ? beat : undefined,
    ghost: params.get('ghost') ?? undefined,
    isChosen: params.has('seed') || params.has('chosen') || undefined,
    isKnown: params.has('known') || undefined,
  });
}

function startAsked(game: Game, params: URLSearchParams, info: RunInfo): Playthrough {
  const given = optionsFromText(
    game,
    [...params].filter(([name]) => !NOTES.includes(name)),
  );
  // V1: an adventure's level has its own seed.
  const seed = rulesetOf(game).starMarks ? optionsOfLevel(given.level ?? 1).seed : randomSeed();
  const run = startRun(game, given.daily === undefined ? { seed, ...given } : given);
  if (info.isKnown) run.act({ type: 'assist', reason: 'hint' });
  return { info, run };
}

async function findRecorded(
  game: Game,
  id: string | null,
  saved?: LoadedSave,
): Promise<Playthrough | undefined> {
  if (id === null) return undefined;
  // The record of a run that has become the save is out of date.
  if (saved?.ticket.id === id) return openSave(game, saved);
  const { reopenRun } = await import('../storage/reopening.ts');
  const reopened = await reopenRun(game, id);
  if (reopened && !isFinished(reopened.run)) writeSave(reopened);
  return reopened;
}

async function findShown(
  game: Game,
  info: RunInfo,
  saved?: LoadedSave,
): Promise<Playthrough | undefined> {
  if (saved?.ticket.id === info.id) return openSave(game, saved);
  const { reopenById } = await import('../storage/reopening.ts');
  return reopenById(game, info);
}

async function findUnfinished(
  asked: Playthrough,
  params: URLSearchParams,
  saved?: LoadedSave,
): Promise<Playthrough | undefined> {
  if (params.has('fresh')) return undefined;
  if (saved && (params.size === 0 || isSameGame(saved, asked))) {
    return openSave(asked.run.game, saved);
  }
  // A seed that has just been drawn has no past.
  if (!params.has('seed') && !params.has('daily')) return undefined;
  const { reopenLike } = await import('../storage/reopening.ts');
  return reopenLike(asked);
}

function isSameGame(saved: LoadedSave, { info, run }: Playthrough): boolean {
  const { setup } = saved.run ?? openingOf(run.game, saved.replay);
  const hasSameOrigin = saved.ticket.from === info.from && saved.ticket.ghost === info.ghost;
  return hasSameOrigin && JSON.stringify(setup) === JSON.stringify(run.setup);
}

/** Lets Back and reload find this very run. A copy of the address gives its set-up and seed. */
export function showInAddress(screen: string, { info, run }: Playthrough, id?: string): void {
  const { from, beat, ghost } = info;
  const options = optionsOf(run.setup);
  const rules = olderRulesOf(run.game, run.setup);
  const params = { ...options, rules, from, beat, ghost, run: id };
  rename(addressOf(partIdOfGame(run.game), screen, params), info);
}

/** Makes a run that was taken over the game's save, and opens it paused. */
export async function goOnWith({ info, run }: Playthrough): Promise<void> {
  writeSave({ info: { ...info, isChosen: true }, run });
  // Writing a long run and reading it back would together hold the page.
  await giveWay();
  go(addressOf(partIdOfGame(run.game), 'paused'));
}
