import { DRAFT, localKeys, readText, removeLocal, writeText } from './local.ts';
import { randomSeed } from './saves.ts';

// A game has one draft, under `draft.<game>`. Any drawing that loses that place becomes an earlier
// draft, under `draft.<game>.<time>-<random>`. Drafts are handled here as the text that is stored.

export interface EarlierDraft {
  readonly key: string;
  /** When it lost its place, in milliseconds since 1970. */
  readonly at: number;
  readonly text: string;
}

/** Newest first. */
export function earlierDrafts(gameId: string): EarlierDraft[] {
  const prefix = `${DRAFT}${gameId}.`;
  return localKeys()
    .filter((key) => key.startsWith(prefix))
    .map((key) => ({
      key,
      at: Number.parseInt(key.slice(prefix.length)),
      text: readText(key) ?? '',
    }))
    .sort((a, b) => b.at - a.at);
}

export function isEarlierDraft(gameId: string, text: string | undefined): boolean {
  return earlierDrafts(gameId).some((each) => each.text === text);
}

function newKey(gameId: string): string {
  return `${DRAFT}${gameId}.${Date.now()}-${randomSeed()}`;
}

/**
 * Makes `text` the game's draft. It supersedes only `origin`, the drawing that it was made from.
 * False if the device has no room to keep both it and the draft that was there.
 */
export function writeDraft(gameId: string, text: string, origin: string | undefined): boolean {
  const stored = readText(DRAFT + gameId);
  const displaces = stored !== undefined && stored !== origin && stored !== text;
  if (displaces && !isEarlierDraft(gameId, stored)) {
    const key = newKey(gameId);
    if (!writeText(key, stored)) {
      removeLocal(key);
      return false;
    }
  }
  if (writeText(DRAFT + gameId, text)) {
    for (const each of earlierDrafts(gameId)) {
      if (each.text === origin || each.text === text) removeLocal(each.key);
    }
  }
  return true;
}

/** Takes in a draft from elsewhere, beside those that are here. False if it was here already. */
export function adoptDraft(key: string, text: string): boolean {
  const [gameId = ''] = key.slice(DRAFT.length).split('.');
  if (readText(DRAFT + gameId) === text || isEarlierDraft(gameId, text)) return false;
  writeText(readText(key) === undefined ? key : newKey(gameId), text);
  return true;
}
