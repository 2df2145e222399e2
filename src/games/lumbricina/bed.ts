import type { Setup } from '../../engine/contract.ts';
import { DX, DY, NO_TILE, pointOf, tilesWhere, type Tile } from '../../engine/grid.ts';
import { pick } from '../../engine/random.ts';
import { freshState } from '../../engine/state.ts';
import { drawnBonus, drawnRed, FLOOR, notation, startingBody } from './board.ts';
import { LEVELS } from './levels.ts';
import { BONUS_PILLS, PILLS } from './pills.ts';
import type { Bed, Lumbricina } from './types.ts';

export const START_SPEED = 6;
export const BONUS_STEPS = 50;
/** In place of a count of steps, for an effect that ends only with its level. */
export const WHOLE_LEVEL = -1;

const BANNER_TICKS = 150;
const BONUS_CLEARANCE = 2;

type Level = Omit<Bed, keyof ReturnType<typeof freshState> | 'setup' | 'orderedBonus'>;

export function createBed(setup: Setup<Lumbricina>): Bed {
  const level = layOut(setup, setup.level, undefined);
  const bed: Bed = { setup, ...freshState(setup), orderedBonus: undefined, ...level };
  if (bed.red === NO_TILE) placeRed(bed);
  return bed;
}

export function beginLevel(bed: Bed): void {
  Object.assign(bed, layOut(bed.setup, bed.level, bed.carried));
  if (bed.red === NO_TILE) placeRed(bed);
}

type Layout = Pick<Bed, 'width' | 'height' | 'ground' | 'red' | 'bonus'>;

function readLayout(text: string): Layout {
  const drawing = notation.parse(text);
  const tile = drawnBonus(drawing);
  const pill = BONUS_PILLS.find((each) => PILLS[each].symbol === drawing.symbols[tile]);
  return {
    width: drawing.width,
    height: drawing.height,
    ground: drawing.symbols.replace(/[a-z]/g, FLOOR),
    red: drawnRed(drawing),
    bonus: pill && { tile, pill },
  };
}

/** Read once: a level lasts a few seconds, and reading it would cost more than playing it. */
const LAYOUTS = LEVELS.map(readLayout);

/** L2 and L10: a new worm, with no effect but that of the pill that ended the last level. */
function layOut(setup: Setup<Lumbricina>, level: number, carried: Bed['carried']): Level {
  const layout =
    setup.board === undefined ? LAYOUTS[(level - 1) % LAYOUTS.length]! : readLayout(setup.board);
  const body = startingBody(layout);
  return {
    width: layout.width,
    height: layout.height,
    ground: layout.ground,
    body,
    trail: body.at(-1)!,
    heading: 'left',
    turns: [],
    speed: START_SPEED + (carried ? PILLS[carried].speed : 0),
    progress: 0,
    banner: BANNER_TICKS,
    red: layout.red,
    bonus: layout.bonus,
    bonusSteps: layout.bonus ? BONUS_STEPS : 0,
    invertedSteps: carried === 'green' ? WHOLE_LEVEL : 0,
    eatingSteps: 0,
    carried,
  };
}

export function removeBonus(bed: Bed): void {
  bed.bonus = undefined;
  bed.bonusSteps = 0;
}

function freeTiles(bed: Bed): Tile[] {
  const taken = new Uint8Array(bed.ground.length);
  for (const tile of bed.body) taken[tile] = 1;
  if (bed.red !== NO_TILE) taken[bed.red] = 1;
  if (bed.bonus) taken[bed.bonus.tile] = 1;
  return tilesWhere(bed, (tile) => taken[tile] === 0 && bed.ground[tile] === FLOOR);
}

/** L5: on a free tile, or else on the bonus pill's. With neither, the worm fills the board. */
export function placeRed(bed: Bed): void {
  bed.red = NO_TILE;
  const free = freeTiles(bed);
  if (free.length > 0) {
    bed.red = pick(bed, free);
  } else if (bed.bonus) {
    bed.red = bed.bonus.tile;
    removeBonus(bed);
  } else {
    bed.status = 'won';
  }
}

/** L6: where a bonus pill may come. It may be a black one, so there must be time to avoid it. */
export function bonusTiles(bed: Bed): Tile[] {
  const head = pointOf(bed, bed.body[0]!);
  const aheadX = DX[bed.heading];
  const aheadY = DY[bed.heading];
  return freeTiles(bed).filter((tile) => {
    const dx = (tile % bed.width) - head.x;
    const dy = Math.floor(tile / bed.width) - head.y;
    const isAhead = Math.sign(dx) === aheadX && Math.sign(dy) === aheadY;
    return Math.abs(dx) + Math.abs(dy) > BONUS_CLEARANCE && !isAhead;
  });
}
