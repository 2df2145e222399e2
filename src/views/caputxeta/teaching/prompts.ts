import type { Caputxeta } from '../../../games/caputxeta/rules/types.ts';
import { placeOf } from '../../../stage/maze/walkers.ts';
import { turnWords } from '../../../stage/teaching/prompt-words.ts';
import {
  countOf,
  hasTurned,
  HEADROOM,
  type Prompts,
  tileWithMargin,
} from '../../../stage/teaching/prompts.ts';
import { dictionary } from '../../../stage/words.ts';
import { fruitArt } from '../art/fruit.ts';

const words = dictionary({
  en: {
    fruit: 'Pick a fruit for the basket',
    more: 'Pick more, and keep away from the wolves',
  },
  es: {
    fruit: 'Coge una fruta para la cesta',
    more: 'Coge más, y no te acerques a los lobos',
  },
  ca: {
    fruit: 'Agafa una fruita per a la cistella',
    more: 'Agafa’n més, i no t’acostes als llops',
  },
});

export const prompts: Prompts<Caputxeta> = {
  player: ({ detail }) => [
    tileWithMargin(placeOf(detail.girl), HEADROOM),
    ...detail.wolves.map((wolf) => tileWithMargin(placeOf(wolf))),
    ...detail.fruits.map(({ at }) => tileWithMargin(at)),
  ],
  list: [
    { id: 'turn', text: (controls) => turnWords()[controls](), isObeyed: hasTurned },
    {
      id: 'fruit',
      art: fruitArt('cherry'),
      text: () => words().fruit,
      isObeyed: ({ events }) => countOf(events, 'ate') > 0,
    },
    {
      id: 'more',
      text: () => words().more,
      isObeyed: ({ events }) => countOf(events, 'ate') > 2,
    },
  ],
};
