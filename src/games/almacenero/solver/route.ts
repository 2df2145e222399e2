import { walksFrom } from './distances.ts';
import type { Cell, Maze, Stance } from './maze.ts';
import { Position } from './position.ts';

/** In the order of the sides. */
const LETTERS = 'udlr';

/** Spells out pushes with the shortest walks between them, up to the first moment of victory. */
export function spell(maze: Maze, pushes: readonly Stance[]): string {
  const position = new Position(maze);
  position.setUp(maze.boxes, maze.porter);
  let lurd = '';
  for (const push of pushes) {
    if (maze.goals.every((goal) => position.blocked[goal])) break;
    const way = (push & 3) ^ 1;
    lurd += walk(position, maze.next[push]!) + LETTERS[way]!.toUpperCase();
    position.move(push >> 2, maze.next[push ^ 1]! * 4 + (push & 3));
  }
  return lurd;
}

function walk({ maze, porter, blocked }: Position, end: Cell): string {
  if (porter === end) return '';
  const steps = walksFrom(maze, [end], blocked);
  let letters = '';
  let way = 0;
  for (let cell = porter; cell !== end; cell = maze.next[cell * 4 + way]!) {
    const leadsOn = (side: number): boolean => steps[maze.next[cell * 4 + side]!]! < steps[cell]!;
    // Keeping straight on where possible gives the walk that a player would take.
    if (!leadsOn(way)) way = [0, 1, 2, 3].find(leadsOn)!;
    letters += LETTERS[way]!;
  }
  return letters;
}
