import { pointOf } from '../../../engine/board/grid.ts';
import { repaint } from '../../../engine/board/maze/maze.ts';
import { runOn } from '../../../engine/board/maze/steering.ts';
import { showWalker, tileOf } from '../../../engine/board/maze/walker.ts';
import { addScore, finishLevel, lose } from '../../../engine/contract/state.ts';
import { BARE, FOOD, SPECIAL } from './board.ts';
import { banish, moveGhosts } from './ghosts.ts';
import type { Laws } from './laws.ts';
import type { Ghost, Now, Pantry } from './types.ts';

export function tick(pantry: Pantry, moment: Now): void {
  if (pantry.trance > 0 && --pantry.trance === 0) endTrance(pantry, moment);
  const { eater } = pantry;
  const before = tileOf(eater.position);
  runOn(eater, pantry.layout.maze, moment.laws.speed);
  if (tileOf(eater.position) !== before) eat(pantry, moment);
  // A1: finishing beats being caught in the same tick.
  if (pantry.status !== 'playing') return;
  moveGhosts(pantry, moment);
  meetGhosts(pantry, moment);
}

export function eat(pantry: Pantry, moment: Now): void {
  const tile = tileOf(pantry.eater.position);
  const symbol = pantry.ground[tile];
  if (symbol !== FOOD && symbol !== SPECIAL) return;
  const special = symbol === SPECIAL;
  const points = special ? moment.laws.specialPoints : moment.laws.foodPoints;
  pantry.ground = repaint(pantry.ground, tile, BARE);
  addScore(pantry, points);
  if (special) beginTrance(pantry, moment.laws);
  moment.emit({ type: 'ate', special, points, at: pointOf(pantry.layout, tile) });
  if (--pantry.food === 0) finish(pantry, moment);
}

export function finish(pantry: Pantry, moment: Now): void {
  const points = moment.laws.pointsForClearing(pantry);
  addScore(pantry, points);
  finishLevel(pantry, pantry.setup, moment.laws.levels.length);
  moment.emit({ type: 'finished', points });
}

function beginTrance(pantry: Pantry, laws: Laws): void {
  pantry.trance = laws.tranceLength(pantry);
  pantry.ghostPoints = laws.firstPointsOfTrance(pantry);
  for (const ghost of pantry.ghosts) ghost.inTrance = laws.fallsInTrance(ghost);
}

export function endTrance(pantry: Pantry, moment: Now): void {
  for (const ghost of pantry.ghosts) ghost.inTrance = false;
  moment.emit({ type: 'trance-ended' });
}

/** G7: meeting both kinds at once, he eats the one and is caught by the other. */
export function meetGhosts(pantry: Pantry, moment: Now): void {
  let catcher: Ghost | undefined;
  const { ghosts } = pantry;
  for (let id = 0; id < ghosts.length; id++) {
    const ghost = ghosts[id]!;
    if (!moment.laws.meets(pantry, ghost)) continue;
    if (ghost.inTrance) eatGhost(pantry, ghost, moment);
    else catcher ??= ghost;
  }
  if (catcher) catchEater(pantry, catcher, moment);
}

function eatGhost(pantry: Pantry, ghost: Ghost, moment: Now): void {
  const points = pantry.ghostPoints;
  addScore(pantry, points);
  pantry.ghostPoints = moment.laws.nextGhostPoints(points);
  banish(ghost, moment.laws);
  const at = pointOf(pantry.layout, tileOf(ghost.position));
  moment.emit({ type: 'ate-ghost', id: ghost.id, points, at });
}

function catchEater(pantry: Pantry, ghost: Ghost, moment: Now): void {
  const { layout, eater } = pantry;
  pantry.lives--;
  if (pantry.lives === 0) lose(pantry, 'caught');
  else Object.assign(pantry, moment.laws.afterCatch(pantry));
  moment.emit({
    type: 'caught',
    id: ghost.id,
    lives: pantry.lives,
    at: pointOf(layout, tileOf(eater.position)),
    eater: showWalker(layout, eater.position, moment.laws.speed),
    ghost: showWalker(layout, ghost.position, moment.laws.ghostSpeed(ghost)),
  });
}
