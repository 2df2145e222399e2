import { DIRECTIONS, pointOf, type Direction, type Tile } from '../../engine/grid.ts';
import { exitOf, type Maze } from '../../engine/maze.ts';
import { roam } from '../../engine/roaming.ts';
import type { Moment } from '../../engine/state.ts';
import { speedOf, standOn, walk, walkerOn } from '../../engine/walker.ts';
import type { Ghost, GlotonEvent, Layout, Pantry } from './types.ts';

/** G4: the eater's speed, and that of a ghost out of trance. */
export const SPEED = speedOf(6);

const TICKS_BETWEEN_GHOSTS = 200;
const TICKS_EATEN = 200;
/** A ghost that is back stays a moment, so that the player sees it coming. */
const TICKS_OF_REST = 100;

export function ghostSpeed(ghost: Ghost): number {
  return ghost.inTrance ? SPEED / 2 : SPEED;
}

function phaseOn(layout: Layout, tile: Tile): Ghost['phase'] {
  return layout.depth[tile] === 0 ? 'roaming' : 'waiting';
}

export function createGhost(layout: Layout, id: number): Ghost {
  const { start } = layout.haunts[id]!;
  const phase = phaseOn(layout, start);
  return { ...walkerOn(layout, start, 'up'), id, phase, inTrance: false, timer: 0 };
}

/** G6: it is off the board until it comes back. */
export function banish(ghost: Ghost): void {
  ghost.phase = 'eaten';
  ghost.inTrance = false;
  ghost.moving = false;
  ghost.timer = TICKS_EATEN;
}

export function moveGhosts(pantry: Pantry, moment: Moment<GlotonEvent>): void {
  if (pantry.gate > 0) pantry.gate--;
  for (const ghost of pantry.ghosts) {
    if (ghost.phase === 'waiting') awaitTurn(pantry, ghost);
    if (ghost.phase === 'roaming') {
      walk(ghost, pantry.layout.maze, ghostSpeed(ghost), roam, pantry);
    } else if (ghost.phase === 'leaving') {
      walk(ghost, pantry.layout.wholeMaze, ghostSpeed(ghost), wayOut, pantry);
    } else if (ghost.phase === 'eaten' && --ghost.timer === 0) {
      comeBack(pantry.layout, ghost, moment);
    }
  }
}

/** G3: they leave one by one. */
function awaitTurn(pantry: Pantry, ghost: Ghost): void {
  if (ghost.timer > 0) {
    ghost.timer--;
  } else if (pantry.gate === 0) {
    ghost.phase = 'leaving';
    pantry.gate = TICKS_BETWEEN_GHOSTS;
  }
}

function wayOut(ghost: Ghost, wholeMaze: Maze, pantry: Pantry): Direction | undefined {
  const { depth, maze } = pantry.layout;
  const here = depth[ghost.from]!;
  if (here !== 0) {
    return DIRECTIONS.find((dir) => depth[exitOf(wholeMaze, ghost.from, dir)] === here - 1);
  }
  ghost.phase = 'roaming';
  return roam(ghost, maze, pantry);
}

function comeBack(layout: Layout, ghost: Ghost, moment: Moment<GlotonEvent>): void {
  const { home } = layout.haunts[ghost.id]!;
  standOn(layout, ghost, home);
  ghost.phase = phaseOn(layout, home);
  ghost.timer = TICKS_OF_REST;
  moment.emit({ type: 'ghost-returned', id: ghost.id, at: pointOf(layout, home) });
}
