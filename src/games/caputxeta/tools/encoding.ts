import { type Encoding, legendOf, MOVES, numbersOf } from '../../../engine/bots/encoding.ts';
import type { Caputxeta } from '../rules/types.ts';

const channels = {
  wall: ['tile', '#2f6b3a'],
  cherry: ['ring', '#e0457b'],
  pear: ['ring', '#c9d94a'],
  grapes: ['ring', '#9b59d0'],
  melon: ['ring', '#f58a1f'],
  apple: ['ring', '#ffffff'],
  wolf: ['disc', '#a0a0a0'],
  behind_wolf: null,
  girl: ['disc', '#e5392f'],
  behind_girl: null,
  lives: null,
  safe: null,
} as const;
const CHANNEL = numbersOf(channels);
const GROUND = legendOf({ '#': CHANNEL.wall });

/** Half a tile, so that no turning is missed. */
const STEP_TICKS = 10;

export const encoding: Encoding<Caputxeta> = {
  channels,
  actions: () => [undefined, ...MOVES],
  ticks: () => STEP_TICKS,

  draw({ detail, stats }, planes) {
    planes.paint(detail.ground, detail, GROUND);
    for (const { kind, at } of detail.fruits) planes.set(CHANNEL[kind], at.x, at.y);
    for (const wolf of detail.wolves) {
      if (wolf.state === 'hunting') planes.walker(CHANNEL.wolf, CHANNEL.behind_wolf, wolf);
    }
    planes.walker(CHANNEL.girl, CHANNEL.behind_girl, detail.girl);
    planes.gauge(CHANNEL.lives, stats.lives);
    planes.gauge(CHANNEL.safe, detail.girl.safeFor / STEP_TICKS);
  },
};
