import { burbujas } from '../../games/burbujas/index.ts';
import { COLOURS } from '../../games/burbujas/rules/board.ts';
import type { Burbujas } from '../../games/burbujas/rules/types.ts';
import type { View } from '../../stage/view.ts';
import { bubbleArt, freshArt, warningArt, waveArt } from './art/bubble.ts';
import { createBoard } from './board.ts';
import { optionWords, Setup } from './screens/setup.tsx';
import { words } from './words/play.ts';

export const view: View<Burbujas> = {
  game: burbujas,
  waitsFor: 'banner',
  timed: false,
  swipes: false,
  pans: false,
  stretch: { randomEvery: 800 },
  cast: COLOURS.map((colour) => bubbleArt(colour)),
  words,
  legend: ({ levels }) => [
    ...COLOURS.map((colour) => ({
      art: bubbleArt(colour),
      name: words().creatures[colour],
      gives: words().fromLevel(levels.findIndex(({ colours }) => colours.includes(colour)) + 1),
    })),
    { art: freshArt('b'), ...words().things.fresh },
    { art: waveArt, ...words().things.wave },
    { art: warningArt, ...words().things.warning },
  ],
  variantName: ({ level, waves }) =>
    waves === 'uniform' ? `${words().level} ${level} · ${words().uniformWaves}` : undefined,
  hasHint: ({ mode }) => mode === 'calm',
  hasCaptions: ({ mode }) => mode === 'calm',
  optionWords,
  figures: ({ score, level, stats }) => [
    { label: words().score, value: score, announced: true },
    { label: words().level, value: level, announced: true },
    { label: words().bubbles, value: stats.bubbles },
  ],
  isPuzzle: ({ mode }) => mode === 'calm',
  createBoard,
  Setup,
  loadScenery: async () => (await import('./scenery/index.ts')).sceneryOf,
  loadTools: async () => (await import('./tools.ts')).tools,
};
