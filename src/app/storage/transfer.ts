import * as v from 'valibot';
import { RecuadroError } from '../../engine/errors.ts';
import { readReplay, toReplay, type Replay } from '../../engine/replay.ts';
import { isFinished } from '../../engine/state.ts';
import { loadView, VIEWS } from '../../views/index.ts';
import { resumeFromOutside } from '../outside.ts';
import { changeSettings, settings, SettingsSchema } from '../settings.ts';
import { branchOf, continues } from './branches.ts';
import { listEntries, writeEntries, type Entry } from './database.ts';
import { asBranch, listRuns, recordRun, replayKey, replayOf, RunRecordSchema } from './history.ts';
import { ASIDE, DATA_VERSION, DRAFT, localKeys, readText, writeText } from './local.ts';
import {
  peekSave,
  SaveSchema,
  writeSave,
  type Playthrough,
  type Save,
  type Ticket,
} from './saves.ts';

const KIND = 'recuadro-data';

/** Far above any other file's limit, because it holds everything that a player has. */
export const MAX_EXPORT_BYTES = 256 * 1024 * 1024;

const HeaderSchema = v.object({ kind: v.literal(KIND), version: v.number() });

/** Values of localStorage that travel as they are, each with its key. */
function textsUnder(prefix: string): v.GenericSchema<[string, string][]> {
  return v.array(v.tuple([v.pipe(v.string(), v.startsWith(prefix)), v.string()]));
}

const ExportSchema = v.object({
  settings: SettingsSchema,
  saves: v.array(SaveSchema),
  entries: v.array(v.tuple([v.pipe(v.string(), v.regex(/^(run|replay|shelf)\//)), v.unknown()])),
  aside: textsUnder(ASIDE),
  drafts: textsUnder(DRAFT),
});

function readTexts(prefix: string): [string, string | undefined][] {
  return localKeys()
    .filter((key) => key.startsWith(prefix))
    .map((key) => [key, readText(key)]);
}

/** Everything stored, as the text of one file. */
export async function exportAll(): Promise<string> {
  const saves = VIEWS.map(({ id }) => peekSave(id)).filter(Boolean);
  const entries = await listEntries('');
  return JSON.stringify({
    kind: KIND,
    version: DATA_VERSION,
    settings: settings.peek(),
    saves,
    entries,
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

/** Adds what the device lacks and overwrites nothing. Gives the number of runs added. */
export async function importAll(text: string): Promise<number> {
  const data = parseExport(text);
  const saves = await Promise.all(data.saves.map(reopen));
  const runsBefore = (await listRuns()).length;

  const present = new Set((await listEntries('')).map(([key]) => key));
  const absent = data.entries.filter(([key]) => !present.has(key));
  await writeEntries([...absent, ...(await otherWaysIn(new Map(data.entries), present))]);
  let savesAdded = 0;
  for (const save of saves) savesAdded += Number(await adoptSave(save));
  for (const [key, kept] of [...data.aside, ...data.drafts]) {
    if (readText(key) === undefined) writeText(key, kept);
  }

  const mine = settings.peek();
  const chosen = Object.entries(mine).filter(([, value]) => value !== undefined);
  const switches = { ...data.settings.switches, ...mine.switches };
  changeSettings({ ...data.settings, ...Object.fromEntries(chosen), switches });
  return (await listRuns()).length - runsBefore + savesAdded;
}

/** The unfinished runs that are in both histories, and hold play that this device lacks. */
async function otherWaysIn(entries: Map<string, unknown>, present: Set<string>): Promise<Entry[]> {
  const branches: Entry[] = [];
  for (const [key, record] of entries) {
    if (!present.has(key) || !v.is(RunRecordSchema, record) || isFinished(record)) continue;
    const stored = entries.get(replayKey(record.id));
    if (stored === undefined) continue;
    const replay = readReplay(stored);
    const known = await replaysOfRun(record.game, record.ticket.id);
    if (!known.some((each) => continues(each, replay))) branches.push(...asBranch(record, replay));
  }
  return branches;
}

async function reopen({ ticket, replay }: Save): Promise<Playthrough> {
  const listing = VIEWS.find(({ id }) => id === replay.game);
  if (!listing) throw new RecuadroError('newer-version', 'The file has a game that is not here');
  const { game } = await loadView(listing);
  return { ticket, run: resumeFromOutside(game, replay, { trusted: true }) };
}

/** True if it became the game's save. Beside another save, it waits in the history instead. */
async function adoptSave({ ticket, run }: Playthrough): Promise<boolean> {
  const replay = toReplay(run);
  const known = await replaysOfRun(replay.game, ticket.id);
  if (known.some((each) => continues(each, replay))) return false;
  if (!peekSave(replay.game)) {
    writeSave({ ticket, run });
    return true;
  }
  await recordRun({ ticket: known.length > 0 ? branchOf(ticket, replay) : ticket, run });
  return false;
}

/** Every way that a run went on this device. A branch's ticket starts with that of its run. */
async function replaysOfRun(gameId: string, ticketId: string): Promise<Replay[]> {
  const isOfRun = ({ ticket }: { ticket: Ticket }): boolean => ticket.id.startsWith(ticketId);
  const records = (await listRuns(gameId)).filter(isOfRun);
  const replays = await Promise.all(records.map(({ id }) => replayOf(id).catch(() => undefined)));
  const save = peekSave(gameId);
  if (save && isOfRun(save)) replays.push(save.replay);
  return replays.filter((replay) => replay !== undefined);
}
