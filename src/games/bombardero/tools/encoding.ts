import { DIRECTIONS } from '../../../engine/board/grid.ts';
import {
  type Encoding,
  legendOf,
  MOVES,
  numbersOf,
  tileUnder,
} from '../../../engine/bots/encoding.ts';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import type { Bombardero } from '../rules/types.ts';

const channels = {
  wall: ['tile', '#8d8d8d'],
  passage: ['tile', '#3fae49'],
  threatened: ['dot', '#7a5a2a'],
  within_2_s: ['dot', '#b87a25'],
  within_1_s: ['dot', '#f58a1f'],
  flame: ['tile', '#f58a1f'],
  bomb: ['ring', '#ffffff'],
  monster: ['disc', '#9b59d0'],
  behind_monster: null,
  bomber: ['disc', '#e8c232'],
  behind_bomber: null,
  facing: null,
  stock: null,
} as const;
const CHANNEL = numbersOf(channels);
const GROUND = legendOf({ '#': CHANNEL.wall, E: CHANNEL.passage });

/** B2: he walks one tile. */
const STEP_TICKS = 25;
const REWARD = { wall: 1, monster: 10, escape: 50 };

function wallsBroken(was: string, is: string): number {
  if (was === is) return 0;
  return was.split('').filter((symbol, tile) => symbol === '#' && is[tile] === '.').length;
}

export const encoding: Encoding<Bombardero> = {
  channels,
  actions: () => [
    undefined,
    ...MOVES,
    ...DIRECTIONS.map((dir) => ({ type: 'face', dir }) as const),
    { type: 'stop' },
    { type: 'bomb' },
  ],
  ticks: () => STEP_TICKS,

  draw({ detail, stats }, planes) {
    planes.paint(detail.ground, detail, GROUND);
    for (const { at, fuse, hits } of detail.bombs) {
      planes.set(CHANNEL.bomb, at.x, at.y);
      planes.setAll(CHANNEL.threatened, hits);
      if (fuse <= 2 * TICKS_PER_SECOND) planes.setAll(CHANNEL.within_2_s, hits);
      if (fuse <= TICKS_PER_SECOND) planes.setAll(CHANNEL.within_1_s, hits);
    }
    for (const { flames } of detail.explosions) planes.setAll(CHANNEL.flame, flames);
    for (const each of detail.monsters)
      planes.walker(CHANNEL.monster, CHANNEL.behind_monster, each);
    const { bomber } = detail;
    planes.walker(CHANNEL.bomber, CHANNEL.behind_bomber, bomber);
    planes.beside(CHANNEL.facing, tileUnder(bomber), bomber.facing);
    planes.gauge(CHANNEL.stock, stats.bombs);
  },

  reward(before, after) {
    const walls = wallsBroken(before.detail.ground, after.detail.ground);
    const monsters = before.stats.monsters - after.stats.monsters;
    const hasEscaped = after.status === 'cleared' || after.status === 'won';
    return walls * REWARD.wall + monsters * REWARD.monster + (hasEscaped ? REWARD.escape : 0);
  },
};
