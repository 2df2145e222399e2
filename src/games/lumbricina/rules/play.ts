import {
  DIRECTIONS,
  DX,
  DY,
  neighbour,
  OPPOSITE,
  pointOf,
  type Direction,
  type Tile,
} from '../../../engine/board/grid.ts';
import { chance, pick, pickWeighted } from '../../../engine/board/random.ts';
import type { Steer } from '../../../engine/contract/actions.ts';
import type { Moment } from '../../../engine/contract/ruleset.ts';
import { lose } from '../../../engine/contract/state.ts';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import { bonusTiles, placeRed, removeBonus } from './bed.ts';
import { FLOOR, OBSTACLE } from './board.ts';
import { speedOf, swallow, wearOffEffects } from './effects.ts';
import type { Laws } from './laws.ts';
import type { Bed, Cause, Lumbricina, Pill } from './types.ts';

type Now = Moment<Lumbricina>;
type Steered = Pick<Bed, 'heading' | 'turns' | 'invertedSteps'>;
type Steering = Pick<Laws, 'inverted' | 'mostWaitingTurns'>;

/** L3: the way that a press would turn the worm, if it is a turn and there is room for it. */
function turnFor(bed: Steered, laws: Steering, pressed: Direction): Direction | undefined {
  const dir = bed.invertedSteps === 0 ? pressed : laws.inverted(pressed);
  const last = bed.turns.at(-1) ?? bed.heading;
  const isTurn = dir !== last && dir !== OPPOSITE[last];
  return isTurn && bed.turns.length < laws.mostWaitingTurns ? dir : undefined;
}

export function act(bed: Steered, move: Steer<'move'>, { laws }: { laws: Steering }): boolean {
  const turn = turnFor(bed, laws, move.dir);
  if (turn) bed.turns.push(turn);
  return turn !== undefined;
}

export function legalMoves(bed: Steered, laws: Steering): Steer<'move'>[] {
  return DIRECTIONS.filter((dir) => turnFor(bed, laws, dir)).map((dir) => ({ type: 'move', dir }));
}

export function tick(bed: Bed, moment: Now): void {
  if (bed.banner > 0) {
    bed.banner--;
    return;
  }
  bed.progress += speedOf(bed, moment.laws);
  if (bed.progress < TICKS_PER_SECOND) return;
  bed.progress -= TICKS_PER_SECOND;
  step(bed, moment);
}

function step(bed: Bed, moment: Now): void {
  const { laws } = moment;
  bed.heading = bed.turns.shift() ?? bed.heading;
  const next = neighbour(bed, bed.body[0]!, bed.heading);
  const cause = laws.dangerAt(bed, next);
  if (cause) return crash(bed, cause, moment);

  if (bed.ground[next] === OBSTACLE) eatObstacle(bed, next, moment);
  wearOffEffects(bed);
  const pill = pillAt(bed, next);
  const grows = pill !== undefined && laws.pills[pill].growth > 0;
  bed.body.unshift(next);
  bed.trail = grows ? bed.body.at(-1)! : bed.body.pop()!;
  const hadBonus = bed.bonus !== undefined;
  if (pill === 'red') {
    swallow(bed, 'red', moment);
    placeRed(bed);
  }
  if (hadBonus) eatOrAgeBonus(bed, moment);
  else if (bed.status === 'playing') offerBonus(bed, moment);
}

function pillAt(bed: Bed, tile: Tile): Pill | undefined {
  if (tile === bed.red) return 'red';
  return tile === bed.bonus?.tile ? bed.bonus.pill : undefined;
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
  const { laws } = moment;
  if (!bed.orderedBonus && !chance(bed, 1, laws.stepsPerBonus)) return;
  const tiles = bonusTiles(bed, laws);
  if (tiles.length === 0) return;
  const pill = bed.orderedBonus ?? pickWeighted(bed, laws.bonusOdds).pill;
  bed.bonus = { tile: pick(bed, tiles), pill };
  bed.bonusSteps = laws.bonusSteps;
  bed.orderedBonus = undefined;
  moment.emit({ type: 'bonus-came', pill, at: pointOf(bed, bed.bonus.tile) });
}
