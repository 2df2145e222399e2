import { type Encoding, legendOf, numbersOf, onEachTile } from '../../../engine/bots/encoding.ts';
import { UNEXPLORED } from '../rules/board.ts';
import type { Zapador } from '../rules/types.ts';

const channels = {
  covered: ['tile', '#4f9a45'],
  count_0: null,
  count_1: [1, '#7fb2ff'],
  count_2: [2, '#7fdc8a'],
  count_3: [3, '#ff7f76'],
  count_4: [4, '#c79bf2'],
  count_5: [5, '#f5a95b'],
  count_6: [6, '#6fdcdc'],
  count_7: [7, '#ffffff'],
  count_8: [8, '#bbbbbb'],
  burst: ['disc', '#e5392f'],
  mines: null,
} as const;
const CHANNEL = numbersOf(channels);

const COUNTS = Array.from('012345678', (digit, count) => [digit, CHANNEL.count_0 + count] as const);
const TILES = legendOf({ ...Object.fromEntries(COUNTS), [UNEXPLORED]: CHANNEL.covered });
const COVERED = UNEXPLORED.charCodeAt(0);

function coveredIn(tiles: string): number {
  let count = 0;
  for (let tile = 0; tile < tiles.length; tile++) if (tiles.charCodeAt(tile) === COVERED) count++;
  return count;
}

/** Marks and chords only spare a person's memory and hand, so an agent just opens tiles. */
export const encoding: Encoding<Zapador> = {
  channels,
  actions: (frame) => onEachTile(frame, (at) => ({ type: 'open', ...at })),

  draw({ detail, stats }, planes) {
    planes.paint(detail.tiles, detail, TILES);
    if (detail.ending) planes.setAll(CHANNEL.burst, detail.ending.burst);
    planes.gauge(CHANNEL.mines, stats.mines);
  },

  mask({ detail: { tiles, width, height } }, allow, frame) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (tiles.charCodeAt(y * width + x) === COVERED) allow(y * frame.width + x);
      }
    }
  },

  // 1 for each safe tile opened.
  reward: (before, after) => coveredIn(before.detail.tiles) - coveredIn(after.detail.tiles),
};
