import { drawRows, NO_TILE, pointOf } from '../../../engine/board/grid.ts';
import { showWalker, tileOf } from '../../../engine/board/maze/walker.ts';
import { pointsOf } from './blast.ts';
import { BOMBER, MONSTER } from './board.ts';
import type { Laws } from './laws.ts';
import { secondsLeft } from './quarry.ts';
import type { Bombardero, BombarderoDetail, Quarry, Site } from './types.ts';

export const BOMB = 'o';
export const FLAME = '*';

export function board(quarry: Quarry): string[] {
  const symbols = quarry.ground.split('');
  for (const tile of quarry.explosions.flatMap(({ flames }) => flames)) symbols[tile] = FLAME;
  for (const bomb of quarry.bombs) symbols[bomb.tile] = BOMB;
  for (const monster of quarry.monsters) symbols[tileOf(monster.position)] = MONSTER;
  symbols[tileOf(quarry.bomber.position)] = BOMBER;
  return drawRows(quarry.layout, (tile) => symbols[tile]!);
}

export function stats(quarry: Site): Bombardero['stats'] {
  return { bombs: quarry.stock, monsters: quarry.monsters.length };
}

export function detail(quarry: Site, laws: Laws, tick: number, reach: number): BombarderoDetail {
  const { layout, ground, bomber, passage } = quarry;
  return {
    width: layout.width,
    height: layout.height,
    ground,
    unbroken: layout.ground,
    bomber: Object.assign(showWalker(layout, bomber.position, laws.bomberSpeed), {
      facing: bomber.facing,
      bombWaits: bomber.waitingBomb !== undefined,
    }),
    monsters: quarry.monsters.map((monster) =>
      Object.assign(showWalker(layout, monster.position, laws.monsterSpeed), { id: monster.id }),
    ),
    bombs: quarry.bombs.map(({ tile, burstsAt, reach: own = reach }) => ({
      at: pointOf(layout, tile),
      fuse: burstsAt - tick,
      hits: pointsOf(layout, laws.tilesHit(layout, ground, tile, own)),
    })),
    explosions: quarry.explosions.map(({ origins, flames, endsAt }) => ({
      bombs: pointsOf(layout, origins),
      flames: pointsOf(layout, flames),
      left: endsAt - tick,
    })),
    passage: passage === NO_TILE ? null : pointOf(layout, passage),
    reach,
    fuseTicks: laws.fuseTicks,
    secondsLeft: secondsLeft(quarry, laws, tick),
  };
}
