import * as v from 'valibot';
import type { Game, Kit } from '../../engine/contract/game.ts';
import { isFinished } from '../../engine/contract/state.ts';
import { readReplay, resuming, toReplay } from '../../engine/run/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import { partIdOfGame } from '../shell/parts.ts';
import { resumeFromOutside, slice } from '../shell/slices.ts';
import { branchOf, continues } from './branches.ts';
import { readLocal, readText, removeLocal, warnCannotSave, writeLocal } from './local.ts';

/** Who has a seat of a match. */
export const PlayerSchema = v.object({
  name: v.optional(v.string()),
  input: v.variant('kind', [
    v.object({ kind: v.picklist(['keys', 'touch']), index: v.picklist([0, 1, 2, 3]) }),
    v.object({ kind: v.literal('pad'), index: v.number() }),
    v.object({
      kind: v.literal('bot'),
      skill: v.picklist(['casual', 'good', 'best']),
      /** The id of a bot from the editor, which plays in place of ours. */
      kept: v.optional(v.string()),
    }),
  ]),
});

export type Player = v.InferOutput<typeof PlayerSchema>;

/** What the app knows of a run besides its replay. Saves and records store it as `ticket`. */
export const RunInfoSchema = v.object({
  id: v.string(),
  /** A view's own note of where the board came from. */
  from: v.optional(v.string()),
  /** A friend's score to beat. */
  beat: v.optional(v.number()),
  /** The key of the ghost that it races, on the game's shelf. */
  ghost: v.optional(v.string()),
  /** The player asked for this very seed, so starting again keeps it. */
  isChosen: v.optional(v.boolean()),
  /** The player had seen what this seed hides. */
  isKnown: v.optional(v.boolean()),
  /** In a match, by seat. */
  players: v.optional(v.array(PlayerSchema)),
  /** What its board has noted of the play. The view checks it, so that it can spoil no save. */
  notes: v.optional(v.unknown()),
});

export type RunInfo = v.InferOutput<typeof RunInfoSchema>;

export const SaveSchema = v.object({
  ticket: RunInfoSchema,
  replay: v.pipe(v.unknown(), v.transform(readReplay)),
});

export type Save = v.InferOutput<typeof SaveSchema>;

export interface Playthrough<K extends Kit = Kit> {
  readonly info: RunInfo;
  readonly run: Run<K>;
}

/** A save, with its run unless that takes too long to play at once. */
export interface LoadedSave<K extends Kit = Kit> extends Save {
  readonly run?: Run<K>;
}

const keyOf = (gameId: string): string => `save.${gameId}`;

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

export function newRunInfo(notes: Omit<RunInfo, 'id'> = {}): RunInfo {
  return { ...notes, id: Date.now().toString(36) + randomSeed().toString(36) };
}

/** A game's save, read without the game. */
export function peekSave(gameId: string): Save | undefined {
  return readLocal(keyOf(gameId), (value) => v.parse(SaveSchema, value));
}

export function loadSave<K extends Kit>(game: Game<K>): LoadedSave<K> | undefined {
  return readLocal(keyOf(partIdOfGame(game)), (value) => {
    const save = v.parse(SaveSchema, value);
    const first = slice(resuming(game, save.replay, { trusted: true }));
    return first.done ? { ...save, run: first.value } : save;
  });
}

/** A slow save shows its progress, and throws `cancelled` if that is given up. */
export async function openSave<K extends Kit>(
  game: Game<K>,
  { ticket, replay, run }: LoadedSave<K>,
): Promise<Playthrough<K>> {
  return { info: ticket, run: run ?? (await resumeFromOutside(game, replay, { trusted: true })) };
}

export function hasEnded<K extends Kit>({ replay, run }: LoadedSave<K>): boolean {
  return isFinished(run ?? replay.result ?? { status: 'playing' });
}

export function copyToHistory<K extends Kit>(game: Game<K>, saved: LoadedSave<K>): void {
  const { ticket, run } = saved;
  import('./history.ts')
    .then(({ recordRun, recordUnplayed }) =>
      run ? recordRun({ info: ticket, run }) : recordUnplayed(game, saved),
    )
    .catch(warnCannotSave);
}

/** What this tab last stored for each game. Only that may it replace with an earlier moment. */
const lastWritten = new Map<string, string | undefined>();

/** Each game has one save. What else was there goes to the history, where it can go on. */
export function writeSave<K extends Kit>({ info, run }: Playthrough<K>): void {
  const key = keyOf(partIdOfGame(run.game));
  const save = { ticket: info, replay: toReplay(run) };
  const displaced = displacedBy(save, run.game);
  if (displaced) copyToHistory(run.game, displaced);
  writeLocal(key, save);
  lastWritten.set(key, readText(key));
}

/** Another run, or what another tab has made of this one. */
function displacedBy<K extends Kit>(save: Save, game: Game<K>): LoadedSave<K> | undefined {
  const stored = peekSave(partIdOfGame(game));
  if (stored?.ticket.id !== save.ticket.id) return loadSave(game);
  const key = keyOf(partIdOfGame(game));
  const isOurs = readText(key) === lastWritten.get(key);
  if (isOurs || continues(save.replay, stored.replay)) return undefined;
  const other = loadSave(game);
  if (!other || hasEnded(other)) return other;
  return { ...other, ticket: branchOf(other.ticket, stored.replay) };
}

/** Removes the save, unless it has become another run's or has gone on in another way. */
export function dropSave<K extends Kit>({ info, run }: Playthrough<K>): void {
  const save = peekSave(partIdOfGame(run.game));
  const isSpent = save?.ticket.id === info.id && continues(toReplay(run), save.replay);
  if (isSpent) removeLocal(keyOf(partIdOfGame(run.game)));
}
