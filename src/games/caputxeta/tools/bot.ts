import { tileAt } from '../../../engine/board/grid.ts';
import { createMaze, type Maze } from '../../../engine/board/maze/maze.ts';
import { TILE_UNITS } from '../../../engine/board/maze/walker.ts';
import type { Dice } from '../../../engine/board/random.ts';
import type { Enemy } from '../../../engine/bots/maze/foresight.ts';
import { createPilot } from '../../../engine/bots/maze/pilot.ts';
import type { Bot, Skill } from '../../../engine/contract/game.ts';
import { TREES } from '../rules/board.ts';
import type { Caputxeta, WolfDetail } from '../rules/types.ts';

/** In points. */
const LIFE_WORTH = 800;
const APPLE_WORTH = 300;

export function createBot(
  _mode: Caputxeta['mode'],
  skill: Skill,
  dice: Dice,
  laws: Caputxeta['laws'],
): Bot<Caputxeta> {
  const pilot = createPilot(skill, dice);
  let known: { ground: string; maze: Maze } | undefined;
  return {
    decide({ detail }) {
      const { ground, girl, wolves, fruits } = detail;
      if (known?.ground !== ground) {
        known = { ground, maze: createMaze(detail, (tile) => ground[tile] !== TREES) };
      }
      const { maze } = known;
      const enemies = wolves.map((wolf) => enemyOf(wolf, maze, girl.safeFor));
      const prizes = fruits.map(({ kind, at }) => ({
        tiles: [tileAt(maze, at.x, at.y)],
        worth: kind === 'apple' ? APPLE_WORTH : laws.fruits[kind].points,
      }));
      return pilot({ maze, player: girl, enemies, prizes, fear: LIFE_WORTH });
    },
  };
}

function enemyOf(wolf: WolfDetail, maze: Maze, safeFor: number): Enemy {
  const inDen = { ...wolf, x: wolf.den.x * TILE_UNITS, y: wolf.den.y * TILE_UNITS };
  const seen = wolf.state === 'away' ? inDen : wolf;
  return { seen, maze, chases: true, setsOffIn: wolf.returnsIn, harmlessFor: safeFor };
}
