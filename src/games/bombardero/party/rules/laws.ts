import type { Tile } from '../../../../engine/board/grid.ts';
import { WALL_LAWS } from '../../../../engine/party/closing-wall.ts';
import { MATCH_LAWS } from '../../../../engine/party/match.ts';
import { ARENAS } from './arenas.ts';
import { FIND_LAWS } from './finds.ts';
import { tilesHit } from './rock.ts';
import type { Miner } from './types.ts';

/** Version 1 of the laws of Bombardero's party, each under the number of its rule. */
export const LAWS = {
  ...MATCH_LAWS,
  ...WALL_LAWS,
  /** P4 */
  ticksPerClosing: 150,
  /** P6 */
  ...FIND_LAWS,
  arenas: ARENAS,
  fuseTicks: 250,
  /** B5 */
  flameTicks: 50,
  tilesHit,

  /** P6: whether a miner keeps bombs off a tile. Between two, he has both. */
  occupies({ position, fall }: Miner, tile: Tile): boolean {
    return fall === undefined && (position.from === tile || position.to === tile);
  },

  /** P3: whether a bomb is planted on a tile that this many aim at in one tick. */
  isPlantedAmong(claims: number): boolean {
    return claims === 1;
  },
};

export type Laws = Readonly<typeof LAWS>;
