import { pointOf, type Tile, tileAt } from '../../../engine/board/grid.ts';
import type { Sight } from '../../../engine/contract/game.ts';
import { isCovered, MARKED } from '../rules/board.ts';
import type { Advice, Guess, Numbered, Question, SafeStep, Zapador } from '../rules/types.ts';
import { Budget } from './solver/budget.ts';
import { type Census, censusOf, chancesOf } from './solver/census.ts';
import { proveSome } from './solver/deduce.ts';
import { Position, PROVEN_MINE } from './solver/position.ts';
import { type Proof, Prover } from './solver/proof.ts';

const CENSUS_STEPS = 12_000_000;

/** All that a hint may know. */
export interface Seen {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly tiles: string;
}

/** Every answer is bounded by steps, so none needs the caller's clock. */
export function advise({ status, detail, stats }: Sight<Zapador>, question: Question): Advice {
  const { width, height, tiles, ending } = detail;
  const seen = { width, height, tiles, mines: stats.mines };
  if (question.type === 'review') {
    const burst = ending?.burst[0];
    if (!ending || !burst) return { type: 'none' };
    return review({ ...seen, tiles: ending.before }, tileAt(seen, burst.x, burst.y));
  }
  if (status !== 'playing') return { type: 'none' };
  if (question.type === 'step') return detail.safeStart ? firstStep(seen) : nextStep(seen);
  // Until the mines are dealt, whichever tile is opened is safe.
  const chances = detail.safeStart ? Array.from(tiles, () => 0) : chancesIn(seen);
  return chances ? { type: 'chances', chances } : { type: 'too-hard' };
}

function review(before: Seen, burst: Tile): Advice {
  const best = nextStep(before);
  if (best.type === 'too-hard') return best;
  return { type: 'review', best, chance: chancesIn(before)?.[burst] ?? null };
}

function firstStep(seen: Seen): SafeStep {
  const tile = tileAt(seen, seen.width >> 1, seen.height >> 1);
  return stepOf(seen, { tile, reason: 'first-open', numbers: [], mines: [], support: [] });
}

function nextStep(seen: Seen): SafeStep | Guess | { type: 'too-hard' } {
  const position = new Position(seen, seen.mines, seen.tiles);
  const step = safeStepIn(seen, position, new Prover(position));
  if (step.type !== 'none') return step;
  const chances = chancesOf(position, step.census);
  const tile = position.safestBy(chances);
  return { type: 'guess', at: pointOf(seen, tile), chance: chances[tile]! };
}

/** The simplest proof that a tile is safe; or, if there is none, the count that showed so. */
export function safeStepIn(
  seen: Seen,
  position: Position,
  prover: Prover,
): SafeStep | { type: 'too-hard' } | { type: 'none'; census: Census } {
  const local = prover.local();
  if (local) return stepOf(seen, local);
  const census = count(position);
  if (!census) return { type: 'too-hard' };
  const counted = prover.byCount(census);
  return counted ? stepOf(seen, counted) : { type: 'none', census };
}

export function chancesIn(seen: Seen): (number | null)[] | undefined {
  const position = new Position(seen, seen.mines, seen.tiles);
  // What one or two numbers settle need not be counted, and no longer ties regions together.
  while (proveSome(position));
  const census = count(position);
  if (!census) return undefined;
  const chances = chancesOf(position, census);
  for (const mine of position.tilesThatAre(PROVEN_MINE)) chances[mine] = 1;
  return Array.from(chances, (chance, tile) => (isCovered(seen.tiles[tile]) ? chance : null));
}

function count(position: Position): Census | undefined {
  return Budget.within(CENSUS_STEPS, (budget) => censusOf(position, position.clues(), budget));
}

export function numberAt(seen: Seen, tile: Tile): Numbered {
  return { ...pointOf(seen, tile), count: Number(seen.tiles[tile]) };
}

function stepOf(seen: Seen, { tile, reason, numbers, mines, support }: Proof): SafeStep {
  const numbered = (at: Tile): Numbered => numberAt(seen, at);
  return {
    type: 'safe',
    at: pointOf(seen, tile),
    reason,
    numbers: numbers.map(numbered),
    mines: mines.map((mine) => pointOf(seen, mine)),
    support: support.map(numbered),
    marked: seen.tiles[tile] === MARKED,
  };
}
