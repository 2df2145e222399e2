import { gloton } from '../../games/gloton/index.ts';
import type { Gloton } from '../../games/gloton/rules/types.ts';
import { heartArt, portrait } from '../../stage/maze/marks.ts';
import { mazeWords } from '../../stage/maze/words.ts';
import type { View } from '../../stage/view.ts';
import { eaterArt } from './art/eater.ts';
import { biscuitPortrait, cakeArt } from './art/food.ts';
import { ghostArt } from './art/ghost.ts';
import { tunnelArt } from './art/pantry.ts';
import { createBoard } from './board.ts';
import { words } from './words/play.ts';

const eater = portrait(eaterArt('down', 0, 'calm'));
const ghost = portrait(ghostArt(0, 'down', 0, 'none'));
const spellbound = portrait(ghostArt(1, 'down', 0, 'trance'));
const waking = portrait(ghostArt(2, 'down', 0, 'waking'));
const tunnel = portrait(tunnelArt(false));

export const view: View<Gloton> = {
  game: gloton,
  waitsFor: 'press',
  timed: false,
  swipes: true,
  pans: false,
  cast: [
    ghostArt(0, 'right', 1, 'none'),
    ghostArt(1, 'right', -1, 'none'),
    eaterArt('right', 0, 'biting'),
    biscuitPortrait,
    cakeArt,
  ].map(portrait),
  words: () => ({ ...words(), controls: mazeWords().steering }),
  legend: () => [
    { art: eater, ...words().eater },
    { art: biscuitPortrait, ...words().biscuit },
    { art: cakeArt, ...words().cake },
    { art: ghost, ...words().ghost },
    { art: spellbound, ...words().spellbound },
    { art: waking, ...words().waking },
    { art: tunnel, ...words().tunnel },
  ],
  figures: ({ score, level, stats }) => [
    { label: mazeWords().score, value: score },
    { label: mazeWords().level, value: level, announced: true },
    { label: mazeWords().lives, value: stats.lives, art: heartArt, announced: true },
    { label: words().foodLeft, value: stats.food, art: biscuitPortrait },
  ],
  createBoard,
  loadRace: async () => (await import('./race.ts')).race,
  loadScenery: async () => (await import('./scenery/index.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
