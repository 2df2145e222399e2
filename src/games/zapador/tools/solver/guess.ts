import { pointOf, type Tile, tileAt } from '../../../../engine/board/grid.ts';
import { Budget } from './budget.ts';
import type { Census } from './census.ts';
import { bestEndgameGuess } from './endgame.ts';
import { indexesAround, listLayouts, minesAmong } from './layouts.ts';
import { Lookahead, PROGRESS, ROUNDING } from './lookahead.ts';
import { type Position, UNKNOWN } from './position.ts';
import type { Tally } from './tally.ts';
import { findTwins, type Twins } from './twins.ts';

const ENDGAME_LAYOUTS = 4000;
const ENDGAME_TILES = 64;
const ENDGAME_STEPS = 2_500_000;
const LOOKAHEAD_STEPS = 3_000_000;
/** Guesses are weighed when at least this safe, against the safest. */
const NEAR_BEST = 0.9;
const NEAR_BEST_OUTSIDE = 0.95;
const MOST_CANDIDATES = 30;
/** How much of the risk that twins make free is forgiven. */
const FORGIVEN = 0.9;
/** From this chance on, twins count for the tiles that hide them too. */
const LIKELY_TWINS = 0.025;

/** The guess most likely to win the game, as far as a bounded search can tell. */
export function bestGuess(position: Position, census: Census, chances: Float64Array): Tile {
  return (
    Budget.within(ENDGAME_STEPS, (budget) => sealedGuess(position, census, budget)) ??
    Budget.within(ENDGAME_STEPS, (budget) => endgameGuess(position, census, budget)) ??
    Budget.within(LOOKAHEAD_STEPS, (budget) => midgameGuess(position, census, chances, budget)) ??
    position.safestBy(chances)
  );
}

function tilesOf({ region }: Tally): Tile[] {
  return region.boxes.flatMap((box) => box.tiles);
}

/** A region that nothing outside can ever shed light on has to be guessed, and the sooner the better. */
function sealedGuess(position: Position, census: Census, budget: Budget): Tile | undefined {
  for (const tally of census.tallies) {
    const { ways, least, region, logScale } = tally;
    const few = logScale - least * Math.log(census.odds) < Math.log(ENDGAME_LAYOUTS);
    if (ways.length > 1 || !few) continue;
    const tiles = tilesOf(tally);
    const onlookers = new Set(tiles.flatMap((tile) => position.unknownAround(tile)));
    const views = [...onlookers]
      .filter((tile) => !tiles.includes(tile))
      .map((tile) => indexesAround(position, tile, tiles));
    if (views.some((view) => view.length === 1)) continue;
    const layouts = listLayouts(tiles, region.clues, least, budget);
    if (views.some((view) => new Set(minesAmong(layouts, view)).size > 1)) continue;
    return bestEndgameGuess(position, tiles, layouts, budget);
  }
  return undefined;
}

function endgameGuess(position: Position, census: Census, budget: Budget): Tile | undefined {
  if (census.logLayouts > Math.log(ENDGAME_LAYOUTS) || census.unknown > ENDGAME_TILES) {
    return undefined;
  }
  const touched = census.tallies.flatMap(tilesOf);
  const tiles = [...new Set([...touched, ...position.tilesThatAre(UNKNOWN)])];
  const layouts = listLayouts(tiles, position.clues(), census.minesLeft, budget);
  return bestEndgameGuess(position, tiles, layouts, budget);
}

