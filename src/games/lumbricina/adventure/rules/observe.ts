import { drawRows, pointOf } from '../../../../engine/board/grid.ts';
import { BEETLES, HEAD } from './board.ts';
import { levelOf } from './garden.ts';
import type { Laws } from './laws.ts';
import type { Garden, GardenDetail, WormAdventure } from './types.ts';

export function board(garden: Garden): string[] {
  const symbols = garden.ground.split('');
  for (const { tile, heading } of garden.beetles) {
    symbols[tile] = Object.keys(BEETLES).find((symbol) => BEETLES[symbol] === heading)!;
  }
  for (const tile of garden.body) symbols[tile] = '*';
  symbols[garden.body[0]!] = HEAD;
  return drawRows(garden, (tile) => symbols[tile]!);
}

export function stats(garden: Garden, laws: Laws): WormAdventure['stats'] {
  const { length, speed, turnsTaken } = garden;
  return { length, goal: levelOf(garden, laws).goal, speed, turns: turnsTaken };
}

export function detail(garden: Garden, laws: Laws): GardenDetail {
  return {
    width: garden.width,
    height: garden.height,
    ground: garden.ground,
    body: garden.body.map((tile) => pointOf(garden, tile)),
    trail: pointOf(garden, garden.trail),
    measure: levelOf(garden, laws).marks.measure,
    heading: garden.heading,
    turns: [...garden.turns],
    progress: garden.progress,
    steps: garden.steps,
    invertedSteps: garden.invertedSteps,
    eatingSteps: garden.eatingSteps,
    beetles: garden.beetles.map((beetle) => ({ ...beetle })),
  };
}
