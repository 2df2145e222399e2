import * as v from 'valibot';
import { isFinished } from '../../engine/contract/state.ts';
import { RecuadroError } from '../../engine/errors.ts';
import { readReplay, type Replay, toReplay } from '../../engine/run/replay.ts';
import { loadView } from '../../views/index.ts';
import { findPart, partIdOfReplay, PARTS } from '../shell/parts.ts';
import { resumeFromOutside } from '../shell/slices.ts';
import { branchOf, continues } from '../storage/branches.ts';
import { type Entry, listEntries, writeEntries } from '../storage/database.ts';
import { adoptDraft } from '../storage/drafts.ts';
import {
  asBranch,
  listRuns,
  recordRun,
  replayKey,
  replayOf,
  type RunRecord,
  RunRecordSchema,
} from '../storage/history.ts';
import { ASIDE, DATA_VERSION, DRAFT, localKeys, readText, writeText } from '../storage/local.ts';
import {
  peekSave,
  type Playthrough,
  type RunInfo,
  type Save,
  SaveSchema,
  writeSave,
} from '../storage/saves.ts';
import { adoptSettings, settings, SettingsSchema } from '../storage/settings.ts';

const KIND = 'recuadro-data';

/** Far above any other file's limit, because it holds everything that a player has. */
export const MAX_EXPORT_BYTES = 256 * 1024 * 1024;

const HeaderSchema = v.object({ kind: v.literal(KIND), version: v.number() });

/** Values of localStorage that travel as they are, each with its key. */
function textsUnder(prefix: string): v.GenericSchema<[string, string][]> {
  return v.array(v.tuple([v.pipe(v.string(), v.startsWith(prefix)), v.string()]));
}

