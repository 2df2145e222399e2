import { type Encoding, legendOf, MOVES, numbersOf } from '../../../engine/bots/encoding.ts';
import type { Gloton } from '../rules/types.ts';

const channels = {
  wall: ['tile', '#3b4fa8'],
  lair: ['tile', '#40384f'],
  tunnel: null,
  food: ['dot', '#f3dfb8'],
  special_food: ['ring', '#f3dfb8'],
  ghost_in_trance: ['disc', '#7fb2ff'],
  ghost: ['disc', '#e5392f'],
  behind_ghost: null,
  eater: ['disc', '#e8c232'],
  behind_eater: null,
  lives: null,
  trance: null,
} as const;
const CHANNEL = numbersOf(channels);
const GROUND = legendOf({
  '#': CHANNEL.wall,
  L: CHANNEL.lair,
  '=': CHANNEL.lair,
  T: CHANNEL.tunnel,
  '.': CHANNEL.food,
  o: CHANNEL.special_food,
});

/** Less than a tile, so that no turning is missed. */
const STEP_TICKS = 10;

export const encoding: Encoding<Gloton> = {
  channels,
  actions: () => [undefined, ...MOVES],
  ticks: () => STEP_TICKS,

  draw({ detail, stats }, planes) {
    planes.paint(detail.ground, detail, GROUND);
    for (const ghost of detail.ghosts) {
      const channel = ghost.inTrance ? CHANNEL.ghost_in_trance : CHANNEL.ghost;
      if (ghost.phase !== 'eaten') planes.walker(channel, CHANNEL.behind_ghost, ghost);
    }
    planes.walker(CHANNEL.eater, CHANNEL.behind_eater, detail.eater);
    planes.gauge(CHANNEL.lives, stats.lives);
    planes.gauge(CHANNEL.trance, stats.trance / STEP_TICKS);
  },
};
