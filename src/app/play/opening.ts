import type { Game } from '../../engine/contract.ts';
import { startRun } from '../../engine/run.ts';
import { optionsFromText, optionsOf } from '../../engine/setup.ts';
import { isFinished } from '../../engine/state.ts';
import { addressOf, go } from '../routes.ts';
import {
  copyToHistory,
  loadSave,
  newTicket,
  randomSeed,
  writeSave,
  type Playthrough,
} from '../storage/saves.ts';
import { sceneIn } from '../workshop/origin.ts';

export interface Opening extends Playthrough {
  readonly isNew: boolean;
}

/** What an address of play may carry besides the game's options. */
const NOTES = ['run', 'from', 'beat', 'fresh'];

/**
 * The run that an address of play means: one of the history (`run`); else the save, if the address
 * asks for nothing or for just that game; else a new one.
 */
export async function openRun(game: Game, params: URLSearchParams): Promise<Opening> {
  const recorded = params.get('run');
  if (recorded !== null) {
    // The record of a run that has become the save is out of date.
    const current = loadSave(game);
    if (current?.ticket.id === recorded) return { ...current, isNew: false };
    const { reopenRun } = await import('../storage/history.ts');
    const reopened = await reopenRun(game, recorded);
    // Its address is about to lose the `run`, so a reload must find it as the save.
    if (reopened && !isFinished(reopened.run)) writeSave(reopened);
    if (reopened) return { ...reopened, isNew: false };
  }

  const given = optionsFromText(
    game,
    [...params].filter(([name]) => !NOTES.includes(name)),
  );
  const run = startRun(game, given.daily === undefined ? { seed: randomSeed(), ...given } : given);
  const saved = loadSave(game);
  const isSameGame = JSON.stringify(saved?.run.setup) === JSON.stringify(run.setup);
  const meansSave = !params.has('fresh') && (isSameGame || params.size === 0);
  if (saved && meansSave) return { ...saved, isNew: false };
  // The new run may first be saved as the tab closes, too late for the database.
  if (saved) copyToHistory(saved);

  const beat = Number(params.get('beat'));
  const from = params.get('from') ?? undefined;
  const ticket = newTicket({
    from,
    beat: Number.isSafeInteger(beat) && beat > 0 ? beat : undefined,
  });
  const sceneId = sceneIn(from);
  if (sceneId === undefined) return { ticket, run, isNew: true };
  const { findScene, stageScene } = await import('../workshop/staging.ts');
  return { ticket, run: stageScene(game, await findScene(game, sceneId)), isNew: true };
}

/** The address at which a reload finds this run again. */
export function addressOfRun(screen: string, { ticket, run }: Playthrough, id?: string): string {
  const { from, beat } = ticket;
  const { rules, ...options } = optionsOf(run.setup);
  const olderRules = rules === run.game.rules.length ? undefined : rules;
  return addressOf(run.game.id, screen, { ...options, rules: olderRules, from, beat, run: id });
}

/** Makes a run the game's save and opens it, paused: to go on with it, or to take it over. */
export function goOnWith(playthrough: Playthrough): void {
  writeSave(playthrough);
  go(addressOf(playthrough.run.game.id, 'paused'));
}
