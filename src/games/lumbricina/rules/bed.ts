import { layoutReader } from '../../../engine/board/drawing.ts';
import { DX, DY, NO_TILE, pointOf, type Tile } from '../../../engine/board/grid.ts';
import { pick } from '../../../engine/board/random.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import { freshState } from '../../../engine/contract/state.ts';
import {
  BONUS_PILLS,
  drawnBonus,
  drawnRed,
  FLOOR,
  notation,
  PILL_SYMBOLS,
  startingBody,
} from './board.ts';
import type { Laws } from './laws.ts';
import type { Bed, Lumbricina } from './types.ts';

/** In place of a count of steps, for an effect that ends only with its level. */
export const WHOLE_LEVEL = -1;

type Level = Omit<Bed, keyof ReturnType<typeof freshState> | 'setup' | 'orderedBonus'>;

export function createBed(setup: Setup<Lumbricina>, laws: Laws): Bed {
  const level = layOut(setup, laws);
  const bed: Bed = { setup, ...freshState(setup), orderedBonus: undefined, ...level };
  if (bed.red === NO_TILE) placeRed(bed);
  return bed;
}

export function beginLevel(bed: Bed, laws: Laws): void {
  Object.assign(bed, layOut(bed.setup, laws, bed));
  if (bed.red === NO_TILE) placeRed(bed);
}

type Layout = Pick<Bed, 'width' | 'height' | 'ground' | 'red' | 'bonus'>;

function readLayout(text: string): Layout {
  const drawing = notation.parse(text);
  const tile = drawnBonus(drawing);
  const pill = BONUS_PILLS.find((each) => PILL_SYMBOLS[each] === drawing.symbols[tile]);
  return {
    width: drawing.width,
    height: drawing.height,
    ground: drawing.symbols.replace(/[a-z]/g, FLOOR),
    red: drawnRed(drawing),
    bonus: pill && { tile, pill },
  };
}

const layoutOf = layoutReader(readLayout);

/** L2 and L10: a new worm, with no effect but that of the pill that ended the last level. */
function layOut(setup: Setup<Lumbricina>, laws: Laws, last?: Bed): Level {
  const level = last?.level ?? setup.level;
  const carried = last?.carried;
  const layout = layoutOf(laws.layoutFor(level), setup.board);
  const body = startingBody(layout);
  return {
    width: layout.width,
    height: layout.height,
    ground: layout.ground,
    body,
    trail: body.at(-1)!,
    heading: 'left',
    turns: [],
    speed: last ? laws.speedAfterLevel(last) : laws.startSpeed,
    progress: 0,
    banner: laws.bannerTicks,
    red: layout.red,
    bonus: layout.bonus,
    bonusSteps: layout.bonus ? laws.bonusSteps : 0,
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
  const { ground } = bed;
  const taken = new Uint8Array(ground.length);
  for (const tile of bed.body) taken[tile] = 1;
  if (bed.red !== NO_TILE) taken[bed.red] = 1;
  if (bed.bonus) taken[bed.bonus.tile] = 1;
  // A loop of its own: `tilesWhere` calls every game's tests, which costs a fifth of a whole run.
  const free: Tile[] = [];
  for (let tile = 0; tile < ground.length; tile++) {
    if (taken[tile] === 0 && ground[tile] === FLOOR) free.push(tile);
  }
  return free;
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
export function bonusTiles(bed: Bed, laws: Laws): Tile[] {
  const head = pointOf(bed, bed.body[0]!);
  const aheadX = DX[bed.heading];
  const aheadY = DY[bed.heading];
  return freeTiles(bed).filter((tile) => {
    const dx = (tile % bed.width) - head.x;
    const dy = Math.floor(tile / bed.width) - head.y;
    const isAhead = Math.sign(dx) === aheadX && Math.sign(dy) === aheadY;
    return Math.abs(dx) + Math.abs(dy) > laws.bonusClearance && !isAhead;
  });
}
