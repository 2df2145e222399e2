import { template } from '../../games/template/index.ts';
import type { Template } from '../../games/template/rules/types.ts';
import type { View } from '../../stage/view.ts';
import { gemArt, walkerArt } from './art.ts';
import { createBoard } from './board.ts';
import { words } from './words.ts';

export const view: View<Template> = {
  game: template,
  waitsFor: 'nothing',
  timed: false,
  swipes: true,
  pans: false,
  cast: [walkerArt, gemArt],
  words,
  legend: (laws) => [
    { art: gemArt, name: words().tiles['*'], gives: words().points(laws.gemPoints) },
  ],
  figures: ({ score, stats }) => [
    { label: words().score, value: score, announced: true },
    { label: words().stats.light, value: stats.light },
  ],
  createBoard,
  loadTools: async () => (await import('./tools.ts')).tools,
};
