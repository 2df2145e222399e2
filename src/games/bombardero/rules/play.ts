import { DIRECTIONS, pointOf } from '../../../engine/board/grid.ts';
import { meet, roam, tileOf, walk } from '../../../engine/board/maze/walker.ts';
import type { MoveOf } from '../../../engine/contract/ruleset.ts';
import { addScore, finishLevel, lose } from '../../../engine/contract/state.ts';
import { burn, burstDueBombs, explosionAt } from './blast.ts';
import { canPressBomb, moveBomber, pressBomb, startWalking, stopWalking } from './bomber.ts';
import type { Laws } from './laws.ts';
import { openPassage } from './passage.ts';
import { secondsLeft } from './quarry.ts';
import type { Bombardero, Cause, Now, Quarry, Site } from './types.ts';

export function act(quarry: Site, move: MoveOf<Bombardero>, moment: Now): boolean {
  const { bomber } = quarry;
  if (move.type === 'move') startWalking(quarry, move.dir);
  else if (move.type === 'face') stopWalking(bomber, move.dir);
  else if (move.type === 'stop') stopWalking(bomber, bomber.facing);
  else if (canPressBomb(quarry, moment.laws)) pressBomb(quarry, moment);
  else return false;
  return true;
}

export function legalMoves(quarry: Site, laws: Laws): Bombardero['action'][] {
  const moves: Bombardero['action'][] = [];
  for (const type of ['move', 'face'] as const) {
    for (const dir of DIRECTIONS) moves.push({ type, dir });
  }
  moves.push({ type: 'stop' });
  if (canPressBomb(quarry, laws)) moves.push({ type: 'bomb' });
  return moves;
}

export function tick(quarry: Quarry, moment: Now): void {
  const { laws } = moment;
  moveBomber(quarry, moment, laws.bomberSpeed);
  // A1: finishing beats a blast in the same tick.
  if (tileOf(quarry.bomber.position) === quarry.passage) {
    finishLevel(quarry, quarry.setup, laws.levels.length);
    return escape(quarry, moment);
  }
  const { monsters, maze } = quarry;
  for (let index = 0; index < monsters.length; index++) {
    walk(monsters[index]!.position, maze, laws.monsterSpeed, roam, quarry);
  }
  burstDueBombs(quarry, moment);
  if (quarry.explosions.length > 0) burn(quarry, moment);
  endTick(quarry, moment);
}

/** Loses the game, or opens the passage, if either is due. */
export function endTick(quarry: Site, moment: Now): void {
  const { laws } = moment;
  const cause = causeOfLoss(quarry, laws);
  if (cause) {
    lose(quarry, cause);
    moment.emit({
      type: 'lost',
      cause,
      at: pointOf(quarry.layout, tileOf(quarry.bomber.position)),
    });
  } else if (laws.isPassageDue(quarry)) {
    openPassage(quarry);
    moment.emit({ type: 'passage-opened', at: pointOf(quarry.layout, quarry.passage) });
  }
}

/** B5, B3 and B8. */
function causeOfLoss(quarry: Site, laws: Laws): Cause | undefined {
  const { layout, bomber, monsters, explosions } = quarry;
  if (explosions.length > 0 && explosionAt(quarry, bomber.position)) return 'blast';
  for (let index = 0; index < monsters.length; index++) {
    if (meet(layout, bomber.position, monsters[index]!.position)) return 'caught';
  }
  return laws.isOutOfBombs(quarry) ? 'out-of-bombs' : undefined;
}

/** B10. */
export function escape(quarry: Site, moment: Now): void {
  const { laws } = moment;
  const seconds = secondsLeft(quarry, laws, moment.tick);
  const points = laws.pointsForEscape(seconds, quarry.stock);
  addScore(quarry, points);
  const at = pointOf(quarry.layout, quarry.passage);
  moment.emit({ type: 'escaped', points, seconds, bombs: quarry.stock, at });
}
