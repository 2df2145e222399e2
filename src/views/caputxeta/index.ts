import { caputxeta } from '../../games/caputxeta/index.ts';
import type { Caputxeta } from '../../games/caputxeta/rules/types.ts';
import { heartArt, portrait } from '../../stage/maze/marks.ts';
import { mazeWords } from '../../stage/maze/words.ts';
import type { View } from '../../stage/view.ts';
import { percent } from '../../stage/words.ts';
import { basketArt, FULL_BASKET } from './art/clearing.ts';
import { fruitArt } from './art/fruit.ts';
import { girlArt } from './art/girl.ts';
import { denArt, wolfArt } from './art/wolf.ts';
import { createBoard } from './board.ts';
import { Setup, Summary } from './screens/setup.tsx';
import { words } from './words/play.ts';

const girl = portrait(girlArt('down', 0, 'merry'));
const wolf = portrait(wolfArt('grey', 'right', 0));

export const view: View<Caputxeta> = {
  game: caputxeta,
  waitsFor: 'press',
  timed: false,
  swipes: true,
  pans: false,
  cast: [
    wolfArt('grey', 'right', 1),
    wolfArt('brown', 'down', 0),
    girlArt('down', 0, 'merry'),
    wolfArt('white', 'down', 0),
    wolfArt('black', 'left', 1),
  ].map(portrait),
  words: () => ({ ...words(), controls: mazeWords().steering }),
  legend: (laws) => [
    { art: girl, ...words().girl },
    ...(['cherry', 'pear', 'grapes', 'melon'] as const).map((kind) => ({
      art: fruitArt(kind),
      name: words().fruits[kind],
      gives: words().points(laws.fruits[kind].points),
    })),
    { art: fruitArt('apple'), name: words().fruits.apple, gives: words().appleGives },
    { art: basketArt(FULL_BASKET), ...words().basket },
    { art: wolf, ...words().wolf },
    { art: denArt('brown', false), ...words().den },
  ],
  figures: ({ score, level, stats }) => [
    { label: mazeWords().score, value: score, announced: true },
    { label: mazeWords().level, value: level, announced: true },
    { label: mazeWords().lives, value: stats.lives, art: heartArt, announced: true },
    {
      label: words().basket.name,
      value: percent(Math.min(100, Math.floor((100 * stats.levelPoints) / stats.target)) / 100),
    },
  ],
  createBoard,
  Setup,
  Summary,
  headings: {
    cleared: { text: 'SEGUEIX AIXÍ', lang: 'ca' },
    lost: { text: 'HAS PERDUT', lang: 'ca' },
  },
  screens: { story: () => import('./screens/story.tsx') },
  loadRace: async () => (await import('./race.ts')).race,
  loadScenery: async () => (await import('./scenery/index.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
