import { zapador } from '../../games/zapador/index.ts';
import type { Zapador } from '../../games/zapador/rules/types.ts';
import { type Art, box, stacked } from '../../stage/drawing/art.ts';
import { lazy } from '../../stage/ui/loading.tsx';
import type { View } from '../../stage/view.ts';
import { duration } from '../../stage/words.ts';
import { grassArt, numberArt, sandArt } from './art/lawn.ts';
import { doubtArt, mineArt, pennantArt, spadeArt } from './art/things.ts';
import { createBoard } from './board.ts';
import { CLICK_CHORDS, DOUBTS } from './controls.tsx';
import { Setup } from './screens/setup.tsx';
import { explainRefusal, levelName, optionWords, variantName } from './words/options.ts';
import { nameOfTile, seconds, words } from './words/play.ts';

/** A tile on its own, with its corners rounded off. */
function loose(...arts: Art[]): Art {
  return (pen) => {
    box(pen, 'transparent', 0, 0, 100, 100, 22);
    pen.clip();
    stacked(...arts)(pen);
  };
}

const THINGS = {
  lawn: loose(grassArt(false, 2)),
  number: loose(sandArt(true, false), numberArt(3)),
  empty: loose(sandArt(true, true)),
  pennant: loose(grassArt(true, 0), pennantArt),
  doubt: loose(grassArt(false, 0), doubtArt),
  mine: loose(sandArt(true, false), mineArt),
};

export const view: View<Zapador> = {
  game: zapador,
  waitsFor: 'nothing',
  timed: true,
  hasSecret: true,
  swipes: false,
  pans: true,
  hasTileSize: true,
  cast: [spadeArt, THINGS.pennant, THINGS.number, THINGS.doubt, THINGS.mine],
  switches: [
    { id: CLICK_CHORDS, initial: false, label: () => words().clickChords },
    { id: DOUBTS, initial: true, label: () => words().doubts },
  ],
  words,
  legend: () =>
    (Object.keys(THINGS) as (keyof typeof THINGS)[]).map((thing) => ({
      art: THINGS[thing],
      ...words().things[thing],
    })),
  levelName,
  variantName,
  hasHint: () => true,
  hasCaptions: () => true,
  optionWords,
  explainRefusal,
  timeOf: seconds,
  figures: ({ status, stats, detail }) => [
    { label: words().minesLeft, value: status === 'won' ? 0 : stats.mines - stats.marks },
    { label: words().time, value: duration(detail.clock), isClock: true },
  ],
  cells: ({ detail: { width, height, tiles, ending } }) => ({
    width,
    height,
    name: (x, y) => nameOfTile(ending?.ground[y * width + x] === '*' ? '*' : tiles[y * width + x]!),
  }),
  createBoard,
  Setup,
  Summary: lazy(async () => (await import('./screens/summary.tsx')).Summary),
  screens: {
    times: () => import('./records/screen.tsx'),
    open: () => import('./screens/open.tsx'),
    lessons: () => import('./lessons/screen.tsx'),
  },
  loadRace: async () => (await import('./race.ts')).race,
  loadScenery: async () => (await import('./scenery/index.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
