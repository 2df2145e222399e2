import { manhattan, pointOf, sides, type Tile, tileAt } from '../../../engine/board/grid.ts';
import { chance, type Dice, pick, randomBelow } from '../../../engine/board/random.ts';
import type { Bot, Decision, Sight, Skill } from '../../../engine/contract/game.ts';
import { isCovered, MARKED } from '../rules/board.ts';
import type { Zapador, ZapadorDetail } from '../rules/types.ts';
import { Budget } from './solver/budget.ts';
import { censusOf, chancesOf } from './solver/census.ts';
import { proveSome } from './solver/deduce.ts';
import { bestGuess } from './solver/guess.ts';
import { Position, PROVEN_MINE, PROVEN_SAFE, UNKNOWN } from './solver/position.ts';

const CENSUS_STEPS = 3_000_000;

/** Ticks for a move, at the least, and presses in 10,000 that land on the next tile. */
const HABITS = {
  casual: { ticks: 70, slips: 20 },
  good: { ticks: 25, slips: 3 },
} as const;

export function createBot(_mode: Zapador['mode'], skill: Skill, dice: Dice): Bot<Zapador> {
  const plan = createPlanner(skill);
  if (skill !== 'best') return humanBot(plan, HABITS[skill], dice);
  return {
    decide: (sight) => {
      const toOpen = plan(sight);
      const actions = toOpen.flatMap((tile) => opening(sight.detail, tile));
      return toOpen.length > 0 ? { wait: 0, actions } : undefined;
    },
  };
}

/** Gives the tiles to open next: all those that it has just proven safe, or one guess. */
type Planner = (sight: Sight<Zapador>) => Tile[];

function createPlanner(skill: Skill): Planner {
  let position: Position | undefined;
  return ({ detail, stats }) => {
    if (detail.safeStart) return [firstTile(detail)];
    if (!position?.update(detail.tiles)) position = new Position(detail, stats.mines, detail.tiles);
    for (;;) {
      const safe = position.tilesThatAre(PROVEN_SAFE);
      if (safe.length > 0 || position.unknown === 0) return safe;
      const guess = reason(position, skill);
      if (guess !== undefined) return [guess];
    }
  };
}

/** A corner is the likeliest tile to be empty. A sure opening does more a little way in. */
function firstTile(detail: ZapadorDetail): Tile {
  if (detail.safeStart === 'tile') return 0;
  return tileAt(detail, Math.min(3, detail.width >> 1), Math.min(3, detail.height >> 1));
}

/** Proves something new with the least effort that will do, or else gives a tile to guess. */
function reason(position: Position, skill: Skill): Tile | undefined {
  if (proveSome(position)) return undefined;
  // A casual player counts only when the counter is at zero.
  const counts = skill !== 'casual' || position.minesLeft === 0;
  const census =
    counts && Budget.within(CENSUS_STEPS, (budget) => censusOf(position, position.clues(), budget));
  if (!census) return position.safestBy(roughChances(position));

  const chances = chancesOf(position, census);
  for (const tile of position.tilesThatAre(UNKNOWN)) {
    if (chances[tile] === 0) position.prove(tile, PROVEN_SAFE);
    if (chances[tile] === 1) position.prove(tile, PROVEN_MINE);
  }
  if (position.unknown < census.unknown) return undefined;
  return skill === 'best' ? bestGuess(position, census, chances) : position.safestBy(chances);
}

/** Judges each tile by the worst number that it touches, and the others by the mine count. */
function roughChances(position: Position): Float64Array {
  const chances = new Float64Array(position.cells.length);
  for (const { tiles, needs } of position.clues()) {
    for (const tile of tiles) chances[tile] = Math.max(chances[tile]!, needs / tiles.length);
  }
  return chances.map((each) => each || position.minesLeft / position.unknown);
}

/** A mark left by a player that the bot took over from comes off first. */
function opening(detail: ZapadorDetail, tile: Tile): Zapador['action'][] {
  const { x, y } = pointOf(detail, tile);
  const open = { type: 'open', x, y } as const;
  return detail.tiles[tile] === MARKED ? [{ type: 'mark', x, y }, open] : [open];
}

/** Opens one tile at a time, the nearest first, and now and then misses it. */
function humanBot(
  plan: Planner,
  habits: { ticks: number; slips: number },
  dice: Dice,
): Bot<Zapador> {
  let last: Tile = 0;
  const decide = (sight: Sight<Zapador>): Decision<Zapador> | undefined => {
    const { detail } = sight;
    const toOpen = plan(sight);
    if (toOpen.length === 0) return undefined;
    const way = (tile: Tile): number => manhattan(detail, last, tile);
    const meant = toOpen.reduce((a, b) => (way(b) < way(a) ? b : a));
    const wait = habits.ticks + randomBelow(dice, habits.ticks) + 2 * way(meant);
    const beside = sides(detail, meant).filter((tile) => isCovered(detail.tiles[tile]));
    last = beside.length > 0 && chance(dice, habits.slips, 10_000) ? pick(dice, beside) : meant;
    return { wait, actions: opening(detail, last) };
  };
  return { decide };
}
