import { lumbricina } from '../../games/lumbricina/index.ts';
import { PILLS } from '../../games/lumbricina/rules/board.ts';
import type { Lumbricina } from '../../games/lumbricina/rules/types.ts';
import type { View } from '../../stage/view.ts';
import { stoneArt } from './art/bed.ts';
import { pillArt } from './art/pill.ts';
import { wormPortrait } from './art/worm.ts';
import { createBoard } from './board.ts';
import { DEBUG_SWITCH } from './screens/debug-panel.tsx';
import { words } from './words/play.ts';

export const view: View<Lumbricina> = {
  game: lumbricina,
  // Its banner is part of the rules (L2), so the clock does not wait for one.
  waitsFor: 'nothing',
  timed: false,
  swipes: true,
  pans: false,
  cast: [wormPortrait, pillArt('red'), pillArt('blue'), pillArt('gold'), stoneArt(0)],
  switches: [{ id: DEBUG_SWITCH, initial: false, label: () => words().debugPanel }],
  words,
  legend: () => [
    ...PILLS.map((pill) => ({
      art: pillArt(pill),
      ...words().pills[pill],
    })),
    { art: stoneArt(0), ...words().stone },
  ],
  figures: ({ score, level, stats }) => [
    { label: words().score, value: score, announced: true },
    { label: words().level, value: level, announced: true },
    { label: words().stats.length, value: stats.length },
  ],
  createBoard,
  loadRace: async () => (await import('./race.ts')).race,
  loadScenery: async () => (await import('./scenery/index.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
