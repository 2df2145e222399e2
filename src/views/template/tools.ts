import type { Template } from '../../games/template/rules/types.ts';
import { stacked } from '../../stage/drawing/art.ts';
import type { ViewTools } from '../../stage/view.ts';
import { floorArt, gemArt, walkerArt, wallArt } from './art.ts';
import { words } from './words.ts';

export const tools: ViewTools<Template> = {
  tiles: {
    '.': floorArt,
    '#': wallArt,
    '*': stacked(floorArt, gemArt),
    '@': stacked(floorArt, walkerArt),
  },
  words: () => ({ ...words(), controls: {} }),
};
