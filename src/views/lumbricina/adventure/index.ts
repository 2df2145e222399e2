import { adventure } from '../../../games/lumbricina/adventure/index.ts';
import type { WormAdventure } from '../../../games/lumbricina/adventure/rules/types.ts';
import type { AdventureView } from '../../../stage/adventure.ts';
import { stacked } from '../../../stage/drawing/art.ts';
import { duration } from '../../../stage/words.ts';
import { pillArt } from '../art/pill.ts';
import { wormPortrait } from '../art/worm.ts';
import { words as soloWords } from '../words/play.ts';
import { rippleArt, waterArt } from './art/ground.ts';
import * as things from './art/things.ts';
import { createBoard } from './board.ts';
import { levelWords } from './words/levels.ts';
import { words } from './words/play.ts';

const NEW_THINGS = [
  things.numberArt('1', true),
  things.mouthArt('A'),
  things.beetleArt(0),
  things.keyArt,
];

const LEGEND = {
  red: pillArt('red'),
  ripe: things.numberArt('1', true),
  unripe: things.numberArt('2', false),
  burrow: things.openBurrowArt,
  water: stacked(waterArt(false, false, false, false), rippleArt),
  tunnel: things.mouthArt('A'),
  beetle: things.beetleArt(0),
  key: things.keyArt,
  gate: things.shutGateArt,
};
const BONUSES = ['blue', 'gold', 'green', 'white', 'black'] as const;

export const view: AdventureView<WormAdventure> = {
  game: adventure,
  // There is a board to read before setting off.
  waitsFor: 'press',
  timed: false,
  swipes: true,
  pans: false,
  cast: [wormPortrait, ...NEW_THINGS],
  words: () => ({
    ...words(),
    controls: soloWords().controls,
    causes: { ...soloWords().causes, ...words().causes },
  }),
  legend: () => [
    ...Object.entries(LEGEND).map(([thing, art]) => {
      const [name, gives] = words().things[thing as keyof typeof LEGEND];
      return { art, name: name!, gives: gives! };
    }),
    ...BONUSES.map((pill) => ({
      art: pillArt(pill),
      name: soloWords().pills[pill].name,
      gives: words().bonuses[pill],
    })),
  ],
  chapters: () =>
    levelWords().chapters.map(([name, about], index) => ({
      name: name!,
      about: about!,
      art: NEW_THINGS[index]!,
    })),
  levelName: (_, level) => levelWords().levels[level - 1]![0]!,
  ideaOf: (level) => levelWords().levels[level - 1]![1]!,
  describeMark: (_, mark) => words().turnsAtMost(mark),
  figures: (sight) => {
    const { length, goal, turns } = sight.stats;
    return [
      { label: soloWords().level, value: sight.level },
      { label: soloWords().stats.length, value: `${length}/${goal}`, announced: true },
      sight.detail.measure === 'turns'
        ? { label: words().turns, value: turns }
        : { label: words().time, value: duration(sight.tick), isClock: true },
    ];
  },
  createBoard,
  loadScenery: async () => (await import('./scenery.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
