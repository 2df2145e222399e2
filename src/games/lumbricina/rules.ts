import type { Move, Steer } from '../../engine/actions.ts';
import type { Rules } from '../../engine/contract.ts';
import {
  DIRECTIONS,
  DX,
  DY,
  neighbour,
  NO_TILE,
  OPPOSITE,
  pointOf,
  type Direction,
  type Tile,
} from '../../engine/grid.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { chance, pick, pickWeighted } from '../../engine/random.ts';
import { lose, type Moment } from '../../engine/state.ts';
import { beginLevel, BONUS_STEPS, bonusTiles, createBed, placeRed, removeBonus } from './bed.ts';
import { FLOOR, OBSTACLE, WALL } from './board.ts';
import { speedOf, swallow, wearOffEffects } from './effects.ts';
import { board, detail, stats } from './observe.ts';
import { BONUS_ODDS } from './pills.ts';
import type { Bed, BonusPill, Cause, Lumbricina, LumbricinaEvent } from './types.ts';

type Now = Moment<LumbricinaEvent>;

const MOST_WAITING_TURNS = 2;
const STEPS_PER_BONUS = 10;

/** L3: the way that a press would turn the worm, if it is a turn and there is room for it. */
function turnFor(bed: Bed, pressed: Direction): Direction | undefined {
  const swapped = bed.invertedSteps !== 0 && DX[pressed] !== 0;
  const dir = swapped ? OPPOSITE[pressed] : pressed;
  const last = bed.turns.at(-1) ?? bed.heading;
  const isTurn = dir !== last && dir !== OPPOSITE[last];
  return isTurn && bed.turns.length < MOST_WAITING_TURNS ? dir : undefined;
}

function act(bed: Bed, move: Move): boolean {
  const turn = move.type === 'move' ? turnFor(bed, move.dir) : undefined;
  if (turn) bed.turns.push(turn);
  return turn !== undefined;
}

function legalMoves(bed: Bed): Steer[] {
  return DIRECTIONS.filter((dir) => turnFor(bed, dir)).map((dir) => ({ type: 'move', dir }));
}

function tick(bed: Bed, moment: Now): void {
  if (bed.banner > 0) {
    bed.banner--;
    return;
  }
  bed.progress += speedOf(bed);
  if (bed.progress < TICKS_PER_SECOND) return;
  bed.progress -= TICKS_PER_SECOND;
  step(bed, moment);
}

function step(bed: Bed, moment: Now): void {
  bed.heading = bed.turns.shift() ?? bed.heading;
  const next = neighbour(bed, bed.body[0]!, bed.heading);
  const cause = dangerAt(bed, next);
  if (cause) return crash(bed, cause, moment);

  if (bed.ground[next] === OBSTACLE) eatObstacle(bed, next, moment);
  wearOffEffects(bed);
  const grows = next === bed.red;
  bed.body.unshift(next);
  bed.trail = grows ? bed.body.at(-1)! : bed.body.pop()!;
  const hadBonus = bed.bonus !== undefined;
  if (grows) {
    swallow(bed, 'red', moment);
    placeRed(bed);
  }
  if (hadBonus) eatOrAgeBonus(bed, moment);
  else if (bed.status === 'playing') offerBonus(bed, moment);
}

/** L4: the tile that the tail is leaving is free. */
function dangerAt(bed: Bed, tile: Tile): Cause | undefined {
  if (tile === NO_TILE || bed.ground[tile] === WALL) return 'wall';
  if (bed.ground[tile] === OBSTACLE && bed.eatingSteps === 0) return 'obstacle';
  return bed.body.includes(tile) && tile !== bed.body.at(-1) ? 'self' : undefined;
}

function crash(bed: Bed, cause: Cause, moment: Now): void {
  const { x, y } = pointOf(bed, bed.body[0]!);
  lose(bed, cause);
  moment.emit({ type: 'crashed', cause, at: { x: x + DX[bed.heading], y: y + DY[bed.heading] } });
}

function eatObstacle(bed: Bed, tile: Tile, moment: Now): void {
  bed.ground = bed.ground.slice(0, tile) + FLOOR + bed.ground.slice(tile + 1);
  moment.emit({ type: 'ate-obstacle', at: pointOf(bed, tile) });
}

/** L6: it is eaten before it ages, so it can be had on its 50th step. */
function eatOrAgeBonus(bed: Bed, moment: Now): void {
  if (!bed.bonus) return;
  const { tile, pill } = bed.bonus;
  if (tile === bed.body[0]) {
    removeBonus(bed);
    swallow(bed, pill, moment);
  } else if (--bed.bonusSteps === 0) {
    removeBonus(bed);
    moment.emit({ type: 'bonus-went', pill, at: pointOf(bed, tile) });
  }
}

function offerBonus(bed: Bed, moment: Now): void {
  if (!bed.orderedBonus && !chance(bed, 1, STEPS_PER_BONUS)) return;
  const tiles = bonusTiles(bed);
  if (tiles.length === 0) return;
  const pill = bed.orderedBonus ?? pickWeighted(bed, BONUS_ODDS).pill;
  bed.bonus = { tile: pick(bed, tiles), pill };
  bed.bonusSteps = BONUS_STEPS;
  bed.orderedBonus = undefined;
  moment.emit({ type: 'bonus-came', pill, at: pointOf(bed, bed.bonus.tile) });
}

export const rules: Rules<Lumbricina> = {
  create: createBed,
  clone: (bed) => ({ ...bed, body: [...bed.body], turns: [...bed.turns] }),
  hashed: (bed) => [
    [bed.ground, bed.red, bed.bonus, bed.bonusSteps, bed.orderedBonus],
    [bed.body, bed.trail, bed.heading, bed.turns, bed.speed, bed.progress],
    [bed.banner, bed.invertedSteps, bed.eatingSteps, bed.carried],
  ],
  act,
  legalMoves,
  tick,
  beginLevel,
  control(bed, { value }) {
    bed.orderedBonus = value as BonusPill;
  },
  board,
  stats,
  detail,
};
