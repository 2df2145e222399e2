import type { Shelf } from '../../stage/view.ts';
import { readLevel, type Level } from '../sharing/formats.ts';
import { earlierDrafts } from '../storage/drafts.ts';
import { unwrap } from '../storage/local.ts';
import { randomSeed } from '../storage/saves.ts';

const PREFIX = 'board/';

export interface KeptLevel {
  readonly key: string;
  /** When it was kept, in milliseconds since 1970. */
  readonly at: number;
  readonly level: Level;
}

/** Newest first. One that is damaged, or from a newer Recuadro, is passed over and stays stored. */
export async function listKept(shelf: Shelf): Promise<KeptLevel[]> {
  const kept = (await shelf.list(PREFIX)).flatMap(([key, value]) => {
    try {
      return [{ key, at: Number.parseInt(key.slice(PREFIX.length)), level: readLevel(value) }];
    } catch {
      return [];
    }
  });
  return kept.reverse();
}

/** The drawings that lost the draft's place, newest first. One that cannot be read stays stored. */
export function listEarlier(gameId: string): (KeptLevel & { readonly text: string })[] {
  return earlierDrafts(gameId).flatMap((draft) => {
    try {
      return [{ ...draft, level: readLevel(unwrap(draft.text)) }];
    } catch {
      return [];
    }
  });
}

export function isAmong(levels: readonly KeptLevel[], level: Level): boolean {
  const text = JSON.stringify(level);
  return levels.some((each) => JSON.stringify(each.level) === text);
}

/** Nothing on a shelf is rewritten, so a changed level is kept beside the old. False if it fails. */
export async function keepLevel(shelf: Shelf, level: Level): Promise<boolean> {
  const isThere = isAmong(await listKept(shelf), level);
  return isThere || shelf.put(`${PREFIX}${Date.now()}-${randomSeed()}`, level);
}
