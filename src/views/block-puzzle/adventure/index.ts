import { adventure } from '../../../games/block-puzzle/adventure/index.ts';
import type { BlockAdventure } from '../../../games/block-puzzle/adventure/rules/types.ts';
import type { AdventureView } from '../../../stage/adventure.ts';
import { geckoArt } from '../art/ornament.ts';
import { words as solo } from '../words/play.ts';
import { bellArt, cageArt, rowRocketArt, swallowArt } from './art/things.ts';
import { stoneArt } from './art/wall.ts';
import { createBoard } from './board.ts';
import { names } from './words/levels.ts';
import { nameOf } from './words/narrator.ts';
import { words } from './words/play.ts';

const THINGS = {
  swallow: swallowArt,
  stone: stoneArt(0),
  cage: cageArt,
  bell: bellArt,
  rocket: rowRocketArt,
};

const NEW_IN_CHAPTER = ['swallow', 'cage', 'bell', 'rocket'] as const;

export const view: AdventureView<BlockAdventure> = {
  game: adventure,
  waitsFor: 'nothing',
  timed: false,
  swipes: false,
  pans: false,
  cast: [swallowArt, cageArt, geckoArt, bellArt, rowRocketArt],
  words: () => ({
    aim: words().aim,
    rules: [solo().rules[0]!, ...words().rules],
    controls: solo().controls,
    modes: { adventure: words().mode },
    causes: { ...solo().causes, 'no-pieces': words().noPieces },
  }),
  legend: () =>
    (Object.keys(THINGS) as (keyof typeof THINGS)[]).map((thing) => ({
      art: THINGS[thing],
      ...words().things[thing],
    })),
  chapters: () =>
    NEW_IN_CHAPTER.map((thing, chapter) => {
      const { name, gives } = words().things[thing];
      return { name: names().chapters[chapter]!, about: `${name}. ${gives}`, art: THINGS[thing] };
    }),
  levelName: (_, level) => names().levels[level - 1]?.[0] ?? '',
  ideaOf: (level) => names().levels[level - 1]?.[1] ?? '',
  describeMark: (_, most) => words().mark(most),
  isPuzzle: () => true,
  hasHint: () => true,
  optionWords: () => ({ pieces: solo().pieceList }),
  figures: ({ stats }) => [
    { label: words().freed, value: `${stats.freed}/${stats.marked}`, art: swallowArt },
    { label: words().used, value: stats.used },
    { label: words().left, value: stats.left },
  ],
  cells: ({ detail: { width, height, tiles } }) => ({
    width,
    height,
    name: (x, y) => nameOf(tiles[y * width + x]!),
  }),
  createBoard,
  loadScenery: async () => (await import('./scenery/index.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
