import { MOST_STARS } from '../../engine/contract/stars.ts';
import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Game, Kit } from '../../engine/contract/game.ts';
import { isFinished, type Status } from '../../engine/contract/state.ts';
import { cleanName } from '../../engine/names.ts';
import { openingOf, readReplay, type Replay, toReplay } from '../../engine/run/replay.ts';
import { partIdOfReplay } from '../shell/parts.ts';
import { branchOf, continues, digestOf } from './branches.ts';
import { type Entry, listEntries, readEntry, writeEntries } from './database.ts';
import { PRACTICE, tableKeyOf } from './high-scores.ts';
import {
  dropSave,
  peekSave,
  type Playthrough,
  type RunInfo,
  RunInfoSchema,
  type Save,
} from './saves.ts';

export const RunRecordSchema = v.object({
  id: v.string(),
  ticket: RunInfoSchema,
  game: v.string(),
  /** When it was recorded, in milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** The replay's options, but for a custom board's text. */
  options: v.record(v.string(), v.unknown()),
  hasBoard: v.optional(v.boolean()),
  table: v.optional(v.string()),
  assisted: v.boolean(),
  status: v.picklist(['playing', 'cleared', 'won', 'lost']),
  score: v.number(),
  level: v.number(),
  ticks: v.number(),
  /** The ticks on its last level's clock, in a game that has one. */
  clock: v.number(),
  stats: v.record(v.string(), v.unknown()),
  /** In a match, by seat. */
  wins: v.optional(v.array(v.number())),
  /** In an adventure: what its rules gave this run. */
  stars: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_STARS))),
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

let lastChange: Promise<unknown> = Promise.resolve();

/** A change reads before it writes, so two at once would undo each other. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = lastChange.then(work, work);
  lastChange = done;
  return done;
}

/** The runs of one game, or of all, oldest first. A damaged record is passed over, and kept. */
export function listRuns(gameId?: string): Promise<RunRecord[]> {
  return recordsUnder(gameId ? runKey(gameId, '') : 'run/');
}

/** The finished records of one run, oldest first. See `idOf`. */
export function endingsOf(gameId: string, runId: string): Promise<RunRecord[]> {
  return recordsUnder(runKey(gameId, `${runId}-`));
}

async function recordsUnder(prefix: string): Promise<RunRecord[]> {
  const entries = await listEntries(prefix);
  const records = entries.map(([, value]) => value).filter((each) => v.is(RunRecordSchema, each));
  return records.sort((a, b) => a.at - b.at);
}

export async function findRun(gameId: string, id: string): Promise<RunRecord | undefined> {
  const value = await readEntry(runKey(gameId, id));
  return v.is(RunRecordSchema, value) ? value : undefined;
}

export async function replayOf(id: string): Promise<Replay> {
  return readReplay(await readEntry(replayKey(id)));
}

/** One game's runs for its history, without the records that later play has put out of date. */
export async function currentRuns(gameId: string): Promise<RunRecord[]> {
  const save = peekSave(gameId);
  const undone = save ? await lossesUndoneIn(save.ticket, save.replay) : [];
  const spent = undone.filter((loss) => !outlives(loss, { status: 'playing' }));
  const outdated = new Set([save?.ticket, ...spent].map((each) => each?.id));
  return withoutStaleCopies((await listRuns(gameId)).filter(({ id }) => !outdated.has(id)));
}

/** Drops an unfinished copy that one tab filed just after another had finished that very run. */
async function withoutStaleCopies(runs: readonly RunRecord[]): Promise<RunRecord[]> {
  const finished = new Map(runs.filter(isFinished).map(({ id, ticket: info }) => [info.id, id]));
  const isStale = async ({ id }: RunRecord): Promise<boolean> => {
    const ending = finished.get(id);
    return ending !== undefined && continues(await replayOf(ending), await replayOf(id));
  };
  const stale = await Promise.all(runs.map((run) => isStale(run).catch(() => false)));
  return runs.filter((_, index) => !stale[index]);
}

/**
 * A finished run's id comes from what was played: recording it again changes nothing, and two tabs
 * that finish one save differently both count. An unfinished run has one record, the latest.
 */
export function idOf<K extends Kit>({ info, run }: Playthrough<K>): string {
  if (!isFinished(run)) return info.id;
  return `${info.id}-${digestOf(toReplay(run))}`;
}

/** Enters a run, in place of its own earlier records. Gives the record that stands for it. */
export function recordRun<K extends Kit>(played: Playthrough<K>): Promise<RunRecord> {
  // The run may go on, out of a loss, while this waits for the database.
  const ended = { info: played.info, run: played.run.clone() };
  return inTurn(() => enter(ended));
}

/**
 * Enters a save that takes too long to play, by what its replay states. That is not believed, so
 * it counts as unfinished until it is opened.
 */
export function recordUnplayed<K extends Kit>(game: Game<K>, save: Save): Promise<unknown> {
  const { ticket, replay } = save;
  const opening = describe({ info: ticket, run: openingOf(game, replay) }, replay);
  const types = typesOf(replay);
  const record: RunRecord = {
    ...opening,
    id: ticket.id,
    status: 'playing',
    assisted: types.some(isHelp),
    score: Number(replay.result?.score) || 0,
    level: opening.level + types.filter((type) => type === 'next').length,
    ticks: replay.tick,
  };
  const entries = entriesOf(record.game, ticket.id, record, replay);
  return inTurn(async () => change([...(await branchLeftBy(record, replay)), ...entries]));
}

