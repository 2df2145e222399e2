import type { Move } from '../../engine/actions.ts';
import { DIRECTIONS, NO_TILE, pointOf } from '../../engine/grid.ts';
import { roam } from '../../engine/maze/roaming.ts';
import { addScore, finishLevel, lose } from '../../engine/state.ts';
import { meet, tileOf, walk } from '../../engine/maze/walker.ts';
import type { Moment, MoveOf, Rules } from '../../engine/ruleset.ts';
import { burn, burstDueBombs, explosionAt } from './blast.ts';
import { canPressBomb, moveBomber, pressBomb, startWalking, stopWalking } from './bomber.ts';
import { LEVELS } from './levels.ts';
import { board, detail, stats } from './observe.ts';
import { openPassage } from './passage.ts';
import { beginLevel, cloneQuarry, createQuarry, MONSTER_SPEED, secondsLeft } from './quarry.ts';
import type { Bombardero, Cause, Quarry } from './types.ts';

type Now = Moment<Bombardero>;

const SECOND_POINTS = 10;
const BOMB_POINTS = 200;

function act(quarry: Quarry, move: MoveOf<Bombardero>, moment: Now): boolean {
  const { bomber } = quarry;
  if (move.type === 'move') startWalking(quarry, move.dir);
  else if (move.type === 'face') stopWalking(bomber, move.dir);
  else if (move.type === 'stop') stopWalking(bomber, bomber.facing);
  else if (move.type === 'bomb' && canPressBomb(quarry)) pressBomb(quarry, moment);
  else return false;
  return true;
}

function legalMoves(quarry: Quarry): Bombardero['action'][] {
  const moves: Bombardero['action'][] = [];
  for (const type of ['move', 'face'] as const) {
    for (const dir of DIRECTIONS) moves.push({ type, dir });
  }
  moves.push({ type: 'stop' });
  if (canPressBomb(quarry)) moves.push({ type: 'bomb' });
  return moves;
}

function tick(quarry: Quarry, moment: Now): void {
  moveBomber(quarry, moment);
  // A1: finishing beats a blast in the same tick.
  if (tileOf(quarry.bomber.position) === quarry.passage) return escape(quarry, moment);
  const { monsters, maze } = quarry;
  for (let index = 0; index < monsters.length; index++) {
    walk(monsters[index]!.position, maze, MONSTER_SPEED, roam, quarry);
  }
  burstDueBombs(quarry, moment);
  if (quarry.explosions.length > 0) burn(quarry, moment);

  const cause = causeOfLoss(quarry);
  if (cause) {
    lose(quarry, cause);
    moment.emit({
      type: 'lost',
      cause,
      at: pointOf(quarry.layout, tileOf(quarry.bomber.position)),
    });
  } else if (monsters.length === 0 && quarry.passage === NO_TILE) {
    openPassage(quarry);
    moment.emit({ type: 'passage-opened', at: pointOf(quarry.layout, quarry.passage) });
  }
}

/** B5, B3 and B8. */
function causeOfLoss(quarry: Quarry): Cause | undefined {
  const { layout, bomber, monsters, stock, bombs, explosions } = quarry;
  if (explosions.length > 0 && explosionAt(quarry, bomber.position)) return 'blast';
  for (let index = 0; index < monsters.length; index++) {
    if (meet(layout, bomber.position, monsters[index]!.position)) return 'caught';
  }
  const isUnarmed = stock === 0 && bombs.length === 0 && explosions.length === 0;
  return isUnarmed && monsters.length > 0 ? 'out-of-bombs' : undefined;
}

/** B10. */
function escape(quarry: Quarry, moment: Now): void {
  const seconds = secondsLeft(quarry, moment.tick);
  const points = SECOND_POINTS * seconds + BOMB_POINTS * quarry.stock;
  addScore(quarry, points);
  finishLevel(quarry, quarry.setup, LEVELS.length);
  const at = pointOf(quarry.layout, quarry.passage);
  moment.emit({ type: 'escaped', points, seconds, bombs: quarry.stock, at });
}

export const rules: Omit<
  Rules<Bombardero>,
  'modes' | 'moves' | 'options' | 'controls' | 'notation' | 'settle' | 'table'
> = {
  create: createQuarry,
  clone: cloneQuarry,
  hashed: (quarry) => [
    [quarry.ground, quarry.passage, quarry.bomber, quarry.monsters],
    [quarry.stock, quarry.bombs, quarry.explosions],
  ],
  act,
  legalMoves,
  tick,
  beginLevel: (quarry, _, tick) => beginLevel(quarry, tick),
  control(quarry, { value }) {
    quarry.stock = Number(value);
  },
  board,
  stats,
  detail,
};
