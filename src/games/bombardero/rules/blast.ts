import { pointOf, type Point, type Size, type Tile } from '../../../engine/board/grid.ts';
import { repaint, withTiles } from '../../../engine/board/maze/maze.ts';
import { tileOf, type Walker } from '../../../engine/board/maze/walker.ts';
import { PATH, WALL } from './board.ts';
import type { Explosion, Now, Quarry, Site } from './types.ts';

interface Kill {
  readonly explosion: Explosion;
  readonly at: Point;
}

export function pointsOf(size: Size, tiles: readonly Tile[]): Point[] {
  return tiles.map((tile) => pointOf(size, tile));
}

export function burstDueBombs(quarry: Quarry, moment: Now): void {
  // A wall stops every blast of the tick in which it breaks.
  const { ground } = quarry;
  while (quarry.bombs.length > 0 && quarry.bombs[0]!.burstsAt <= moment.tick) {
    explode(quarry, ground, moment);
  }
}

/** B6: the oldest bomb, and every bomb that the blast reaches, as one explosion. */
function explode(quarry: Quarry, ground: string, moment: Now): void {
  const { layout, setup } = quarry;
  const { laws } = moment;
  const planted = new Set(quarry.bombs.map((bomb) => bomb.tile));
  const chain = new Set([quarry.bombs[0]!.tile]);
  const hit = new Set<Tile>();
  for (const bomb of chain) {
    const tiles = laws.tilesHit(layout, ground, bomb, setup.reach);
    for (const tile of tiles) hit.add(tile);
    for (const tile of laws.bombsSetOff(tiles, planted)) chain.add(tile);
  }
  const origins = [...chain];
  const flames = [...hit];
  const broken = flames.filter((tile) => quarry.ground[tile] === WALL);
  for (const tile of broken) quarry.ground = repaint(quarry.ground, tile, PATH);
  quarry.maze = withTiles(quarry.maze, [...origins, ...broken], 'open');
  quarry.bombs = quarry.bombs.filter((bomb) => !chain.has(bomb.tile));
  quarry.explosions.push({ origins, flames, endsAt: moment.tick + laws.flameTicks, kills: 0 });
  moment.emit({
    type: 'burst',
    bombs: pointsOf(layout, origins),
    flames: pointsOf(layout, flames),
    broken: pointsOf(layout, broken),
  });
}

/** The oldest explosion in whose flames a walker stands. */
export function explosionAt(quarry: Site, walker: Walker): Explosion | undefined {
  const tile = tileOf(walker);
  for (const explosion of quarry.explosions) {
    if (explosion.flames.includes(tile)) return explosion;
  }
  return undefined;
}

/** Puts out the flames that have had their time, and lets the others kill monsters, but for the spared. */
export function burn(quarry: Site, moment: Now, isSpared?: (index: number) => boolean): void {
  const { explosions, monsters } = quarry;
  while (explosions.length > 0 && explosions[0]!.endsAt <= moment.tick) explosions.shift();
  let firstKills: Kill[] | undefined;
  for (let index = monsters.length - 1; index >= 0; index--) {
    const monster = monsters[index]!;
    const explosion = explosionAt(quarry, monster.position);
    if (!explosion || isSpared?.(index)) continue;
    monsters.splice(index, 1);
    const at = pointOf(quarry.layout, tileOf(monster.position));
    moment.emit({ type: 'killed', id: monster.id, at });
    if (++explosion.kills === 1) (firstKills ??= []).push({ explosion, at });
    // B7: one bomb more, however many it goes on to kill.
    else if (explosion.kills === moment.laws.killsForABomb) giveBomb(quarry, at, moment);
  }
  if (firstKills) rewardTogether(quarry, firstKills, moment);
}

/** B7: explosions that kill one monster each in the same tick have killed them together. */
function rewardTogether(quarry: Site, firstKills: readonly Kill[], moment: Now): void {
  const lone = firstKills.filter(({ explosion }) => explosion.kills === 1);
  if (lone.length < moment.laws.killsForABomb) return;
  for (const { explosion } of lone) explosion.kills = lone.length;
  giveBomb(quarry, lone[0]!.at, moment);
}

function giveBomb(quarry: Site, at: Point, moment: Now): void {
  quarry.stock++;
  moment.emit({ type: 'extra-bomb', at });
}
