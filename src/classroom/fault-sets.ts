import { type Dice, shuffle } from '../engine/board/random.ts';
import { actingFaults } from '../engine/faults/acting.ts';
import type { GameWithFaults } from '../engine/faults/builds.ts';
import type { Fault } from '../engine/faults/fault.ts';
import { showApart, witnessOf } from '../engine/faults/witness.ts';
import type { Task } from '../engine/run/playback.ts';
import { refusal } from './refusals.ts';

// Which faults each student gets. Plans are stored whole, so this is free to improve.

type FaultSet = readonly Fault[];

/** How many sets are weighed for each student. */
const CANDIDATES = 60;

/** Sets of `size` faults, one a student: of one difficulty in all, and different as far as they go. */
export function* dealFaults(
  game: GameWithFaults,
  students: number,
  size: number,
  dice: Dice,
): Task<FaultSet[]> {
  const clashes = yield* clashesOf(game);
  const pool = shuffle(
    dice,
    largestOfEqualDifficulty(setsOf(game.builds.catalogue, size, clashes)),
  );
  const dealt: FaultSet[] = [];
  while (dealt.length < students && pool.length > 0) {
    const [set] = pool.splice(leastUsedIn(pool.slice(0, CANDIDATES), dealt), 1);
    // Three faults can hide one that no single one hides.
    if (showApart(game, set!)) dealt.push(set!);
    yield 0.5 + dealt.length / students / 2;
  }
  if (dealt.length === 0) {
    const message = `${game.id} has no ${size} faults that leave each other in sight: ask for fewer`;
    throw refusal('too-many-faults', message);
  }
  // Students with the same set are then as far apart in the list as can be.
  return Array.from({ length: students }, (_, index) => dealt[index % dealt.length]!);
}

export function difficultyOf(set: FaultSet): number {
  return set.reduce((sum, { difficulty }) => sum + difficulty, 0);
}

/** For each fault, those that hide it or that it hides. */
function* clashesOf(game: GameWithFaults): Task<Map<Fault, Set<Fault>>> {
  const { catalogue } = game.builds;
  const clashes = new Map(catalogue.map((fault) => [fault, new Set<Fault>()]));
  for (const [index, fault] of catalogue.entries()) {
    for (const other of catalogue.slice(0, index)) {
      const isHidden = hidesOnScreen(game, fault, other) || hidesOnScreen(game, other, fault);
      if (!isHidden && showApart(game, [other, fault])) continue;
      clashes.get(fault)!.add(other);
      clashes.get(other)!.add(fault);
    }
    yield index / catalogue.length / 2;
  }
  return clashes;
}

/** A score that stands still hides a fault that shows only in the score. */
function hidesOnScreen(game: GameWithFaults, fault: Fault, other: Fault): boolean {
  const witness = fault.screen === 'score-frozen' ? witnessOf(game, other) : undefined;
  const [difference] = witness ? actingFaults(game, witness) : [];
  return difference !== undefined && difference.observed.score !== difference.expected.score;
}

function* setsOf(
  faults: FaultSet,
  size: number,
  clashes: ReadonlyMap<Fault, ReadonlySet<Fault>>,
): Generator<FaultSet> {
  if (size === 0) return yield [];
  for (const [index, first] of faults.entries()) {
    const others = faults.slice(index + 1).filter((other) => !clashes.get(first)!.has(other));
    if (others.length < size - 1) continue;
    for (const rest of setsOf(others, size - 1, clashes)) yield [first, ...rest];
  }
}

/** Sets of which the teacher would have to judge more than a third by eye are left out. */
function largestOfEqualDifficulty(sets: Iterable<FaultSet>): FaultSet[] {
  const groups = new Map<number, FaultSet[]>();
  for (const set of sets) {
    if (3 * set.filter(({ witness }) => !witness).length > set.length) continue;
    const difficulty = difficultyOf(set);
    if (!groups.has(difficulty)) groups.set(difficulty, []);
    groups.get(difficulty)!.push(set);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length)[0] ?? [];
}

/** Spreads the catalogue over the class, and gives neighbours in the list little in common. */
function leastUsedIn(candidates: readonly FaultSet[], dealt: readonly FaultSet[]): number {
  const used = [...dealt, ...dealt.slice(-1), ...dealt.slice(-1)].flat();
  const costs = candidates.map((set) => used.filter((fault) => set.includes(fault)).length);
  return costs.indexOf(Math.min(...costs));
}
