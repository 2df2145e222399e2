import { manhattan, pointOf, type Tile } from '../../../../engine/board/grid.ts';
import { chance, pick, pickWeighted } from '../../../../engine/board/random.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { FLOOR } from '../../rules/board.ts';
import type { Laws } from './laws.ts';
import type { Arena, BonusPill, Pill, Worm, WormParty } from './types.ts';

type Now = Moment<WormParty>;

/** In reading order, so that what the generator picks owes nothing to the order of the seats. */
function freeTiles(arena: Arena): Tile[] {
  const taken = new Uint8Array(arena.ground.length);
  for (const { body, crash } of arena.worms) if (!crash) for (const tile of body) taken[tile] = 1;
  for (const tile of arena.reds) taken[tile] = 1;
  if (arena.bonus) taken[arena.bonus.tile] = 1;
  const free: Tile[] = [];
  for (let tile = 0; tile < taken.length; tile++) {
    if (taken[tile] === 0 && arena.ground[tile] === FLOOR) free.push(tile);
  }
  return free;
}

/** P5: a red pill for each seat, dead or alive, as far as there is room. */
export function placeReds(arena: Arena): void {
  while (arena.reds.length < arena.worms.length) {
    const free = freeTiles(arena);
    if (free.length === 0) return;
    arena.reds = [...arena.reds, pick(arena, free)];
  }
}

/** Takes away the pill on a tile, if there is one, and says which it was. */
export function takePill(arena: Arena, tile: Tile): Pill | undefined {
  if (arena.reds.includes(tile)) {
    arena.reds = arena.reds.filter((red) => red !== tile);
    return 'red';
  }
  if (arena.bonus?.tile !== tile) return undefined;
  const { pill } = arena.bonus;
  arena.bonus = null;
  arena.bonusSteps = 0;
  return pill;
}

/** L6: one step in the life of the bonus pill, or one chance of a new one. */
export function ageOrOfferBonus(arena: Arena, moment: Now): void {
  if (!arena.bonus) return offerBonus(arena, moment.laws);
  if (--arena.bonusSteps > 0) return;
  const { tile, pill } = arena.bonus;
  takePill(arena, tile);
  moment.emit({ type: 'bonus-went', pill, at: pointOf(arena, tile) });
}

function offerBonus(arena: Arena, laws: Laws): void {
  if (!chance(arena, 1, laws.stepsPerBonus)) return;
  const heads = arena.worms.filter(({ crash }) => !crash).map(({ body }) => body[0]!);
  const tiles = freeTiles(arena).filter((tile) =>
    heads.every((head) => manhattan(arena, head, tile) > laws.bonusClearance),
  );
  if (tiles.length === 0) return;
  arena.bonus = { pill: pickWeighted(arena, laws.bonusOdds).pill, tile: pick(arena, tiles) };
  arena.bonusSteps = laws.bonusSteps;
}

/** P5: a seat's worm eats whatever lies under its head. */
export function eat(arena: Arena, seat: number, moment: Now): void {
  const { laws } = moment;
  const worm = arena.worms[seat]!;
  const pill = takePill(arena, worm.body[0]!);
  if (!pill) return;
  const { points, growth } = laws.pills[pill];
  arena.match.seats[seat]!.score += points;
  if (growth > 0) worm.growth += growth;
  if (growth < 0 && worm.body.length >= laws.shortestToShrink) {
    worm.trail = worm.body.at(growth)!;
    worm.body = worm.body.slice(0, growth);
  }
  if (pill === 'green') {
    for (const other of arena.worms) if (other !== worm && !other.crash) affect(other, pill, laws);
  } else if (pill !== 'red') {
    affect(worm, pill, laws);
  }
  moment.emit({ type: 'ate', seat, pill, at: pointOf(arena, worm.body[0]!) });
}

/** Different effects add up. The same one again only starts its steps afresh. */
function affect(worm: Worm, pill: BonusPill, laws: Laws): void {
  const others = worm.effects.filter((effect) => effect.pill !== pill);
  setEffects(worm, [...others, { pill, steps: laws.effectSteps }], laws);
}

export function wearOffEffects(worm: Worm, laws: Laws): void {
  if (worm.effects.length === 0) return;
  const older = worm.effects.map(({ pill, steps }) => ({ pill, steps: steps - 1 }));
  const lasting = older.filter(({ steps }) => steps > 0);
  setEffects(worm, lasting, laws);
}

function setEffects(worm: Worm, effects: Worm['effects'], laws: Laws): void {
  worm.effects = effects;
  worm.speed = effects.reduce((sum, { pill }) => sum + laws.pills[pill].speed, laws.startSpeed);
}
