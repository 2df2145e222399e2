import * as v from 'valibot';
import { seedFromText } from '../../engine/board/random.ts';
import { readReplay } from '../../engine/run/replay.ts';
import type { Rival } from '../sharing/formats.ts';
import type { GameContext } from '../shell/game-context.ts';

// A race's ghost is kept on the game's shelf, where a reload and an export both find it.

const VERSION = 1;

const StoredSchema = v.object({
  version: v.literal(VERSION),
  name: v.optional(v.string()),
  isChallenger: v.optional(v.boolean()),
  replay: v.pipe(v.unknown(), v.transform(readReplay)),
});

/** Gives the key by which a run names it. The same ghost is kept once. */
export async function keepRival({ host }: GameContext, rival: Rival): Promise<string> {
  const { name, isChallenger, replay } = rival;
  const stored = { version: VERSION, name, isChallenger, replay };
  const key = seedFromText(JSON.stringify(stored)).toString(36);
  await host.shelf.put(`ghost/${key}`, stored);
  return key;
}

/** Nothing, if it is absent or damaged. */
export async function findRival({ host }: GameContext, key: string): Promise<Rival | undefined> {
  const stored = await host.shelf.get(`ghost/${key}`);
  try {
    return v.parse(StoredSchema, stored);
  } catch {
    return undefined;
  }
}
