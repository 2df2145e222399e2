import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Game, Kit } from '../../engine/contract.ts';
import { readReplay, resumeRun, toReplay, type Replay } from '../../engine/replay.ts';
import { isFinished } from '../../engine/state.ts';
import { branchOf, continues, digestOf } from './branches.ts';
import { listEntries, readEntry, writeEntries, type Entry } from './database.ts';
import { dropSave, TicketSchema, type Playthrough, type Ticket } from './saves.ts';

export const RunRecordSchema = v.object({
  id: v.string(),
  ticket: TicketSchema,
  game: v.string(),
  /** When it was recorded, in milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** The replay's options, but for a custom board's text. */
  options: v.record(v.string(), v.unknown()),
  table: v.optional(v.string()),
  assisted: v.boolean(),
  status: v.picklist(['playing', 'cleared', 'won', 'lost']),
  score: v.number(),
  level: v.number(),
  ticks: v.number(),
  /** The ticks on its last level's clock, in a game that has one. */
  clock: v.number(),
  stats: v.record(v.string(), v.unknown()),
  /** Absent until the player has given one. */
  name: v.optional(v.string()),
  /** Set when the practice table was emptied. */
  unlisted: v.optional(v.boolean()),
  /** Its place in the shared table when it was sent. */
  rank: v.optional(v.number()),
  /** Absent unless the player chose to send it to the shared tables. */
  sharing: v.optional(v.picklist(['waiting', 'sent', 'refused'])),
});

/** One run in the history. Score tables and statistics are worked out from these. */
export type RunRecord = v.InferOutput<typeof RunRecordSchema>;

/** Goes up with every change, so that a screen knows to read again. */
export const historyEdition = signal(0);

const runKey = (gameId: string, id: string): string => `run/${gameId}/${id}`;
export const replayKey = (id: string): string => `replay/${id}`;

async function change(entries: readonly Entry[]): Promise<boolean> {
  const isKept = await writeEntries(entries);
  historyEdition.value++;
  return isKept;
}

/** The runs of one game, or of all, oldest first. A damaged record is passed over, and kept. */
export function listRuns(gameId?: string): Promise<RunRecord[]> {
  return recordsUnder(gameId ? runKey(gameId, '') : 'run/');
}

/** The finished records of one ticket, oldest first. See `idOf`. */
function endingsOf(gameId: string, ticketId: string): Promise<RunRecord[]> {
  return recordsUnder(runKey(gameId, `${ticketId}-`));
}

async function recordsUnder(prefix: string): Promise<RunRecord[]> {
  const entries = await listEntries(prefix);
  const records = entries.map(([, value]) => value).filter((each) => v.is(RunRecordSchema, each));
  return records.sort((a, b) => a.at - b.at);
}

async function findRun(gameId: string, id: string): Promise<RunRecord | undefined> {
  const value = await readEntry(runKey(gameId, id));
  return v.is(RunRecordSchema, value) ? value : undefined;
}

export async function replayOf(id: string): Promise<Replay> {
  return readReplay(await readEntry(replayKey(id)));
}

/** Drops an unfinished copy that one tab filed just after another had finished that very run. */
export async function withoutStaleCopies(runs: readonly RunRecord[]): Promise<RunRecord[]> {
  const finished = new Map(runs.filter(isFinished).map(({ id, ticket }) => [ticket.id, id]));
  const isStale = async ({ id }: RunRecord): Promise<boolean> => {
    const ending = finished.get(id);
    return ending !== undefined && continues(await replayOf(ending), await replayOf(id));
  };
  const stale = await Promise.all(runs.map((run) => isStale(run).catch(() => false)));
  return runs.filter((_, index) => !stale[index]);
}

/** A run of the history, played to where it was left. */
export async function reopenRun<K extends Kit>(
  game: Game<K>,
  id: string,
): Promise<Playthrough<K> | undefined> {
  const record = await findRun(game.id, id);
  if (!record) return undefined;
  return { ticket: record.ticket, run: resumeRun(game, await replayOf(id), { trusted: true }) };
}

