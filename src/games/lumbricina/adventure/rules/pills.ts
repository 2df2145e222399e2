import { pointOf, tilesWhere } from '../../../../engine/board/grid.ts';
import { shuffle } from '../../../../engine/board/random.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { addScore } from '../../../../engine/contract/state.ts';
import { FLOOR } from '../../rules/board.ts';
import {
  BONUSES,
  BURROW,
  CROP,
  KEY,
  NUMBERS,
  RED,
  ripeNumber,
  START_LENGTH,
  withGatesSwapped,
} from './board.ts';
import { clearTile, levelOf } from './garden.ts';
import type { Bonus, Garden, WormAdventure } from './types.ts';

type Now = Moment<WormAdventure>;

const CROP_PILLS = /[r1-9]/g;

/** Whatever pill the head has come to. */
export function eat(garden: Garden, moment: Now): void {
  const head = garden.body[0]!;
  const symbol = garden.ground[head]!;
  const at = pointOf(garden, head);
  const bonus = BONUSES[symbol];
  if (bonus) {
    takeEffect(garden, bonus, moment);
    moment.emit({ type: 'ate-bonus', pill: bonus, at });
  } else if (symbol === KEY) {
    garden.ground = withGatesSwapped(garden.ground);
    moment.emit({ type: 'ate-key', at });
  } else if (symbol === RED || symbol === ripeNumber(garden.ground)) {
    moment.emit({ type: 'ate', symbol, at });
    grow(garden, moment);
  } else if (NUMBERS.includes(symbol)) {
    garden.length = Math.max(START_LENGTH, garden.length - levelOf(garden, moment.laws).growth);
    moment.emit({ type: 'ate-unripe', at });
  }
}

/** LA3 and LA5 */
function grow(garden: Garden, moment: Now): void {
  const { goal, growth } = levelOf(garden, moment.laws);
  clearTile(garden, garden.body[0]!);
  addScore(garden, moment.laws.pillPoints);
  garden.length += growth;
  if (garden.length >= goal) {
    garden.ground = garden.ground.replace(CROP_PILLS, FLOOR);
    moment.emit({ type: 'burrow-opened', at: pointOf(garden, garden.ground.indexOf(BURROW)) });
  } else if (garden.ground.search(CROP_PILLS) < 0) {
    sprout(garden);
    moment.emit({ type: 'sprouted' });
  }
}

/** LA3: the crop comes again where it was drawn, with its numbers dealt anew. */
function sprout(garden: Garden): void {
  const { plan } = garden;
  const numbers = shuffle(garden, [...(plan.match(/\d/g) ?? [])]);
  const symbols = garden.ground.split('');
  for (const tile of tilesWhere(garden, (each) => CROP.includes(plan[each]!))) {
    symbols[tile] = plan[tile] === RED ? RED : numbers.pop()!;
  }
  garden.ground = symbols.join('');
}

/** LA10 */
function takeEffect(garden: Garden, pill: Bonus, { laws }: Now): void {
  if (pill === 'green') {
    garden.invertedSteps = laws.effectSteps;
  } else if (pill === 'white') {
    garden.eatingSteps = laws.effectSteps;
  } else {
    const speed = garden.speed + (pill === 'blue' ? 1 : -1);
    garden.speed = Math.max(laws.minSpeed, Math.min(laws.maxSpeed, speed));
    clearTile(garden, garden.body[0]!);
  }
}
