import { adventure } from '../../../games/gloton/adventure/index.ts';
import type { GlotonAdventure } from '../../../games/gloton/adventure/rules/types.ts';
import type { AdventureView } from '../../../stage/adventure.ts';
import { heartArt, portrait } from '../../../stage/maze/marks.ts';
import { mazeWords } from '../../../stage/maze/words.ts';
import { duration } from '../../../stage/words.ts';
import { eaterArt } from '../art/eater.ts';
import { biscuitPortrait, cakeArt } from '../art/food.ts';
import { view as pantry } from '../index.ts';
import { words as pantryWords } from '../words/play.ts';
import { kindArt, runawayArt } from './art/cast.ts';
import { doorArt, keyArt, lockArt, syrupArt } from './art/fittings.ts';
import { createBoard } from './board.ts';
import { levelWords } from './words/levels.ts';
import { words } from './words/play.ts';

const chaser = portrait(kindArt('chaser', 0, 'down', 0, 'none'));
const ambusher = portrait(kindArt('ambusher', 0, 'down', 0, 'none'));
const runaway = portrait(runawayArt('down', 0));
const door = portrait(doorArt('right'));
const key = portrait(keyArt(0));
const lock = portrait(lockArt(0));

export const view: AdventureView<GlotonAdventure> = {
  game: adventure,
  waitsFor: 'press',
  timed: false,
  swipes: true,
  pans: false,
  cast: [chaser, ambusher, portrait(eaterArt('right', 0, 'biting')), runaway, key],
  words: () => ({
    ...pantry.words(),
    aim: words().aim,
    rules: [pantryWords().rules[0]!, pantryWords().rules[2]!, ...words().rules],
    modes: words().modes,
  }),
  legend: (laws) => [
    { art: chaser, ...words().chaser },
    { art: ambusher, ...words().ambusher },
    { art: runaway, ...words().runaway },
    { art: door, ...words().door },
    { art: syrupArt, ...words().syrup },
    { art: key, ...words().key },
    { art: lock, ...words().lock },
    ...pantry
      .legend(laws)
      .map((entry) => (entry.art === cakeArt ? { ...entry, gives: words().cake } : entry)),
  ],
  chapters: () =>
    [chaser, door, syrupArt, key].map((art, chapter) => ({ art, ...words().chapters[chapter]! })),
  levelName: (_, level) => levelWords()[level - 1]![0],
  ideaOf: (level) => levelWords()[level - 1]![1],
  figures: ({ score, tick, stats }) => [
    { label: mazeWords().score, value: score },
    { label: words().time, value: duration(tick) },
    { label: mazeWords().lives, value: stats.lives, art: heartArt, announced: true },
    { label: pantryWords().foodLeft, value: stats.food, art: biscuitPortrait },
  ],
  createBoard,
  loadScenery: async () => (await import('./scenery.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
