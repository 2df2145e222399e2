import { type Encoding, legendOf, MOVES, numbersOf } from '../../../engine/bots/encoding.ts';
import { DESTINATION, POTHOLE, WALL } from '../rules/board.ts';
import type { Almacenero } from '../rules/types.ts';

const channels = {
  wall: ['tile', '#8d8d8d'],
  passed_once: ['tile', '#3d3a36'],
  passed_twice: ['tile', '#54473a'],
  passed_thrice: ['tile', '#6b553d'],
  pothole: ['disc', '#000000'],
  box: ['tile', '#c98a3c'],
  destination: ['ring', '#3fae49'],
  porter: ['disc', '#3d7be0'],
} as const;
const CHANNEL = numbersOf(channels);
const GROUND = legendOf({ [WALL]: CHANNEL.wall, [DESTINATION]: CHANNEL.destination });
const WEAR = legendOf({
  1: CHANNEL.passed_once,
  2: CHANNEL.passed_twice,
  3: CHANNEL.passed_thrice,
  [POTHOLE]: CHANNEL.pothole,
});

const CLEARING_REWARD = 10;

/** `restart` is left out with `undo`: an agent that is stuck begins another episode. */
export const encoding: Encoding<Almacenero> = {
  channels,
  levelFileMode: 'classic',
  actions: () => [...MOVES],

  draw({ detail }, planes) {
    planes.paint(detail.ground, detail, GROUND);
    if (!detail.classic) planes.paint(detail.wear, detail, WEAR);
    planes.setAll(CHANNEL.box, detail.boxes);
    planes.set(CHANNEL.porter, detail.porter.x, detail.porter.y);
  },

  // 1 for a box pushed onto a destination, and −1 for one pushed off.
  reward(before, { stats }) {
    const isCleared = stats.delivered === stats.boxes;
    return stats.delivered - before.stats.delivered + (isCleared ? CLEARING_REWARD : 0);
  },
};
