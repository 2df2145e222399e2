import { SPECIAL } from '../../../games/gloton/rules/board.ts';
import type { Gloton } from '../../../games/gloton/rules/types.ts';
import { portrait } from '../../../stage/maze/marks.ts';
import { placeOf } from '../../../stage/maze/walkers.ts';
import { turnWords } from '../../../stage/teaching/prompt-words.ts';
import {
  countOf,
  hasTurned,
  HEADROOM,
  type Prompts,
  tilesShowing,
  tileWithMargin,
} from '../../../stage/teaching/prompts.ts';
import { dictionary } from '../../../stage/words.ts';
import { cakeArt } from '../art/food.ts';
import { ghostArt } from '../art/ghost.ts';

const words = dictionary({
  en: {
    cake: 'Eat a cake to put the ghosts in a trance',
    ghost: 'Quick, eat a ghost!',
  },
  es: {
    cake: 'Cómete un pastel: los fantasmas entran en trance',
    ghost: '¡Corre, cómete un fantasma!',
  },
  ca: {
    cake: 'Menja’t un pastís per a encisar els fantasmes',
    ghost: 'Corre, menja’t un fantasma!',
  },
});

export const prompts: Prompts<Gloton> = {
  player: ({ detail }) => [
    tileWithMargin(placeOf(detail.eater), HEADROOM),
    ...detail.ghosts.map((ghost) => tileWithMargin(placeOf(ghost))),
  ],
  list: [
    {
      id: 'turn',
      isGeneral: true,
      text: (controls) => turnWords()[controls](),
      isObeyed: hasTurned,
    },
    {
      id: 'cake',
      isGeneral: true,
      art: cakeArt,
      text: () => words().cake,
      isDue: ({ detail }) => detail.ground.includes(SPECIAL),
      isObeyed: ({ events }) => events.some((event) => event.type === 'ate' && event.special),
      subjects: ({ detail }) => tilesShowing(SPECIAL, detail.ground, detail.width),
    },
    {
      id: 'ghost',
      isGeneral: true,
      art: portrait(ghostArt(1, 'down', 0, 'trance')),
      text: () => words().ghost,
      isDue: ({ detail }) => detail.ghosts.some(({ inTrance }) => inTrance),
      isObeyed: ({ events }) => countOf(events, 'ate-ghost') > 0,
    },
  ],
};
