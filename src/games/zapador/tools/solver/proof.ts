import { NO_TILE, type Tile } from '../../../../engine/board/grid.ts';
import type { Reason } from '../../rules/types.ts';
import { Budget } from './budget.ts';
import { type Census, censusOf, chancesOf } from './census.ts';
import { type Finding, simplestFindings } from './deduce.ts';
import { type Clue, type Position, PROVEN_MINE, UNKNOWN } from './position.ts';
import { regionsOf } from './regions.ts';
import { boxChances, tallyOf } from './tally.ts';

/** Steps for looking through the regions, and then for making a proof shorter. */
const REGION_STEPS = 6_000_000;
const TRIMMING_STEPS = 3_000_000;
/** What setting up a count costs for each of its clues. */
const COST_OF_CLUE = 200;

export interface Proof {
  readonly tile: Tile;
  readonly reason: Reason;
  readonly numbers: readonly Tile[];
  readonly mines: readonly Tile[];
  readonly support: readonly Tile[];
}

/** Looks for a safe tile with the simplest reason there is. It adds the mines that it proves. */
export class Prover {
  readonly #position: Position;
  /** For each proven mine, every number that its proof needs. */
  readonly #grounds = new Map<Tile, readonly Tile[]>();

  constructor(position: Position) {
    this.#position = position;
  }

  /** A proof that does without the mine count. */
  local(): Proof | undefined {
    for (;;) {
      const clues = this.#position.clues();
      const findings = simplestFindings(clues);
      if (findings.length === 0) return this.#fromRegions(clues);
      const proofs = findings.filter(({ safe }) => safe.length > 0).map((each) => this.#told(each));
      if (proofs.length > 0) return proofs.reduce((a, b) => (lengthOf(b) < lengthOf(a) ? b : a));
      this.#recordMines(findings);
    }
  }

  /** A proof by the mine count, once `local` has found none. */
  byCount(census: Census): Proof | undefined {
    const position = this.#position;
    const chances = chancesOf(position, census);
    const tile = position.tilesThatAre(UNKNOWN).find((each) => chances[each] === 0);
    if (tile === undefined) return undefined;
    const needed = trim(
      position.clues(),
      tile,
      (clues, budget) => !!censusOf(position, clues, budget),
    );
    return this.#proof(tile, 'mine-count', needed, position.tilesThatAre(PROVEN_MINE));
  }

  #recordMines(findings: readonly Finding[]): void {
    // All are worked out before any is recorded, so that none leans on a mine it did not need.
    const proven = findings.map(({ clues, mines }) => {
      const { numbers, support } = this.#proof(NO_TILE, 'group', clues);
      return { mines, grounds: [...numbers, ...support] };
    });
    for (const { mines, grounds } of proven) {
      for (const mine of mines) {
        const known = this.#grounds.get(mine);
        if (!known || grounds.length < known.length) this.#grounds.set(mine, grounds);
        this.#position.prove(mine, PROVEN_MINE);
      }
    }
  }

  #told({ clues, safe }: Finding): Proof {
    const single = this.#position.cells[clues[0]!.source] === 0 ? 'empty' : 'satisfied';
    return this.#proof(safe[0]!, clues.length === 1 ? single : 'pair', clues);
  }

  #fromRegions(clues: readonly Clue[]): Proof | undefined {
    const found = Budget.within(REGION_STEPS, (budget) => {
      for (const region of regionsOf(clues).sort((a, b) => a.size - b.size)) {
        const tally = tallyOf(region, 1, budget);
        const box = tally
          ? boxChances(
              tally,
              tally.ways.map(() => 1),
            ).indexOf(0)
          : -1;
        if (box >= 0) return { clues: region.clues, tile: region.boxes[box]!.tiles[0]! };
      }
      return undefined;
    });
    return found && this.#proof(found.tile, 'group', trim(found.clues, found.tile, canBeSatisfied));
  }

  #proof(tile: Tile, reason: Reason, clues: readonly Clue[], counted: readonly Tile[] = []): Proof {
    const { neighbours, cells } = this.#position;
    const numbers = clues.map((clue) => clue.source);
    const near = numbers.flatMap((number) => neighbours[number]!);
    const mines = [...new Set([...counted, ...near.filter((next) => cells[next] === PROVEN_MINE)])];
    const support = new Set(mines.flatMap((mine) => this.#grounds.get(mine)!));
    for (const number of numbers) support.delete(number);
    return { tile, reason, numbers, mines, support: [...support] };
  }
}

function lengthOf({ numbers, mines, support }: Proof): number {
  return numbers.length + mines.length + support.length;
}

function canBeSatisfied(clues: readonly Clue[], budget: Budget): boolean {
  return regionsOf(clues).every((region) => tallyOf(region, 1, budget));
}

/** Numbers that prove a mine by themselves, with none to spare; none if it takes the mine count. */
export function numbersProving(mine: Tile, clues: readonly Clue[]): Tile[] {
  const spared: Clue = { source: NO_TILE, tiles: [mine], needs: 0 };
  const isSparable = Budget.within(TRIMMING_STEPS, (budget) =>
    canBeSatisfied([...clues, spared], budget),
  );
  if (isSparable !== false) return [];
  return trim(clues, mine, canBeSatisfied, 0).map(({ source }) => source);
}

/** Drops the clues without which `mines` on the tile is still impossible, many at once if it can. */
function trim(
  clues: readonly Clue[],
  tile: Tile,
  isPossible: (clues: readonly Clue[], budget: Budget) => boolean,
  mines: number = 1,
): readonly Clue[] {
  const supposed: Clue = { source: NO_TILE, tiles: [tile], needs: mines };
  let needed = clues;
  Budget.within(TRIMMING_STEPS, (budget) => {
    for (let run = clues.length; run > 0; run >>= 1) {
      for (let end = needed.length; end > 0; end -= run) {
        const fewer = [...needed.slice(0, Math.max(0, end - run)), ...needed.slice(end)];
        budget.spend(COST_OF_CLUE * fewer.length);
        if (!isPossible([...fewer, supposed], budget)) needed = fewer;
      }
    }
  });
  return needed;
}