function midgameGuess(
  position: Position,
  census: Census,
  chances: Float64Array,
  budget: Budget,
): Tile | undefined {
  const lookahead = new Lookahead(position, census, chances, budget);
  const twins = findTwins(position, census, chances, budget);
  const free = freeGuess(twins, chances, lookahead);
  if (free !== undefined) return free;

  const freeRisks = freeRisksOf(twins, chances);
  const bonusOf = (tile: Tile): number =>
    1 + (FORGIVEN * (freeRisks.get(tile) ?? 0)) / (1 - chances[tile]!);
  const worthOf = (tile: Tile): number => (1 - chances[tile]!) * bonusOf(tile);
  const candidates = candidatesOf(position, chances, lookahead, worthOf);

  let best: Tile | undefined;
  let bestScore = 0;
  for (const tile of candidates) {
    if (worthOf(tile) < bestScore - PROGRESS) break;
    if (lookahead.isMute(tile)) continue;
    const prospect = lookahead.prospectOf(tile, bestScore / bonusOf(tile));
    const score = (prospect?.survival ?? 0) * bonusOf(tile);
    if (!prospect || score <= bestScore) continue;
    bestScore = score;
    // If a safer tile comes next anyway, opening that one first can only help.
    const { sequel } = prospect;
    best = sequel !== undefined && chances[sequel]! < chances[tile]! - ROUNDING ? sequel : tile;
  }
  return best;
}

/** A tile that is a mine only in layouts that have a twin: it is safe, or a toss that must come. */
function freeGuess(
  twins: readonly Twins[],
  chances: Float64Array,
  lookahead: Lookahead,
): Tile | undefined {
  const free = twins.flatMap(({ tiles, chance }) =>
    tiles.filter((tile) => chances[tile]! < chance + ROUNDING),
  );
  return free.find((tile) => !lookahead.isMute(tile));
}

/** For each tile, how much of its chance of a mine lies in layouts that would be lost anyway. */
function freeRisksOf(twins: readonly Twins[], chances: Float64Array): Map<Tile, number> {
  const risks = new Map<Tile, number>();
  for (const { tiles, blinds, chance } of twins) {
    // Bursting a blind is no worse than sparing it and then losing the toss behind it.
    const looms = chance > LIKELY_TWINS && blinds.length <= 2;
    for (const tile of looms ? [...tiles, ...blinds] : tiles) {
      const most = Math.min(chances[tile]!, 1 - chances[tile]!);
      risks.set(tile, Math.min(most, (risks.get(tile) ?? 0) + chance));
    }
  }
  return risks;
}

/** The tiles worth a look, the most promising first. */
function candidatesOf(
  position: Position,
  chances: Float64Array,
  lookahead: Lookahead,
  worthOf: (tile: Tile) => number,
): Tile[] {
  const unknown = position.tilesThatAre(UNKNOWN).sort((a, b) => chances[a]! - chances[b]!);
  const safest = unknown.find((tile) => !lookahead.isMute(tile));
  if (safest === undefined) return [];
  const safety = 1 - chances[safest]!;
  const wanted = unknown.filter((tile) =>
    lookahead.isOutside(tile)
      ? worthOf(tile) >= safety * NEAR_BEST_OUTSIDE && (tile === safest || mayTell(position, tile))
      : worthOf(tile) >= safety * NEAR_BEST,
  );
  // Of two tiles as safe, the one with fewer unknown neighbours is likelier to open something.
  const rankOf = (tile: Tile): number => worthOf(tile) - 1e-4 * position.unknownAround(tile).length;
  const ranks = new Map(wanted.map((tile) => [tile, rankOf(tile)]));
  return wanted.sort((a, b) => ranks.get(b)! - ranks.get(a)!).slice(0, MOST_CANDIDATES);
}

/** Of the tiles that no clue touches, those in a corner, and those in line with a clue two away. */
function mayTell(position: Position, tile: Tile): boolean {
  const { x, y } = pointOf(position, tile);
  const isOpen = (dx: number, dy: number): boolean =>
    (position.cells[tileAt(position, x + dx, y + dy)] ?? UNKNOWN) >= 0;
  return (
    isOpen(2, 0) ||
    isOpen(-2, 0) ||
    isOpen(0, 2) ||
    isOpen(0, -2) ||
    position.unknownAround(tile).length <= 3
  );
}
