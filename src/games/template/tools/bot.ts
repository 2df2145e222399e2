import { DIRECTIONS, distancesFrom, neighbour } from '../../../engine/board/grid.ts';
import type { Bot } from '../../../engine/contract/game.ts';
import type { Template } from '../rules/types.ts';

const THINKING_TICKS = 20;

/** Walks to the nearest gem. */
export function createBot(): Bot<Template> {
  return {
    decide({ detail }) {
      const distances = distancesFrom(detail, detail.gems, (tile) => !detail.walls.includes(tile));
      const nearer = distances[detail.walker]! - 1;
      const dir = DIRECTIONS.find(
        (each) => distances[neighbour(detail, detail.walker, each)] === nearer,
      );
      return dir && { wait: THINKING_TICKS, actions: [{ type: 'move', dir }] };
    },
  };
}