const EntriesSchema = v.array(
  v.tuple([v.pipe(v.string(), v.regex(/^(run|replay|shelf)\//)), v.unknown()]),
);

const ExportSchema = v.object({
  settings: SettingsSchema,
  saves: v.array(SaveSchema),
  entries: EntriesSchema,
  /** Entries that the exporting device could not read. Among the others they would spoil the file. */
  unread: v.optional(EntriesSchema),
  aside: textsUnder(ASIDE),
  drafts: textsUnder(DRAFT),
});

/** How many things of each kind an import added, and how many it left as they were here. */
export interface ImportReport {
  readonly runs: number;
  /** Kept levels, collections and solutions. */
  readonly levels: number;
  readonly drafts: number;
  readonly names: number;
  readonly aside: number;
  readonly otherNames: number;
  readonly otherSettings: number;
}

function readTexts(prefix: string): [string, string | undefined][] {
  return localKeys()
    .filter((key) => key.startsWith(prefix))
    .map((key) => [key, readText(key)]);
}

/** The listed parts, and then the builds that have a save: any code may name one. */
function partsToExport(): string[] {
  const ids = localKeys().flatMap((key) => /^save\.(.+)/.exec(key)?.[1] ?? []);
  return [...new Set([...PARTS.map(({ id }) => id), ...ids.filter(findPart).sort()])];
}

/** Everything stored, as the text of one file. Throws rather than leave anything out. */
export async function exportAll(): Promise<string> {
  const saves = partsToExport().map(peekSave).filter(Boolean);
  const all = await listEntries('', { strict: true });
  const unread = new Set(all.filter((entry) => faultOf(entry) !== undefined));
  return JSON.stringify({
    kind: KIND,
    version: DATA_VERSION,
    settings: settings.peek(),
    saves,
    entries: all.filter((entry) => !unread.has(entry)),
    unread: unread.size > 0 ? [...unread] : undefined,
    aside: readTexts(ASIDE),
    drafts: readTexts(DRAFT),
  });
}

/** Checks the whole file, so that a bad one changes nothing. */
export function parseExport(text: string): v.InferOutput<typeof ExportSchema> {
  try {
    const value: unknown = JSON.parse(text.replace(/^\ufeff/, ''));
    if (v.parse(HeaderSchema, value).version > DATA_VERSION) {
      throw new RecuadroError('newer-version', 'The file was exported by a newer Recuadro');
    }
    const data = v.parse(ExportSchema, value);
    data.entries.forEach(checkEntry);
    return data;
  } catch (error) {
    if (error instanceof RecuadroError) throw error;
    throw new RecuadroError('invalid-file', 'The file is no whole export of Recuadro');
  }
}

function checkEntry([key, value]: Entry): void {
  if (key.startsWith('replay/')) readReplay(value);
  if (!key.startsWith('run/')) return;
  const { game, id } = v.parse(RunRecordSchema, value);
  if (key !== `run/${game}/${id}`) throw new Error('A run is filed under another name');
}

function faultOf(entry: Entry): 'newer' | 'damaged' | undefined {
  try {
    checkEntry(entry);
    return undefined;
  } catch (error) {
    return error instanceof RecuadroError && error.code === 'newer-version' ? 'newer' : 'damaged';
  }
}

/** Adds what the device lacks, and overwrites nothing that can be read. */
export async function importAll(text: string): Promise<ImportReport> {
  const data = parseExport(text);
  const saves: Playthrough[] = [];
  for (const save of data.saves) saves.push(await reopen(save));
  const here = new Map(await listEntries('', { strict: true }));
  const runsBefore = await listRuns();

  const lacks = ([key]: Entry): boolean =>
    !here.has(key) || faultOf([key, here.get(key)]) === 'damaged';
  const { left, branches } = await sortUnfinished(new Map(data.entries), runsBefore);
  const absent = data.entries.filter((entry) => lacks(entry) && !left.has(entry[0]));
  const unread = data.unread?.filter(([key]) => !here.has(key)) ?? [];
  const { named, otherNames } = compareNames(data.entries, here);
  await writeEntries([...unread, ...absent, ...branches, ...named]);

  let savesAdded = 0;
  for (const save of saves) savesAdded += Number(await adoptSave(save));
  const aside = data.aside.filter(([key]) => readText(key) === undefined);
  for (const [key, kept] of aside) writeText(key, kept);
  let drafts = 0;
  for (const [key, draft] of data.drafts) drafts += Number(adoptDraft(key, draft));

  return {
    runs: (await listRuns()).length - runsBefore.length + savesAdded,
    levels: absent.filter(([key]) => /^shelf\/[^/]+\/(board|collection|solution)\//.test(key))
      .length,
    drafts,
    names: named.length,
    aside: aside.length,
    otherNames,
    otherSettings: adoptSettings(data.settings),
  };
}

/** Of the runs in both histories: those that only the file names, and how many it names otherwise. */
function compareNames(
  entries: readonly Entry[],
  here: ReadonlyMap<string, unknown>,
): { named: Entry[]; otherNames: number } {
  const named: Entry[] = [];
  let otherNames = 0;
  for (const [key, theirs] of entries) {
    const ours = here.get(key);
    if (!v.is(RunRecordSchema, theirs) || !v.is(RunRecordSchema, ours)) continue;
    if (theirs.name === undefined || theirs.name === ours.name) continue;
    if (ours.name === undefined) named.push([key, { ...ours, name: theirs.name }]);
    else otherNames++;
  }
  return { named, otherNames };
}

/**
 * An unfinished run that this device knows too does not come in under its own keys, which are
 * `left`. If it holds play that the device lacks, it comes as one of the `branches`.
 */
async function sortUnfinished(
  entries: ReadonlyMap<string, unknown>,
  runs: readonly RunRecord[],
): Promise<{ left: Set<string>; branches: Entry[] }> {
  const left = new Set<string>();
  const branches: Entry[] = [];
  for (const [key, record] of entries) {
    if (!v.is(RunRecordSchema, record) || isFinished(record)) continue;
    const stored = entries.get(replayKey(record.id));
    const known = await replaysOfRun(runs, record.game, record.ticket.id);
    if (stored === undefined || known.length === 0) continue;
    left.add(key).add(replayKey(record.id));
    const replay = readReplay(stored);
    if (!known.some((each) => continues(each, replay))) branches.push(...asBranch(record, replay));
  }
  return { left, branches };
}

export async function reopen({ ticket: info, replay }: Save): Promise<Playthrough> {
  const listing = findPart(partIdOfReplay(replay));
  if (!listing) throw new RecuadroError('newer-version', 'The file has a game that is not here');
  const { game } = await loadView(listing);
  return { info, run: await resumeFromOutside(game, replay, { trusted: true }) };
}

/** True if it became the game's save. Beside another save, it waits in the history instead. */
export async function adoptSave({ info, run }: Playthrough): Promise<boolean> {
  const replay = toReplay(run);
  const part = partIdOfReplay(replay);
  const known = await replaysOfRun(await listRuns(part), part, info.id);
  if (known.some((each) => continues(each, replay))) return false;
  if (!peekSave(part)) {
    writeSave({ info, run });
    return true;
  }
  await recordRun({ info: known.length > 0 ? branchOf(info, replay) : info, run });
  return false;
}

/** Every way that a run went on this device. A branch's id starts with that of its run. */
async function replaysOfRun(
  runs: readonly RunRecord[],
  gameId: string,
  runId: string,
): Promise<Replay[]> {
  const isOfRun = ({ ticket }: { ticket: RunInfo }): boolean => ticket.id.startsWith(runId);
  const records = runs.filter((run) => run.game === gameId && isOfRun(run));
  const replays = await Promise.all(records.map(({ id }) => replayOf(id).catch(() => undefined)));
  const save = peekSave(gameId);
  if (save && isOfRun(save)) replays.push(save.replay);
  return replays.filter((replay) => replay !== undefined);
}
