import { pointOf } from '../../engine/grid.ts';
import { MAX_SCORE } from '../../engine/limits.ts';
import { repaint } from '../../engine/maze/maze.ts';
import { addScore, finishLevel, lose } from '../../engine/state.ts';
import { runOn, steer, steeringMoves } from '../../engine/maze/steering.ts';
import { meet, showWalker, tileOf } from '../../engine/maze/walker.ts';
import type { Moment, MoveOf, Rules } from '../../engine/ruleset.ts';
import { BARE, FOOD, SPECIAL } from './board.ts';
import { banish, moveGhosts, SPEED } from './ghosts.ts';
import { LEVELS } from './levels.ts';
import { board, detail, stats } from './observe.ts';
import {
  beginLevel,
  clonePantry,
  createPantry,
  startingPositions,
  tranceLength,
} from './pantry.ts';
import type { Ghost, Gloton, Pantry } from './types.ts';

type Now = Moment<Gloton>;

const FOOD_POINTS = 10;
const SPECIAL_POINTS = 50;
const FIRST_GHOST_POINTS = 200;
const LIFE_POINTS = 1000;

function tick(pantry: Pantry, moment: Now): void {
  if (pantry.trance > 0 && --pantry.trance === 0) endTrance(pantry, moment);
  const { eater } = pantry;
  const before = tileOf(eater.position);
  runOn(eater, pantry.layout.maze, SPEED);
  if (tileOf(eater.position) !== before) eat(pantry, moment);
  // A1: finishing beats being caught in the same tick.
  if (pantry.status !== 'playing') return;
  moveGhosts(pantry, moment);
  meetGhosts(pantry, moment);
}

function eat(pantry: Pantry, moment: Now): void {
  const tile = tileOf(pantry.eater.position);
  const symbol = pantry.ground[tile];
  if (symbol !== FOOD && symbol !== SPECIAL) return;
  const special = symbol === SPECIAL;
  const points = special ? SPECIAL_POINTS : FOOD_POINTS;
  pantry.ground = repaint(pantry.ground, tile, BARE);
  addScore(pantry, points);
  if (special) beginTrance(pantry);
  moment.emit({ type: 'ate', special, points, at: pointOf(pantry.layout, tile) });
  if (--pantry.food === 0) finish(pantry, moment);
}

function finish(pantry: Pantry, moment: Now): void {
  const points = LIFE_POINTS * pantry.lives;
  addScore(pantry, points);
  finishLevel(pantry, pantry.setup, LEVELS.length);
  moment.emit({ type: 'finished', points });
}

function beginTrance(pantry: Pantry): void {
  pantry.trance = tranceLength(pantry);
  pantry.ghostPoints = FIRST_GHOST_POINTS;
  for (const ghost of pantry.ghosts) ghost.inTrance = ghost.phase !== 'eaten';
}

function endTrance(pantry: Pantry, moment: Now): void {
  for (const ghost of pantry.ghosts) ghost.inTrance = false;
  moment.emit({ type: 'trance-ended' });
}

/** G7: meeting both kinds at once, he eats the one and is caught by the other. */
function meetGhosts(pantry: Pantry, moment: Now): void {
  let catcher: Ghost | undefined;
  const { ghosts, layout, eater } = pantry;
  for (let id = 0; id < ghosts.length; id++) {
    const ghost = ghosts[id]!;
    if (!meet(layout, eater.position, ghost.position) || ghost.phase === 'eaten') continue;
    if (ghost.inTrance) eatGhost(pantry, ghost, moment);
    else catcher ??= ghost;
  }
  if (catcher) catchEater(pantry, catcher, moment);
}

function eatGhost(pantry: Pantry, ghost: Ghost, moment: Now): void {
  const points = pantry.ghostPoints;
  addScore(pantry, points);
  pantry.ghostPoints = Math.min(MAX_SCORE, 2 * points);
  banish(ghost);
  const at = pointOf(pantry.layout, tileOf(ghost.position));
  moment.emit({ type: 'ate-ghost', id: ghost.id, points, at });
}

function catchEater(pantry: Pantry, ghost: Ghost, moment: Now): void {
  const { layout, eater } = pantry;
  pantry.lives--;
  if (pantry.lives === 0) lose(pantry, 'caught');
  else Object.assign(pantry, startingPositions(layout));
  moment.emit({
    type: 'caught',
    id: ghost.id,
    lives: pantry.lives,
    at: pointOf(layout, tileOf(eater.position)),
    eater: showWalker(layout, eater.position, SPEED),
    ghost: showWalker(layout, ghost.position, SPEED),
  });
}

export const rules: Omit<
  Rules<Gloton>,
  'modes' | 'moves' | 'options' | 'controls' | 'notation' | 'settle' | 'table'
> = {
  create: createPantry,
  clone: clonePantry,
  hashed: (pantry) => [
    [pantry.ground, pantry.food, pantry.lives, pantry.eater, pantry.ghosts],
    [pantry.trance, pantry.ghostPoints, pantry.gate],
  ],
  act(pantry, move) {
    if (move.type !== 'move') return false;
    steer(pantry.eater, pantry.layout.maze, move.dir);
    return true;
  },
  legalMoves: steeringMoves,
  tick,
  beginLevel,
  control(pantry, { value }) {
    pantry.lives = Number(value);
  },
  board,
  stats,
  detail,
};
