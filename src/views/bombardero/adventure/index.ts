import { adventure } from '../../../games/bombardero/adventure/index.ts';
import type { BombarderoAdventure } from '../../../games/bombardero/adventure/rules/types.ts';
import { FIND_KINDS } from '../../../games/bombardero/party/rules/board.ts';
import type { AdventureView } from '../../../stage/adventure.ts';
import { stacked } from '../../../stage/drawing/art.ts';
import { portrait } from '../../../stage/maze/marks.ts';
import { duration } from '../../../stage/words.ts';
import { bombArt, FUSE_STAGES } from '../art/bomb.ts';
import { minerArt } from '../art/miner.ts';
import { passageArt } from '../art/quarry.ts';
import { findArt } from '../party/art/things.ts';
import { words as soloWords } from '../words/play.ts';
import { buriedArt, kegArt, rockArt, wallArt } from './art/ground.ts';
import { breedArt } from './art/monsters.ts';
import { createBoard } from './board.ts';
import { levelWords } from './words/levels.ts';
import { words } from './words/play.ts';

const bomb = bombArt(FUSE_STAGES, 0);
const [roamer, hunter, armoured, mole] = [
  breedArt('roamer'),
  breedArt('hunter'),
  breedArt('armoured'),
  breedArt('mole'),
];
const CHAPTER_ARTS = [findArt('reach'), hunter, kegArt, armoured].map(portrait);

export const view: AdventureView<BombarderoAdventure> = {
  game: adventure,
  waitsFor: 'press',
  timed: true,
  swipes: true,
  pans: false,
  cast: [minerArt('right', 0, 'keen'), kegArt, hunter, armoured, mole],
  words: () => ({ ...soloWords(), ...words() }),
  legend: ({ bombsInAFind }) => [
    { art: minerArt('down', 0, 'keen'), ...soloWords().miner },
    { art: bombArt(FUSE_STAGES, 3), ...soloWords().bomb },
    { art: roamer, ...soloWords().monster },
    { art: wallArt(0, 0), ...words().wall },
    { art: rockArt(0, 1), ...words().rock },
    ...FIND_KINDS.map((kind) => {
      const { name, gives } = words().finds[kind];
      return { art: findArt(kind), name: name(bombsInAFind), gives };
    }),
    { art: stacked(wallArt(0, 0), buriedArt('reach')), ...words().buried },
    { art: hunter, ...words().hunter },
    { art: kegArt, ...words().keg },
    { art: armoured, ...words().armoured },
    { art: mole, ...words().mole },
    { art: passageArt, ...soloWords().passage },
  ],
  chapters: () =>
    levelWords().chapters.map(([name, about], index) => ({
      name,
      about,
      art: CHAPTER_ARTS[index]!,
    })),
  levelName: (_, level) => levelWords().levels[level - 1]![0],
  ideaOf: (level) => levelWords().levels[level - 1]![1],
  describeMark: (_, mark) => words().bombsLeft(mark),
  figures: ({ tick, stats, detail }) => [
    { label: soloWords().stats.monsters, value: stats.monsters, art: roamer, announced: true },
    { label: soloWords().stats.bombs, value: stats.bombs, art: bomb, announced: true },
    { label: soloWords().reach, value: detail.reach, art: findArt('reach') },
    { label: soloWords().time, value: duration(tick) },
  ],
  createBoard,
  loadScenery: async () => (await import('./scenery.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
