import { DIRECTIONS, pointOf, type Tile } from '../../../../engine/board/grid.ts';
import { repaint, withTiles } from '../../../../engine/board/maze/maze.ts';
import { tileOf, turnBack } from '../../../../engine/board/maze/walker.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { closingAt } from '../../../../engine/party/closing-wall.ts';
import { countTick, endIfDecided } from '../../../../engine/party/match.ts';
import { pointsOf } from '../../rules/blast.ts';
import { burstDueBombs } from './blast.ts';
import { CLOSED } from './board.ts';
import { improved } from './finds.ts';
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
  for (const miner of miners) if (!miner.fall) moveMiner(miner, contest.maze, laws);
  takeFinds(contest, moment);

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

/** P3: a find goes to everyone who is on it. */
function takeFinds(contest: Contest, moment: Now): void {
  const { miners, finds, arena } = contest;
  for (let seat = 0; seat < miners.length; seat++) {
    const miner = miners[seat]!;
    const here = tileOf(miner.position);
    for (const { tile, kind } of finds) {
      if (tile !== here || miner.fall) continue;
      miner.gear = improved(miner.gear, kind, moment.laws);
      contest.finds = contest.finds.filter((find) => find.tile !== tile);
      moment.emit({ type: 'found', seat, kind, at: pointOf(arena, tile) });
    }
  }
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
  const { miners, match, ground, arena } = contest;
  for (let seat = 0; seat < miners.length; seat++) {
    const miner = miners[seat]!;
    if (miner.fall) continue;
    const tile = tileOf(miner.position);
    const blasts = contest.blasts.filter(({ flames }) => flames.includes(tile));
    if (blasts.length === 0 && ground[tile] !== CLOSED) continue;
    const cause = blasts.length > 0 ? 'blast' : 'wall';
    miner.fall = { cause, when: match.elapsed, blasts };
    miner.position.moving = false;
    endWait(miner);
    match.seats[seat]!.alive = false;
    moment.emit({ type: 'fell', seat, cause, at: pointOf(arena, tile) });
  }
  endIfDecided(contest, moment.laws);
}
