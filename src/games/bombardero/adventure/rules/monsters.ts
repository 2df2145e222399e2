import { type Direction, manhattan, pointOf, type Tile } from '../../../../engine/board/grid.ts';
import { stepsFrom, withTiles } from '../../../../engine/board/maze/maze.ts';
import { roam, standOn, tileOf, walk } from '../../../../engine/board/maze/walker.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import type { Laws } from './laws.ts';
import type { BombarderoAdventure, Mine, Monster } from './types.ts';

type Now = Moment<BombarderoAdventure>;

export function livesOf({ breed, struckAt }: Monster): number {
  return breed === 'armoured' && struckAt === undefined ? 2 : 1;
}

export function dazedFor({ struckAt }: Monster, laws: Laws, tick: number): number {
  return struckAt === undefined ? 0 : Math.max(0, struckAt + laws.dazedTicks - tick);
}

export function moveMonsters(mine: Mine, moment: Now): void {
  const { laws, tick } = moment;
  for (const monster of mine.monsters) {
    if (dazedFor(monster, laws, tick) > 0) continue;
    const way = (): Direction | undefined => wayOf(monster, mine, moment);
    walk(
      monster.position,
      monster.breed === 'mole' ? mine.burrows : mine.maze,
      laws.breedSpeeds[monster.breed],
      way,
      undefined,
    );
  }
}

function bombTiles({ bombs }: Mine): Tile[] {
  return bombs.map(({ tile }) => tile);
}

function wayOf(monster: Monster, mine: Mine, moment: Now): Direction | undefined {
  if (monster.breed === 'hunter') return hunt(monster, mine, moment);
  if (monster.breed !== 'mole') return roam(monster.position, mine.maze, mine);
  return roam(monster.position, withTiles(mine.burrows, bombTiles(mine), 'closed'), mine);
}

function hunt(hunter: Monster, mine: Mine, moment: Now): Direction | undefined {
  const { layout, maze } = mine;
  const { scentSteps } = moment.laws;
  const [here, miner] = [hunter.position.from, tileOf(mine.bomber.position)];
  // BA6: bombs do not stop a scent.
  const scent =
    manhattan(layout, here, miner) <= scentSteps &&
    stepsFrom(withTiles(maze, bombTiles(mine), 'open'), [miner]);
  const hunts = scent && scent[here]! > 0 && scent[here]! <= scentSteps;
  if (hunts && !hunter.hunts) moment.emit({ type: 'scented', at: pointOf(layout, here) });
  hunter.hunts = hunts;
  return hunts ? moment.laws.wayAlong(scent, maze, here) : roam(hunter.position, maze, mine);
}

/** BA9: whether a monster that stands in flames lives on. The first blast takes its armour. */
export function withstands(monster: Monster, mine: Mine, moment: Now): boolean {
  const { position } = monster;
  if (livesOf(monster) > 1) {
    monster.struckAt = moment.tick;
    standOn(mine.layout, position, tileOf(position));
    moment.emit({ type: 'armour-broken', at: pointOf(mine.layout, position.from) });
  }
  return monster.struckAt !== undefined && moment.tick < monster.struckAt + moment.laws.flameTicks;
}
