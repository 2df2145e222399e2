import { DIRECTIONS, pointOf, type Tile } from '../../../../engine/board/grid.ts';
import { repaint, withTiles } from '../../../../engine/board/maze/maze.ts';
import { tileOf, turnBack } from '../../../../engine/board/maze/walker.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { closingAt } from '../../../../engine/party/closing-wall.ts';
import { countTick, endIfDecided } from '../../../../engine/party/match.ts';
import { pointsOf } from '../../rules/blast.ts';
import { burstDueBombs } from './blast.ts';
import { CLOSED } from './board.ts';
import { type Find, improved } from './finds.ts';
import { canPressBomb, endWait, isReadyToPlant, plantWaitingBombs } from './planting.ts';
import type { BombarderoParty, Contest } from './types.ts';
import { askToFace, askToStop, askToWalk, moveMiner } from './walking.ts';

type Now = Moment<BombarderoParty>;
type Move = BombarderoParty['action'];

/** P1: only notes what the seat wants. */
export function act(contest: Contest, move: Move, _: Now, seat: number): boolean {
  const miner = contest.miners[seat]!;
  if (miner.fall) return false;
  if (move.type === 'move') askToWalk(miner, move.dir);
  else if (move.type === 'face') askToFace(miner, move.dir);
  else if (move.type === 'stop') askToStop(miner);
  else if (canPressBomb(contest, seat)) miner.waitingBomb = miner.facing;
  else return false;
  return true;
}

export function legalMoves(contest: Contest, seat: number): Move[] {
  if (contest.miners[seat]!.fall) return [];
  const moves = DIRECTIONS.flatMap((dir): Move[] => [
    { type: 'move', dir },
    { type: 'face', dir },
  ]);
  moves.push({ type: 'stop' });
  if (canPressBomb(contest, seat)) moves.push({ type: 'bomb' });
  return moves;
}

export function tick(contest: Contest, moment: Now): void {
  if (!countTick(contest)) return forgetPresses(contest);
  const { miners, arena, match } = contest;
  const { laws } = moment;
  if (miners.some(isReadyToPlant)) plantWaitingBombs(contest, moment);
  moveMiners(contest, moment);

  if (contest.blasts.length > 0 && contest.blasts[0]!.endsAt <= moment.tick) {
    contest.blasts = contest.blasts.filter(({ endsAt }) => endsAt > moment.tick);
  }
  if (contest.bombs.length > 0 && contest.bombs[0]!.burstsAt <= moment.tick) {
    burstDueBombs(contest, moment);
  }
  const closing = closingAt(arena.closings, match.elapsed, laws);
  if (closing) closeTiles(contest, closing, moment);
  if (closing || contest.blasts.length > 0) fellMiners(contest, moment);
}

/** P2: only a direction that is still held outlasts the countdown. */
function forgetPresses({ miners }: Contest): void {
  for (const miner of miners) {
    miner.asked = undefined;
    endWait(miner);
  }
}

/** P3: each meets the finds as they lay before anyone moved, so one may go to several. */
function moveMiners(contest: Contest, moment: Now): void {
  const { miners, maze, finds } = contest;
  for (let seat = 0; seat < miners.length; seat++) {
    const miner = miners[seat]!;
    if (miner.fall) continue;
    const left = tileOf(miner.position);
    moveMiner(miner, maze, moment.laws);
    // No find ever appears under a miner.
    if (tileOf(miner.position) !== left) takeFind(contest, seat, finds, moment);
  }
}

function takeFind(contest: Contest, seat: number, finds: readonly Find[], moment: Now): void {
  const miner = contest.miners[seat]!;
  const find = finds.find(({ tile }) => tile === tileOf(miner.position));
  if (!find) return;
  miner.gear = improved(miner.gear, find.kind, moment.laws);
  contest.finds = contest.finds.filter((other) => other !== find);
  moment.emit({ type: 'found', seat, kind: find.kind, at: pointOf(contest.arena, find.tile) });
}

/** P4: the wall buries bombs and finds, and turns back whoever had not yet entered its tile. */
function closeTiles(contest: Contest, tiles: readonly Tile[], moment: Now): void {
  for (const { position, fall } of contest.miners) {
    const isOutside = !fall && !tiles.includes(tileOf(position));
    if (isOutside && tiles.includes(position.to)) turnBack(contest.maze, position);
  }
  for (const tile of tiles) contest.ground = repaint(contest.ground, tile, CLOSED);
  contest.maze = withTiles(contest.maze, tiles, 'closed');
  contest.bombs = contest.bombs.filter(({ tile }) => !tiles.includes(tile));
  contest.finds = contest.finds.filter(({ tile }) => !tiles.includes(tile));
  moment.emit({ type: 'closed', tiles: pointsOf(contest.arena, tiles) });
}

/** P3: all who die in this tick do so before the round is judged. */
function fellMiners(contest: Contest, moment: Now): void {
  const { miners } = contest;
  for (let seat = 0; seat < miners.length; seat++) {
    const { fall, position } = miners[seat]!;
    if (!fall && isDeadly(contest, tileOf(position))) fell(contest, seat, moment);
  }
  endIfDecided(contest, moment.laws);
}

function isDeadly({ blasts, ground }: Contest, tile: Tile): boolean {
  for (const blast of blasts) if (blast.flames.includes(tile)) return true;
  return ground[tile] === CLOSED;
}

function fell(contest: Contest, seat: number, moment: Now): void {
  const { miners, match, arena } = contest;
  const miner = miners[seat]!;
  const tile = tileOf(miner.position);
  const blasts = contest.blasts.filter(({ flames }) => flames.includes(tile));
  const cause = blasts.length > 0 ? 'blast' : 'wall';
  miner.fall = { cause, when: match.elapsed, blasts };
  miner.position.moving = false;
  endWait(miner);
  match.seats[seat]!.alive = false;
  moment.emit({ type: 'fell', seat, cause, at: pointOf(arena, tile) });
}
