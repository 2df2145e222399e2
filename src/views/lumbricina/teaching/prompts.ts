import type { Sight } from '../../../engine/contract/game.ts';
import type { Lumbricina } from '../../../games/lumbricina/rules/types.ts';
import type { Extent } from '../../../stage/board.ts';
import { turnWords } from '../../../stage/teaching/prompt-words.ts';
import {
  countOf,
  HEADROOM,
  type Prompts,
  tileWithMargin,
} from '../../../stage/teaching/prompts.ts';
import { dictionary } from '../../../stage/words.ts';
import { pillArt } from '../art/pill.ts';

const words = dictionary({
  en: {
    pill: 'Eat a red pill to grow',
    another: 'Get another, without hitting the frame or your tail',
  },
  es: {
    pill: 'Cómete una pastilla roja para crecer',
    another: 'Ve a por otra, sin chocar con el borde ni con tu cola',
  },
  ca: {
    pill: 'Menja’t una pastilla roja per a créixer',
    another: 'Busca’n una altra, sense xocar amb la vora ni amb la cua',
  },
});

const redPill = ({ detail: { red } }: Sight<Lumbricina>): Extent[] =>
  red ? [tileWithMargin(red, 1)] : [];

export const prompts: Prompts<Lumbricina> = {
  player: ({ detail }) => [
    ...detail.body.slice(0, 1).map((head) => tileWithMargin(head, HEADROOM)),
    // The level's name is drawn on the upper half of the bed.
    ...(detail.banner > 0
      ? [{ left: 0, top: 1, width: detail.width, height: detail.height / 2 }]
      : []),
  ],
  list: [
    {
      id: 'turn',
      isGeneral: true,
      text: (controls) => turnWords()[controls](),
      // A press at tick 0 only sets an adventure's worm off.
      isObeyed: ({ actions }) => actions.some(({ type, tick }) => type === 'move' && tick > 0),
    },
    {
      id: 'pill',
      isGeneral: true,
      art: pillArt('red'),
      text: () => words().pill,
      isObeyed: ({ events }) => countOf(events, 'ate') > 0,
      subjects: redPill,
    },
    {
      id: 'another',
      text: () => words().another,
      isObeyed: ({ events }) => countOf(events, 'ate') > 1,
      subjects: redPill,
    },
  ],
};
