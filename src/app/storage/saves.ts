import * as v from 'valibot';
import type { Game, Kit } from '../../engine/contract.ts';
import { readReplay, resumeRun, toReplay } from '../../engine/replay.ts';
import type { Run } from '../../engine/run.ts';
import { readLocal, removeLocal, writeLocal } from './local.ts';

/** What the app knows of a run besides its replay. */
export const TicketSchema = v.object({
  id: v.string(),
  /** A view's own note of where the board came from. */
  from: v.optional(v.string()),
  /** A friend's score to beat. */
  beat: v.optional(v.number()),
});

export type Ticket = v.InferOutput<typeof TicketSchema>;

export const SaveSchema = v.object({
  ticket: TicketSchema,
  replay: v.pipe(v.unknown(), v.transform(readReplay)),
});

export type Save = v.InferOutput<typeof SaveSchema>;

export interface Playthrough<K extends Kit = Kit> {
  readonly ticket: Ticket;
  readonly run: Run<K>;
}

const keyOf = (gameId: string): string => `save.${gameId}`;

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

export function newTicket(notes: Omit<Ticket, 'id'> = {}): Ticket {
  return { ...notes, id: Date.now().toString(36) + randomSeed().toString(36) };
}

/** A game's save, read without the game. */
export function peekSave(gameId: string): Save | undefined {
  return readLocal(keyOf(gameId), (value) => v.parse(SaveSchema, value));
}

export function loadSave<K extends Kit>(game: Game<K>): Playthrough<K> | undefined {
  return readLocal(keyOf(game.id), (value) => {
    const { ticket, replay } = v.parse(SaveSchema, value);
    return { ticket, run: resumeRun(game, replay, { trusted: true }) };
  });
}

export function copyToHistory<K extends Kit>(saved: Playthrough<K>): void {
  void import('./history.ts').then(({ recordRun }) => recordRun(saved));
}

/** Each game has one save. Another run that was there goes to the history, where it can go on. */
export function writeSave<K extends Kit>({ ticket, run }: Playthrough<K>): void {
  const { game } = run;
  const displaced = peekSave(game.id)?.ticket.id === ticket.id ? undefined : loadSave(game);
  if (displaced) copyToHistory(displaced);
  writeLocal(keyOf(game.id), { ticket, replay: toReplay(run) });
}

/** Removes the save, unless it has become another run's or has gone on since. */
export function dropSave<K extends Kit>({ ticket, run }: Playthrough<K>): void {
  const save = peekSave(run.game.id);
  const isSame = save?.ticket.id === ticket.id && save.replay.actions.length === run.actionCount;
  if (isSame) removeLocal(keyOf(run.game.id));
}
