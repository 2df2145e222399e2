import { blockPuzzle } from '../../games/block-puzzle/index.ts';
import { shapeAt } from '../../games/block-puzzle/rules/board.ts';
import type { BlockPuzzle } from '../../games/block-puzzle/rules/types.ts';
import { stacked } from '../../stage/drawing/art.ts';
import type { View } from '../../stage/view.ts';
import { geckoArt } from './art/ornament.ts';
import { clashArt, sparkArt, tileArt } from './art/tile.ts';
import { createBoard } from './board.ts';
import { words } from './words/play.ts';

const THINGS = {
  tile: tileArt('line5'),
  lines: stacked(tileArt('line4'), sparkArt),
  plate: tileArt('obstacle'),
  clash: stacked(tileArt('line2'), clashArt),
};

export const view: View<BlockPuzzle> = {
  game: blockPuzzle,
  waitsFor: 'nothing',
  timed: false,
  swipes: false,
  pans: false,
  cast: [tileArt('line5'), tileArt('line3'), geckoArt, tileArt('corner3'), tileArt('dot')],
  words,
  legend: (laws) =>
    (Object.keys(THINGS) as (keyof typeof THINGS)[]).map((thing) => ({
      art: THINGS[thing],
      name: words().things[thing].name,
      gives: words().things[thing].gives(laws),
    })),
  levelName: (_, level) => words().levels[level - 1] ?? '',
  hasHint: () => true,
  optionWords: () => ({ pieces: words().pieceList }),
  figures: ({ score, stats }) => [
    { label: words().score, value: score },
    { label: words().lines, value: stats.lines },
  ],
  cells: ({ detail }) => ({
    width: detail.width,
    height: detail.height,
    name(x, y) {
      const shape = shapeAt(detail, y * detail.width + x);
      if (!shape) return words().empty;
      return words().things[shape === 'obstacle' ? 'plate' : 'tile'].name;
    },
  }),
  createBoard,
  loadScenery: async () => (await import('./scenery/index.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