/** The type of each of a replay's actions. */
export function typesOf({ actions }: Replay): string[] {
  return actions.map((entry) => String(entry?.[1]).split(' ')[0]!);
}

/** A3: whether an action of this type makes its run assisted. */
export function isHelp(type: string): boolean {
  return type === 'assist' || type === 'undo' || type === 'control';
}

async function enter<K extends Kit>(ended: Playthrough<K>): Promise<RunRecord> {
  const replay = toReplay(ended.run);
  const made = describe(ended, replay);
  const { game, ticket: info } = made;
  const undone = await lossesUndoneIn(info, replay);
  const spent = undone.filter((loss) => !outlives(loss, made));
  const name = undone.findLast((loss) => loss.name !== undefined)?.name;
  const known = isFinished(made)
    ? ((await findRun(game, made.id)) ?? undone.find((loss) => isSameEnding(loss, made)))
    : undefined;
  const record = known ?? (isFinished(made) ? { ...made, name } : made);
  const isKept = await change([
    ...(await branchLeftBy(made, replay)),
    ...[info, ...spent].flatMap(({ id }) => entriesOf(game, id)),
    ...(known ? [] : entriesOf(game, made.id, record, replay)),
  ]);
  if (isKept && isFinished(made)) dropSave(ended);
  return record;
}

/** What stores a run; given no more than its id, what removes it. */
function entriesOf(gameId: string, id: string, record?: RunRecord, replay?: Replay): Entry[] {
  return [
    [runKey(gameId, id), record],
    [replayKey(id), replay],
  ];
}

/** A6: the recorded losses that this replay has gone on from, oldest first. */
async function lossesUndoneIn(info: RunInfo, replay: Replay): Promise<RunRecord[]> {
  const undone: RunRecord[] = [];
  for (const ending of await endingsOf(partIdOfReplay(replay), info.id)) {
    const lost = await replayOf(ending.id).catch(() => undefined);
    const hasGoneOn =
      lost && replay.actions.length > lost.actions.length && continues(replay, lost);
    if (hasGoneOn) undone.push(ending);
  }
  return undone;
}

/** Points made without help keep their place in their table, whatever is undone afterwards. */
function isRankedScore(record: RunRecord): boolean {
  return record.score > 0 && tableKeyOf(record) !== PRACTICE;
}

/** An undone loss also holds its name, and its day of a streak, until the game ends again. */
function outlives(loss: RunRecord, later: { status: Status }): boolean {
  const holdsMore = loss.name !== undefined || loss.options.daily !== undefined;
  return isRankedScore(loss) || (holdsMore && !isFinished(later));
}

/** Whether an ending adds nothing to a loss that stays. */
function isSameEnding(loss: RunRecord, later: RunRecord): boolean {
  return isRankedScore(loss) && later.status === 'lost' && later.score === loss.score;
}

/** The run's unfinished record under a name of its own, if it holds play that the replay lacks. */
async function branchLeftBy({ game, ticket: info }: RunRecord, replay: Replay): Promise<Entry[]> {
  const earlier = await findRun(game, info.id);
  const played = earlier && (await replayOf(info.id).catch(() => undefined));
  if (!played || continues(replay, played)) return [];
  return asBranch(earlier, played);
}

/** The entries that keep an unfinished run beside another way that it went. */
export function asBranch(record: RunRecord, replay: Replay): Entry[] {
  const info = branchOf(record.ticket, replay);
  return entriesOf(record.game, info.id, { ...record, id: info.id, ticket: info }, replay);
}

function describe<K extends Kit>(played: Playthrough<K>, replay: Replay): RunRecord {
  const { info, run } = played;
  const { board, ...options } = replay.options;
  const { assisted, status, score, level, tick, stats, seats, stars } = run.look();
  const facts = {
    game: partIdOfReplay(replay),
    ...(seats && { wins: seats.map(({ wins }) => wins) }),
    ...(stars !== undefined && { stars }),
    assisted,
    status,
    score,
    level,
    ticks: tick,
    stats: { ...(stats as object) },
  };
  return {
    id: idOf(played),
    ticket: info,
    at: Date.now(),
    options,
    hasBoard: board !== undefined,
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
  await inTurn(async () => change(await Promise.all(records.map(amend))));
}

/** A2: signs a run with what has been typed. With nothing typed it is unanswered again. */
export function nameRun(record: RunRecord, typed: string): Promise<void> {
  return amendRuns([record], { name: typed === '' ? undefined : cleanName(typed) });
}

/** The name on the latest run that has one of its own, in any game. */
export async function lastName(): Promise<string | undefined> {
  const nobody = cleanName('');
  // What a tester types into a build is no name.
  const real = (await listRuns()).filter(({ options }) => options.build === undefined);
  return real.findLast(({ name = nobody }) => name !== nobody)?.name;
}
