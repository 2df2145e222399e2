import { drawRows, pointOf } from '../../../../engine/board/grid.ts';
import { showWalker, tileOf } from '../../../../engine/board/maze/walker.ts';
import { speedWith } from '../../party/rules/finds.ts';
import { BOMBER, WALL } from '../../rules/board.ts';
import { BOMB, FLAME, detail as quarryDetail } from '../../rules/observe.ts';
import { BREED_SYMBOLS, findSymbol } from './board.ts';
import type { Laws } from './laws.ts';
import { dazedFor, livesOf } from './monsters.ts';
import type { Mine, MineDetail } from './types.ts';

export function board(mine: Mine): string[] {
  const symbols = mine.ground.split('');
  for (const { tile, kind } of mine.finds) symbols[tile] = findSymbol(kind, symbols[tile] === WALL);
  for (const tile of mine.explosions.flatMap(({ flames }) => flames)) symbols[tile] = FLAME;
  for (const bomb of mine.bombs) symbols[bomb.tile] = BOMB;
  for (const { breed, position, struckAt } of mine.monsters) {
    symbols[tileOf(position)] = BREED_SYMBOLS[struckAt === undefined ? breed : 'roamer'];
  }
  symbols[tileOf(mine.bomber.position)] = BOMBER;
  return drawRows(mine.layout, (tile) => symbols[tile]!);
}

export function detail(mine: Mine, laws: Laws, tick: number): MineDetail {
  const { layout, ground, gear } = mine;
  const seen = quarryDetail(mine, laws, tick, gear.reach);
  return {
    ...seen,
    bomber: { ...seen.bomber, speed: speedWith(gear, laws) },
    monsters: mine.monsters.map((monster) => ({
      ...showWalker(layout, monster.position, laws.breedSpeeds[monster.breed]),
      id: monster.id,
      breed: monster.breed,
      hunts: monster.hunts,
      lives: livesOf(monster),
      dazed: dazedFor(monster, laws, tick),
    })),
    finds: mine.finds.map(({ tile, kind }) => ({
      kind,
      at: pointOf(layout, tile),
      buried: ground[tile] === WALL,
    })),
  };
}