/** What became of a ticket's run: its unfinished record, or else its latest ending. */
export async function reopenTicket<K extends Kit>(
  game: Game<K>,
  { id }: Ticket,
): Promise<Playthrough<K> | undefined> {
  const record = (await findRun(game.id, id)) ?? (await endingsOf(game.id, id)).at(-1);
  return record && reopenRun(game, record.id);
}

/** The latest run of the same set-up and origin as this one, if it was left unfinished. */
export async function reopenLike<K extends Kit>({
  ticket,
  run,
}: Playthrough<K>): Promise<Playthrough<K> | undefined> {
  const { board, ...options } = toReplay(run).options;
  const wanted = JSON.stringify(options);
  const alike = (await listRuns(run.game.id)).filter(
    (record) => record.ticket.from === ticket.from && JSON.stringify(record.options) === wanted,
  );
  for (const record of alike.reverse()) {
    const replay = await replayOf(record.id).catch(() => undefined);
    if (!replay || replay.options.board !== board) continue;
    return isFinished(record) ? undefined : reopenRun(run.game, record.id).catch(() => undefined);
  }
  return undefined;
}

/**
 * A finished run's id comes from what was played: recording it again changes nothing, and two tabs
 * that finish one save differently both count. An unfinished run has one record, the latest.
 */
export function idOf<K extends Kit>({ ticket, run }: Playthrough<K>): string {
  if (!isFinished(run)) return ticket.id;
  return `${ticket.id}-${digestOf(toReplay(run))}`;
}

export async function recordRun<K extends Kit>(played: Playthrough<K>): Promise<RunRecord> {
  // The run may go on, out of a loss, while this waits for the database.
  const ended = { ticket: played.ticket, run: played.run.clone() };
  const replay = toReplay(ended.run);
  const made = describe(ended, replay);
  const { game, id, ticket } = made;
  const record = (isFinished(made) && (await findRun(game, id))) || made;
  const isKept = await change([
    ...(await branchLeftBy(made, replay)),
    [runKey(game, ticket.id), undefined],
    [replayKey(ticket.id), undefined],
    [runKey(game, id), record],
    [replayKey(id), replay],
  ]);
  if (isKept && isFinished(made)) dropSave(ended);
  return record;
}

/** The run's unfinished record under a name of its own, if it holds play that the replay lacks. */
async function branchLeftBy({ game, ticket }: RunRecord, replay: Replay): Promise<Entry[]> {
  const earlier = await findRun(game, ticket.id);
  const played = earlier && (await replayOf(ticket.id).catch(() => undefined));
  if (!played || continues(replay, played)) return [];
  return asBranch(earlier, played);
}

/** The entries that keep an unfinished run beside another way that it went. */
export function asBranch(record: RunRecord, replay: Replay): Entry[] {
  const ticket = branchOf(record.ticket, replay);
  return [
    [runKey(record.game, ticket.id), { ...record, id: ticket.id, ticket }],
    [replayKey(ticket.id), replay],
  ];
}

function describe<K extends Kit>(played: Playthrough<K>, replay: Replay): RunRecord {
  const { ticket, run } = played;
  const { board: _, ...options } = replay.options;
  const { game, assisted, status, score, level, tick, stats } = run.look();
  const facts = {
    game,
    assisted,
    status,
    score,
    level,
    ticks: tick,
    stats: { ...(stats as object) },
  };
  return {
    id: idOf(played),
    ticket,
    at: Date.now(),
    options,
    table: run.table,
    clock: run.clock,
    ...facts,
  };
}

type Amendment = Pick<RunRecord, 'name' | 'unlisted' | 'sharing' | 'rank'>;

export async function amendRuns(
  records: readonly RunRecord[],
  amendment: Amendment,
): Promise<void> {
  const amend = async (record: RunRecord): Promise<Entry> => {
    const latest = (await findRun(record.game, record.id)) ?? record;
    return [runKey(record.game, record.id), { ...latest, ...amendment }];
  };
  await change(await Promise.all(records.map(amend)));
}
