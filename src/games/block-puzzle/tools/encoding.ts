import { type Encoding, legendOf, numbersOf, onEachTile } from '../../../engine/bots/encoding.ts';
import { OBSTACLE } from '../rules/board.ts';
import type { BlockPuzzle, Place } from '../rules/types.ts';

const channels = {
  block: ['tile', '#3d7be0'],
  obstacle: ['tile', '#8d8d8d'],
  piece_0: ['aside', '#f58a1f'],
  piece_1: ['aside', '#e8c232'],
  piece_2: ['aside', '#3fae49'],
} as const;
const CHANNEL = numbersOf(channels);

/** `detail` tells a block's shape, which makes no difference to play. */
const BLOCKS = Array.from('#12345sScC', (symbol) => [symbol, CHANNEL.block] as const);
const TILES = legendOf({ ...Object.fromEntries(BLOCKS), [OBSTACLE]: CHANNEL.obstacle });

export const encoding: Encoding<BlockPuzzle> = {
  channels,

  actions(frame, { mode }, laws) {
    const places = onEachTile(frame, (at): Place => ({ type: 'place', ...at }));
    if (mode !== 'tray') return places;
    const slots = [...Array(laws.traySlots).keys()];
    return slots.flatMap((slot) => places.map((place) => ({ ...place, slot })));
  },

  draw({ detail }, planes) {
    planes.paint(detail.tiles, detail, TILES);
    for (const [slot, piece] of detail.tray.entries()) {
      if (piece) planes.setAll(CHANNEL.piece_0 + slot, piece.blocks);
    }
  },

  mask({ detail }, allow, frame, laws) {
    for (const [slot, piece] of detail.tray.entries()) {
      if (!piece) continue;
      for (let y = 0; y + piece.height <= detail.height; y++) {
        for (let x = 0; x + piece.width <= detail.width; x++) {
          if (laws.fits(detail, piece, x, y)) allow((slot * frame.height + y) * frame.width + x);
        }
      }
    }
  },

  // The score, and 1 for each piece placed.
  reward(before, after) {
    const points = after.score - before.score;
    return points + Number(points > 0 || after.detail.tiles !== before.detail.tiles);
  },
};
