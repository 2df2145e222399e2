import type { Template } from '../../games/template/rules/types.ts';
import { stacked } from '../../stage/drawing/art.ts';
import type { Workshop } from '../../stage/view.ts';
import { floorArt, gemArt, walkerArt, wallArt } from './art.ts';
import { words } from './words.ts';

export const workshop: Workshop<Template> = {
  tiles: {
    '.': floorArt,
    '#': wallArt,
    '*': stacked(floorArt, gemArt),
    '@': stacked(floorArt, walkerArt),
  },
  words: () => ({ ...words(), controls: {} }),
};
