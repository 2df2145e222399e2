import { type Direction, DIRECTIONS, pointOf, type Tile } from '../../../engine/board/grid.ts';
import { exitOf, type Maze } from '../../../engine/board/maze/maze.ts';
import { roam, standOn, walk, type Walker, walkerOn } from '../../../engine/board/maze/walker.ts';
import type { Laws } from './laws.ts';
import type { Ghost, Layout, Now, Pantry } from './types.ts';

function phaseOn(layout: Layout, tile: Tile): Ghost['phase'] {
  return layout.depth[tile] === 0 ? 'roaming' : 'waiting';
}

export function createGhost(layout: Layout, id: number): Ghost {
  const { start } = layout.spawns[id]!;
  const phase = phaseOn(layout, start);
  return { id, position: walkerOn(layout, start, 'up'), phase, inTrance: false, timer: 0 };
}

/** G6: it is off the board until it comes back. */
export function banish(ghost: Ghost, laws: Laws): void {
  ghost.phase = 'eaten';
  ghost.inTrance = false;
  ghost.position.moving = false;
  ghost.timer = laws.ticksEaten;
}

export function moveGhosts(pantry: Pantry, moment: Now): void {
  const { laws } = moment;
  if (pantry.gate > 0) pantry.gate--;
  const { ghosts, layout } = pantry;
  for (let id = 0; id < ghosts.length; id++) {
    const ghost = ghosts[id]!;
    if (ghost.phase === 'roaming')
      walk(ghost.position, layout.maze, laws.ghostSpeed(ghost), roam, pantry);
    else moveInLair(pantry, ghost, moment);
  }
}

/** One tick of a ghost that does not roam. */
export function moveInLair(pantry: Pantry, ghost: Ghost, moment: Now): void {
  if (ghost.phase === 'leaving') leave(pantry, ghost, moment.laws);
  else if (ghost.phase === 'waiting') awaitTurn(pantry, ghost, moment.laws);
  else if (--ghost.timer === 0) comeBack(pantry.layout, ghost, moment);
}

/** G3: they leave one by one. */
function awaitTurn(pantry: Pantry, ghost: Ghost, laws: Laws): void {
  if (ghost.timer > 0) {
    ghost.timer--;
  } else if (pantry.gate === 0) {
    ghost.phase = 'leaving';
    pantry.gate = laws.ticksBetweenGhosts;
    leave(pantry, ghost, laws);
  }
}

function leave(pantry: Pantry, ghost: Ghost, laws: Laws): void {
  const { wholeMaze, depth } = pantry.layout;
  walk(ghost.position, wholeMaze, laws.ghostSpeed(ghost), wayOut, pantry);
  if (depth[ghost.position.from] === 0) ghost.phase = 'roaming';
}

function wayOut(walker: Walker, wholeMaze: Maze, pantry: Pantry): Direction | undefined {
  const { depth, maze } = pantry.layout;
  const here = depth[walker.from]!;
  if (here === 0) return roam(walker, maze, pantry);
  return DIRECTIONS.find((dir) => depth[exitOf(wholeMaze, walker.from, dir)] === here - 1);
}

function comeBack(layout: Layout, ghost: Ghost, moment: Now): void {
  const { home } = layout.spawns[ghost.id]!;
  standOn(layout, ghost.position, home);
  ghost.phase = phaseOn(layout, home);
  ghost.timer = moment.laws.ticksOfRest;
  moment.emit({ type: 'ghost-returned', id: ghost.id, at: pointOf(layout, home) });
}
