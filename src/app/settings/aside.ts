import * as v from 'valibot';
import { readLevel } from '../sharing/formats.ts';
import { notify } from '../shell/notices.tsx';
import { hasUnsavedEntries, listEntries } from '../storage/database.ts';
import { adoptDraft } from '../storage/drafts.ts';
import {
  ASIDE,
  hasUnsavedTexts,
  localKeys,
  readText,
  removeLocal,
  unwrap,
} from '../storage/local.ts';
import { SaveSchema } from '../storage/saves.ts';
import { adoptSettings, SettingsSchema } from '../storage/settings.ts';
import { storageWords } from '../storage/words.ts';
import { adoptSave, reopen } from './transfer.ts';

/** A value of localStorage that could not be read, kept under `aside.<time>.<its key>`. */
export interface SetAside {
  readonly key: string;
  /** When it was set aside, in milliseconds since 1970. */
  readonly at: number;
  readonly formerKey: string;
  readonly text: string;
}

export function listAside(): SetAside[] {
  const keys = localKeys().filter((key) => key.startsWith(ASIDE));
  return keys.sort().map((key) => {
    const [, time, ...former] = key.split('.');
    return { key, at: Number(time), formerKey: former.join('.'), text: readText(key) ?? '' };
  });
}

/** Takes it in as an import would, replacing nothing. Throws if it still cannot be read. */
export async function restore({ key, formerKey, text }: SetAside): Promise<void> {
  const value = unwrap(text);
  if (formerKey === 'settings') {
    adoptSettings(v.parse(SettingsSchema, value));
  } else if (formerKey.startsWith('save.')) {
    const played = await reopen(v.parse(SaveSchema, value));
    // What it may meet in the history must be known.
    await listEntries('run/', { strict: true });
    await adoptSave(played);
  } else {
    readLevel(value);
    adoptDraft(formerKey, text);
  }
  if (!hasUnsavedEntries() && !hasUnsavedTexts()) removeLocal(key);
  notify(storageWords().restored);
}

/** A newer build can read what an older one set aside. The rest stays, for the settings to list. */
export async function restoreReadable(): Promise<void> {
  for (const each of listAside()) await restore(each).catch(() => undefined);
}
