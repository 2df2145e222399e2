import { type Encoding, legendOf, numbersOf, onEachTile } from '../../../engine/bots/encoding.ts';
import type { Burbujas } from '../rules/types.ts';

const channels = {
  red: ['disc', '#e5392f'],
  blue: ['disc', '#3d7be0'],
  green: ['disc', '#3fae49'],
  yellow: ['disc', '#e8c232'],
  violet: ['disc', '#9b59d0'],
  fresh: ['dot', '#ffffff'],
  next_wave: null,
} as const;
const CHANNEL = numbersOf(channels);
const { red: r, blue: b, green: g, yellow: y, violet: v } = CHANNEL;
const TILES = legendOf({ r, b, g, y, v });

/** U4: as long as a pop and its rise, in `calm` too. */
const STEP_TICKS = 20;

export const encoding: Encoding<Burbujas> = {
  channels,
  // The wait comes last, so that a tile has the same number as in the other games.
  actions(frame, { mode }) {
    const pops = onEachTile(frame, (at) => ({ type: 'pop', ...at }) as const);
    return mode === 'calm' ? pops : [...pops, undefined];
  },
  ticks: () => STEP_TICKS,

  draw({ detail, stats }, planes) {
    planes.paint(detail.tiles, detail, TILES);
    planes.setAll(CHANNEL.fresh, detail.fresh);
    planes.gauge(CHANNEL.next_wave, stats.nextWave / STEP_TICKS);
  },

  mask({ detail }, allow, frame, laws) {
    if (detail.settling > 0) return;
    const { width, height } = detail;
    const fresh = detail.fresh.map((at) => at.y * width + at.x);
    for (let tile = 0; tile < width * height; tile++) {
      if (!laws.isInGroup(detail, tile) || fresh.includes(tile)) continue;
      allow(Math.floor(tile / width) * frame.width + (tile % width));
    }
  },
};
