import { signal } from '@preact/signals';
import * as v from 'valibot';
import { readReplay, type Replay } from '../../engine/run/replay.ts';
import { type Entry, listEntries, readEntry, writeEntries } from '../storage/database.ts';

// A build's reports are on its shelf, and are stored as they are typed. An import adds only the
// keys that a device lacks, so each change goes under a new key, and the latest of a report stands.

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const KeptReportSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  /** When it was last changed, in milliseconds since 1970. */
  at: Count,
  title: v.string(),
  rule: v.string(),
  expected: v.string(),
  observed: v.string(),
  /** With a game attached: the digest of its replay, and the moment that is marked. */
  game: v.optional(
    v.object({ digest: v.string(), moment: v.object({ tick: Count, actions: Count }) }),
  ),
  /** Its writer has not yet said that it is done. */
  isOpen: v.boolean(),
});

export type KeptReport = v.InferOutput<typeof KeptReportSchema>;

/** Goes up with every change, in this tab or another, so that a screen knows to read again. */
export const reportsEdition = signal(0);

const otherTabs = new BroadcastChannel('recuadro.reports');
otherTabs.onmessage = () => reportsEdition.value++;

const reportsKey = (part: string): string => `shelf/${part}/report/`;
const versionKey = (part: string, { id, at }: KeptReport): string =>
  `${reportsKey(part)}${id}/${at}`;
const replayKey = (part: string, id: string): string => `shelf/${part}/report-replay/${id}`;
const studentKey = (part: string): string => `shelf/${part}/student`;

async function change(entries: readonly Entry[]): Promise<boolean> {
  const isKept = await writeEntries(entries);
  reportsEdition.value++;
  otherTabs.postMessage(undefined);
  return isKept;
}

/** Oldest first, since an id starts with its time. A damaged one is passed over, and kept. */
export async function listReports(part: string): Promise<KeptReport[]> {
  const entries = await listEntries(reportsKey(part));
  const versions = entries.map(([, value]) => value).filter((each) => v.is(KeptReportSchema, each));
  const latest = new Map(versions.sort((a, b) => a.at - b.at).map((each) => [each.id, each]));
  return [...latest.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Nothing for a report with no game, or whose game cannot be read. */
export async function replayOfReport(
  part: string,
  { id, game }: KeptReport,
): Promise<Replay | undefined> {
  try {
    return game && readReplay(await readEntry(replayKey(part, id)));
  } catch {
    return undefined;
  }
}

/** Stores a report in place of the version that it was made from, and its replay if one is given. */
export function keepReport(
  part: string,
  report: KeptReport,
  before: KeptReport,
  replay?: Replay,
): Promise<boolean> {
  const entries: Entry[] = [
    [versionKey(part, before), undefined],
    [versionKey(part, report), report],
  ];
  if (replay) entries.push([replayKey(part, report.id), replay]);
  return change(entries);
}

export async function removeReport(part: string, id: string): Promise<void> {
  const versions = await listEntries(`${reportsKey(part)}${id}/`);
  const keys = [...versions.map(([key]) => key), replayKey(part, id)];
  await change(keys.map((key) => [key, undefined]));
}

export async function readStudent(part: string): Promise<string> {
  const stored = await readEntry(studentKey(part));
  return typeof stored === 'string' ? stored : '';
}

export async function keepStudent(part: string, name: string): Promise<void> {
  await writeEntries([[studentKey(part), name]]);
}
