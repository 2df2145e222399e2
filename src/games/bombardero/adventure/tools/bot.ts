import { type Point, sides, type Tile, tileAt, UNREACHED } from '../../../../engine/board/grid.ts';
import { type Maze, stepsFrom } from '../../../../engine/board/maze/maze.ts';
import type { Dice } from '../../../../engine/board/random.ts';
import { imagineWalker } from '../../../../engine/bots/maze/foresight.ts';
import type { Bot, Skill } from '../../../../engine/contract/game.ts';
import { COST_OF_A_STEP, createMiner, type Purpose, stalk } from '../../tools/bot.ts';
import { KEG } from '../rules/board.ts';
import type { BombarderoAdventure, MineDetail } from '../rules/types.ts';
import { type Dig, planDig } from './digging.ts';
import { enemiesAround } from './enemies.ts';

/** How far he goes out of his way for a find: in steps. */
const LYING_DETOUR = 10;
const BURIED_DETOUR = 3;
/** With no more bombs than this, he goes any way for more. */
const LOW_STOCK = 2;
/** A keg is worth less than a wall, so that he waits a while for a monster to be in its line. */
const PRIZES = { wall: 1.2, keg: 0.3, burntFind: -0.6 };

/** The solo game's player, who also digs his way to the monsters and picks up what is near. */
export function createBot(
  _mode: BombarderoAdventure['mode'],
  skill: Skill,
  dice: Dice,
  laws: BombarderoAdventure['laws'],
): Bot<BombarderoAdventure> {
  let stock = 0;
  let planned: { key: string; dig: Dig | undefined } | undefined;

  /** He keeps to a dig until the ground changes, though the monsters behind it move. */
  function digTo(
    detail: MineDetail,
    maze: Maze,
    here: Tile,
    goals: Tile[],
    why: string,
  ): Purpose | undefined {
    const { ground, reach } = detail;
    const key = [ground, reach, why, goals.length].join();
    if (planned?.key !== key) {
      planned = { key, dig: planDig({ ground, maze, reach, laws }, here, goals) };
    }
    return planned.dig && digging(detail, maze, planned.dig);
  }

  function purposeOf(detail: MineDetail, maze: Maze, here: Tile): Purpose | undefined {
    if (detail.passage) return stalk(detail, maze, here);
    const { lying, buried } = wantedFinds(detail, maze, here, stock <= LOW_STOCK);
    if (lying.length > 0) return goingTo(maze, lying);
    const monsters = detail.monsters.map((seen) => imagineWalker(maze, seen).to);
    return (
      (buried.length > 0 ? digTo(detail, maze, here, buried, 'finds') : undefined) ??
      stalk(detail, maze, here) ??
      digTo(detail, maze, here, monsters, 'monsters')
    );
  }

  const miner = createMiner<MineDetail>(skill, dice, laws, (detail, maze, here) => {
    const isBusy = detail.bombs.length + detail.explosions.length > 0;
    const purpose = purposeOf(detail, maze, here) ?? (isBusy ? { detour: () => 0 } : undefined);
    if (!purpose) return undefined;
    const lying = detail.finds.filter(({ buried }) => !buried).map(({ at }) => tileOf(maze, at));
    return {
      detour: purpose.detour,
      prize: (tiles) =>
        (purpose.prize?.(tiles) ?? 0) +
        (lying.some((tile) => tiles.includes(tile)) ? PRIZES.burntFind : 0),
      enemiesIn: enemiesAround(detail, maze, here, laws),
    };
  });
  return {
    decide(sight) {
      stock = sight.stats.bombs;
      return miner.decide(sight);
    },
  };
}

function tileOf(maze: Maze, { x, y }: Point): Tile {
  return tileAt(maze, x, y);
}

function wantedFinds(
  { finds }: MineDetail,
  maze: Maze,
  here: Tile,
  isShort: boolean,
): { lying: Tile[]; buried: Tile[] } {
  const steps = stepsFrom(maze, [here]);
  const wanted = { lying: [] as Tile[], buried: [] as Tile[] };
  for (const { kind, at, buried } of finds) {
    const tile = tileOf(maze, at);
    const isNear = buried ? isBared(maze, steps, tile) : steps[tile]! <= LYING_DETOUR;
    if (!buried && steps[tile] === UNREACHED) continue;
    if (isNear || (isShort && kind === 'bombs')) wanted[buried ? 'buried' : 'lying'].push(tile);
  }
  return wanted;
}

/** Whether he is a short walk from a side of this wall. */
function isBared(maze: Maze, steps: Int16Array, wall: Tile): boolean {
  return sides(maze, wall).some((side) => steps[side]! >= 0 && steps[side]! <= BURIED_DETOUR);
}

function goingTo(maze: Maze, goals: readonly Tile[]): Purpose {
  const steps = stepsFrom(maze, goals);
  return { detour: (tile) => COST_OF_A_STEP * steps[tile]! };
}

function digging({ ground, bombs }: MineDetail, maze: Maze, { target, stands }: Dig): Purpose {
  const isDoomed = bombs.some(({ hits }) => hits.some((at) => tileOf(maze, at) === target));
  const prize = ground[target] === KEG ? PRIZES.keg : PRIZES.wall;
  return {
    ...goingTo(maze, stands),
    prize: (tiles) => (!isDoomed && tiles.includes(target) ? prize : 0),
  };
}
