import { OPPOSITE, tileAt } from '../../../../engine/board/grid.ts';
import { createMaze, type Maze } from '../../../../engine/board/maze/maze.ts';
import { type Dice, randomBelow } from '../../../../engine/board/random.ts';
import { createHand, keysForBest } from '../../../../engine/bots/maze/pilot.ts';
import { luresOf, type Lures } from '../../../../engine/bots/maze/route.ts';
import type { Bot, Decision, Skill } from '../../../../engine/contract/game.ts';
import { TREES } from '../../rules/board.ts';
import type { CaputxetaParty, ChaseDetail } from '../rules/types.ts';
import { girlsRoutes } from './girl.ts';
import { wolfsRoutes } from './wolf.ts';

type Laws = CaputxetaParty['laws'];

/** In ticks. Turns are on equal terms, so bots that never slip would else play them all alike, and tie. */
const START_SPREAD = 16;
/** A wolf that answered each of her feints at once would only shiver on the spot. */
const TICKS_BETWEEN_TURNS_BACK = 60;

export function createBot(
  _mode: CaputxetaParty['mode'],
  skill: Skill,
  dice: Dice,
  laws: Laws,
  seat: number = 0,
): Bot<CaputxetaParty> {
  const hand = createHand(skill, dice);
  const memory = new Memory(laws);
  let turnedBackAt = -Infinity;
  return {
    decide({ detail, tick }): Decision<CaputxetaParty> | undefined {
      const { countdown } = detail.match;
      if (countdown > 0) return { wait: countdown + randomBelow(dice, START_SPREAD), actions: [] };
      const maze = memory.mazeOf(detail);
      const wolf = detail.wolves.find((each) => each.seat === seat);
      return hand((look) => {
        if (!wolf) {
          const routes = girlsRoutes(maze, detail, memory.luresOf(detail), look);
          return keysForBest(maze, detail.girl, look.wait, routes);
        }
        const routes = wolfsRoutes(maze, detail, wolf, skill !== 'casual' && !look.isDistracted);
        const keys = keysForBest(maze, wolf, look.wait, routes);
        if (!wolf.moving || keys[0] !== OPPOSITE[wolf.heading]) return keys;
        if (tick - turnedBackAt < TICKS_BETWEEN_TURNS_BACK) return [];
        turnedBackAt = tick;
        return keys;
      });
    },
  };
}

/** What takes longer to work out than a whole decision, and seldom changes. */
class Memory {
  readonly #laws: Laws;
  #arena: { ground: string; maze: Maze } | undefined;
  #fruit: { key: string; lures: Lures } | undefined;

  constructor(laws: Laws) {
    this.#laws = laws;
  }

  mazeOf(detail: ChaseDetail): Maze {
    const { ground } = detail;
    if (this.#arena?.ground !== ground) {
      this.#arena = { ground, maze: createMaze(detail, (tile) => ground[tile] !== TREES) };
      this.#fruit = undefined;
    }
    return this.#arena.maze;
  }

  luresOf(detail: ChaseDetail): Lures {
    const maze = this.mazeOf(detail);
    const key = detail.fruits.map(({ kind, at }) => `${kind} ${at.x} ${at.y}`).join();
    if (this.#fruit?.key !== key) {
      const prizes = detail.fruits.map(({ kind, at }) => ({
        tiles: [tileAt(maze, at.x, at.y)],
        worth: this.#laws.fruits[kind].points,
      }));
      this.#fruit = { key, lures: luresOf(maze, prizes) };
    }
    return this.#fruit.lures;
  }
}
