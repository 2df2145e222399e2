import {
  type Direction,
  DIRECTIONS,
  neighbour,
  type Size,
  type Tile,
} from '../../../../engine/board/grid.ts';
import { canGo, type Maze, repaint, stepsFrom } from '../../../../engine/board/maze/maze.ts';
import { speedOf, tileOf } from '../../../../engine/board/maze/walker.ts';
import { FIND_LAWS } from '../../party/rules/finds.ts';
import { tilesHit as crossOf } from '../../party/rules/rock.ts';
import { PATH, WALL } from '../../rules/board.ts';
import { LAWS as SOLO_LAWS } from '../../rules/laws.ts';
import { KEG } from './board.ts';
import { DEPTHS } from './levels/depths.ts';
import { GROTTO } from './levels/grotto.ts';
import { PIT } from './levels/pit.ts';
import { STORE } from './levels/store.ts';
import type { Breed, Level, Mine } from './types.ts';

/** Version 1 of the laws of Bombardero's adventure, each under the number of its rule. */
export const LAWS = {
  ...SOLO_LAWS,
  levels: [...PIT, ...GROTTO, ...STORE, ...DEPTHS] as readonly Level[],
  /** BA2: a custom board's stock is the first, and the second for each monster. */
  customBombs: 10,
  customBombsAMonster: 4,
  /** BA4, BA5 */
  ...FIND_LAWS,
  bombsInAFind: 3,
  /** BA6, BA9, BA10 */
  breedSpeeds: {
    roamer: SOLO_LAWS.monsterSpeed,
    hunter: speedOf(2.5),
    armoured: SOLO_LAWS.monsterSpeed,
    mole: speedOf(1.25),
  } as Readonly<Record<Breed, number>>,
  /** BA6 */
  scentSteps: 7,
  /** BA9 */
  dazedTicks: 500,

  /** BA3, BA8: a bomb's cross, and that of every keg which it sets off. */
  tilesHit(size: Size, ground: string, bomb: Tile, reach: number): Tile[] {
    const solid = ground.replaceAll(KEG, WALL);
    const hit = new Set(crossOf(size, solid, bomb, reach));
    for (const tile of hit) {
      if (ground[tile] !== KEG) continue;
      for (const next of crossOf(size, repaint(solid, tile, PATH), tile, Infinity)) hit.add(next);
    }
    return [...hit];
  },

  /** BA7: a step nearer to the miner; none, if bombs bar every such step. */
  wayAlong(scent: Int16Array, maze: Maze, tile: Tile): Direction | undefined {
    const isNearer = (dir: Direction): boolean => scent[neighbour(maze, tile, dir)]! < scent[tile]!;
    return DIRECTIONS.find((dir) => canGo(maze, tile, dir) && isNearer(dir));
  },

  /** BA2: B8, unless he can still walk to more bombs. */
  isOutOfBombs(mine: Mine): boolean {
    if (!SOLO_LAWS.isOutOfBombs(mine)) return false;
    const steps = stepsFrom(mine.maze, [tileOf(mine.bomber.position)]);
    return !mine.finds.some(({ kind, tile }) => kind === 'bombs' && steps[tile]! >= 0);
  },
};

export type Laws = Readonly<typeof LAWS>;
