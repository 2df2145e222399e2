import { NO_TILE, OPPOSITE, pointOf, type Tile } from '../../../../engine/board/grid.ts';
import { canGo, exitOf, withTiles } from '../../../../engine/board/maze/maze.ts';
import { isOnCentre, setOff } from '../../../../engine/board/maze/walker.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import type { Laws } from './laws.ts';
import type { BombarderoParty, Contest, Miner } from './types.ts';

type Now = Moment<BombarderoParty>;

export function bombsLeft({ miners, bombs }: Contest, seat: number): number {
  return miners[seat]!.gear.bombs - bombs.filter((bomb) => bomb.seat === seat).length;
}

/** P1: it depends on nothing that another seat can do in this tick. */
export function canPressBomb(contest: Contest, seat: number): boolean {
  return contest.miners[seat]!.waitingBomb === undefined && bombsLeft(contest, seat) > 0;
}

export function isReadyToPlant({ waitingBomb, position }: Miner): boolean {
  return waitingBomb !== undefined && isOnCentre(position);
}

/** B4, P3: all aim before any plants, and all plant before any steps back. */
export function plantWaitingBombs(contest: Contest, moment: Now): void {
  const { miners } = contest;
  const aims = miners.map((miner) =>
    isReadyToPlant(miner) ? freeTileInFront(contest, miner, moment.laws) : undefined,
  );
  for (const [seat, tile] of aims.entries()) {
    if (tile === undefined || tile === NO_TILE) continue;
    const claims = aims.filter((other) => other === tile).length;
    if (moment.laws.isPlantedAmong(claims)) plant(contest, seat, tile, moment);
    else refuse(contest, seat, moment);
  }
  for (const [seat, tile] of aims.entries()) {
    if (tile === NO_TILE && !stepBack(contest, miners[seat]!)) refuse(contest, seat, moment);
  }
}

function freeTileInFront({ maze, miners }: Contest, miner: Miner, laws: Laws): Tile {
  const tile = exitOf(maze, miner.position.from, miner.waitingBomb!);
  return miners.some((other) => laws.occupies(other, tile)) ? NO_TILE : tile;
}

function plant(contest: Contest, seat: number, tile: Tile, moment: Now): void {
  const miner = contest.miners[seat]!;
  const burstsAt = moment.tick + moment.laws.fuseTicks;
  contest.bombs = [...contest.bombs, { seat, tile, reach: miner.gear.reach, burstsAt }];
  contest.maze = withTiles(contest.maze, [tile], 'closed');
  endWait(miner);
  moment.emit({ type: 'planted', seat, at: pointOf(contest.arena, tile) });
}

function refuse({ miners }: Contest, seat: number, moment: Now): void {
  endWait(miners[seat]!);
  moment.emit({ type: 'bomb-refused', seat });
}

export function endWait(miner: Miner): void {
  miner.waitingBomb = undefined;
  miner.isBacking = false;
}

/**
 * P6: with four directions and a button he cannot turn without a step, so he could hardly put a
 * bomb beside a wall. With no room in front, he steps back once and plants where he stood.
 */
function stepBack({ maze }: Contest, miner: Miner): boolean {
  const { position } = miner;
  const ways = [OPPOSITE[position.heading], OPPOSITE[miner.waitingBomb!]];
  const way = ways.find((dir) => canGo(maze, position.from, dir));
  if (miner.isBacking || way === undefined) return false;
  setOff(maze, position, way);
  miner.isBacking = true;
  miner.waitingBomb = OPPOSITE[way];
  miner.facing = OPPOSITE[way];
  return true;
}
