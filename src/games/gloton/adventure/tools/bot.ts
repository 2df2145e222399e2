import { type Direction, type Tile, tilesWhere } from '../../../../engine/board/grid.ts';
import { canGo, type Maze } from '../../../../engine/board/maze/maze.ts';
import { TILE_UNITS } from '../../../../engine/board/maze/walker.ts';
import type { Dice } from '../../../../engine/board/random.ts';
import { type Enemy, imagineWalker, risksOf } from '../../../../engine/bots/maze/foresight.ts';
import { createHand, keysForBest, type Look } from '../../../../engine/bots/maze/pilot.ts';
import { bestRoute, luresOf, type Prize, PRIZE_FADE } from '../../../../engine/bots/maze/route.ts';
import type { Bot, Sight, Skill } from '../../../../engine/contract/game.ts';
import { mazesOf } from '../../rules/board.ts';
import { enemiesOf, LIFE_WORTH, prizesOf } from '../../tools/bot.ts';
import { KEYS, SYRUP, waysOf } from '../rules/board.ts';
import type { GlotonAdventure, RoomDetail, Ways } from '../rules/types.ts';

/** In foods. */
const KEY_WORTH = 2;
const RUNAWAY_WORTH = 2;

type Seen = Sight<GlotonAdventure>;

interface Mazes extends Ways {
  readonly fittings: string;
  readonly wholeMaze: Maze;
}

export function createBot(
  _mode: string,
  skill: Skill,
  dice: Dice,
  laws: GlotonAdventure['laws'],
): Bot<GlotonAdventure> {
  const hand = createHand(skill, dice);
  let known: Mazes | undefined;
  return {
    decide(sight) {
      const mazes = known?.fittings === sight.detail.fittings ? known : survey(sight.detail);
      known = mazes;
      return hand((look) => plan(sight, mazes, look, TILE_UNITS / laws.speed));
    },
  };
}

function survey(detail: RoomDetail): Mazes {
  const { maze, wholeMaze } = mazesOf(detail, detail.ground);
  return { ...waysOf(maze, detail.fittings), wholeMaze, fittings: detail.fittings };
}

/** The original's pilot, with ways that lead one way only and tiles that take longer. */
function plan(sight: Seen, mazes: Mazes, look: Look, pace: number): Direction[] | undefined {
  const { maze, reversed, fittings } = mazes;
  const { wait, steps } = look;
  const { eater } = sight.detail;
  const enemies = look.isDistracted ? [] : threatsOf(sight, mazes);
  const lures = luresOf(reversed, [...prizesOf(sight, maze), ...findsOf(sight.detail, maze)]);
  if (lures.pull[imagineWalker(maze, eater).from] === 0) return undefined;

  const isSlow = (tile: Tile): boolean => fittings[tile] === SYRUP;
  return keysForBest(maze, eater, wait, (tile, tilesAway, back) => {
    if (back && !canGo(reversed, tile, back)) return { value: -Infinity, ways: [] };
    const risks = risksOf(maze, enemies, { first: wait + tilesAway * pace, pace, steps });
    const { value, ways } = bestRoute({ maze, lures, risks, fear: LIFE_WORTH, isSlow }, tile, back);
    return { value: value > 0 ? value * PRIZE_FADE ** tilesAway : value, ways };
  });
}

function threatsOf({ detail, stats }: Seen, mazes: Mazes): Enemy[] {
  return detail.ghosts.flatMap((ghost) =>
    enemiesOf({ stats, detail: { ...detail, ghosts: [ghost] } }, mazes).map((enemy) => ({
      ...enemy,
      chases: ghost.kind !== 'wanderer',
    })),
  );
}

function findsOf({ fittings, runaways }: RoomDetail, maze: Maze): Prize[] {
  return [
    { tiles: tilesWhere(maze, (tile) => KEYS.includes(fittings[tile]!)), worth: KEY_WORTH },
    { tiles: runaways.map((seen) => imagineWalker(maze, seen).to), worth: RUNAWAY_WORTH },
  ];
}
