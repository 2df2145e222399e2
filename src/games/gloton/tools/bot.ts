import { tilesWhere } from '../../../engine/board/grid.ts';
import type { Maze } from '../../../engine/board/maze/maze.ts';
import type { Dice } from '../../../engine/board/random.ts';
import { imagineWalker, type Enemy } from '../../../engine/bots/maze/foresight.ts';
import { createPilot } from '../../../engine/bots/maze/pilot.ts';
import type { Prize } from '../../../engine/bots/maze/route.ts';
import type { Bot, Sight, Skill } from '../../../engine/contract/game.ts';
import { FOOD, mazesOf, SPECIAL } from '../rules/board.ts';
import type { Gloton, GlotonDetail } from '../rules/types.ts';

/** In foods. */
export const LIFE_WORTH = 60;
const GHOST_WORTH = 4;
/** Ticks of trance under which a ghost is left alone, and under which it is feared again. */
const TOO_LATE_TO_HUNT = 150;
const SOON_AWAKE = 100;

type Seen = Pick<Sight<Gloton>, 'detail' | 'stats'>;
type Mazes = ReturnType<typeof mazesOf>;

export function createBot(_mode: Gloton['mode'], skill: Skill, dice: Dice): Bot<Gloton> {
  const pilot = createPilot(skill, dice);
  let known: { level: number; mazes: Mazes } | undefined;
  return {
    decide(sight) {
      const { level, detail } = sight;
      if (known?.level !== level) known = { level, mazes: mazesOf(detail, detail.ground) };
      const { maze } = known.mazes;
      const enemies = enemiesOf(sight, known.mazes);
      const prizes = prizesOf(sight, maze);
      return pilot({ maze, player: detail.eater, enemies, prizes, fear: LIFE_WORTH });
    },
  };
}

export function enemiesOf({ detail, stats }: Seen, { maze, wholeMaze }: Mazes): Enemy[] {
  return detail.ghosts.flatMap((seen): Enemy[] => {
    if (seen.phase === 'eaten' || seen.phase === 'waiting') return [];
    const enemy = { seen, maze: seen.phase === 'leaving' ? wholeMaze : maze };
    if (!seen.inTrance) return [enemy];
    return stats.trance > SOON_AWAKE ? [] : [enemy, awake(enemy, detail)];
  });
}

function awake(enemy: Enemy, detail: GlotonDetail): Enemy {
  return { ...enemy, seen: { ...enemy.seen, speed: detail.eater.speed } };
}

export function prizesOf({ detail, stats }: Seen, maze: Maze): Prize[] {
  const { ground, ghosts } = detail;
  const food = tilesWhere(maze, (tile) => ground[tile] === FOOD || ground[tile] === SPECIAL);
  const prizes = [{ tiles: food, worth: 1 }];
  if (stats.trance < TOO_LATE_TO_HUNT) return prizes;
  const prey = ghosts.filter((ghost) => ghost.inTrance && ghost.phase === 'roaming');
  const tiles = prey.map((ghost) => imagineWalker(maze, ghost).to);
  return [...prizes, { tiles, worth: GHOST_WORTH }];
}
