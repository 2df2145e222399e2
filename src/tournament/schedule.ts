import { TICKS_PER_SECOND } from '../engine/limits.ts';
import type { Run } from '../engine/run/run.ts';

export const MAX_BOT_BYTES = 1024 * 1024;

/** One game of a tournament. */
export interface Fixture {
  readonly seed: number;
  /** Which entry has each seat. Ours take any other seats of a match. */
  readonly seats: readonly (number | undefined)[];
}

export interface Draw {
  readonly entries: number;
  readonly isMatch: boolean;
  readonly firstSeed: number;
  /** How many seeds each entry, or each pair, plays. */
  readonly games: number;
}

/** Alone, all play the same seeds. In matches each pair plays each seed from both seats. */
export function scheduleOf({ entries, isMatch, firstSeed, games }: Draw): Fixture[] {
  const all = Array.from({ length: entries }, (_, entry) => entry);
  const seatings = all.flatMap((entry) =>
    isMatch ? all.filter((rival) => rival !== entry).map((rival) => [entry, rival]) : [[entry]],
  );
  const seeds = Array.from({ length: games }, (_, game) => firstSeed + game);
  return seeds.flatMap((seed) => seatings.map((seats) => ({ seed, seats })));
}

/** Pairings multiply, so matches get fewer. */
export function usualGames(isMatch: boolean): number {
  return isMatch ? 2 : 10;
}

/** Where games are cut off unless the teacher says, since a good bot would never end some. */
export function usualMaxTicks({ seatCount, mode }: Run): number {
  const minute = 60 * TICKS_PER_SECOND;
  if (!mode.realTime) return 60 * minute;
  return (seatCount > 1 ? 5 : 2) * minute;
}

/** Each file's name without its extension, unless two would then be the same. */
export function namesOf(files: readonly string[]): string[] {
  const bare = files.map((file) => file.replace(/(?<=.)\.[^.]*$/, ''));
  const folded = bare.map((name) => name.toLowerCase());
  const isShared = (name: string): boolean => folded.indexOf(name) !== folded.lastIndexOf(name);
  return files.map((file, index) => (isShared(folded[index]!) ? file : bare[index]!));
}

export function isJavaScript(file: string): boolean {
  return /\.[cm]?js$/i.test(file);
}

/** Works on `lanes` items at a time. The results are in the items' order, whichever ends first. */
export async function inLanes<Item, Result>(
  items: readonly Item[],
  lanes: number,
  work: (item: Item, lane: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  async function keepBusy(lane: number): Promise<void> {
    while (next < items.length) {
      const index = next++;
      results[index] = await work(items[index]!, lane);
    }
  }
  try {
    await Promise.all(Array.from({ length: lanes }, (_, lane) => keepBusy(lane)));
  } finally {
    next = Infinity;
  }
  return results;
}
