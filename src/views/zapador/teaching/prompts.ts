import type { Zapador } from '../../../games/zapador/rules/types.ts';
import { keyFor } from '../../../stage/input/key-names.ts';
import {
  countOf,
  type Prompts,
  tilesShowing,
  tileWithMargin,
} from '../../../stage/teaching/prompts.ts';
import { dictionary } from '../../../stage/words.ts';
import { pennantArt } from '../art/things.ts';

const words = dictionary({
  en: {
    open: {
      keyboard: () => `Click a tile, or press ${keyFor('primary')}. The first is safe`,
      touch: () => 'Tap any tile. The first is safe',
      gamepad: () => 'Open a tile with A. The first is safe',
    },
    mark: {
      keyboard: () =>
        `A number counts the mines that touch it. Mark one with a right click or ${keyFor('secondary')}`,
      touch: () => 'A number counts the mines that touch it. Hold a mine to mark it',
      gamepad: () => 'A number counts the mines that touch it. Mark one with B',
    },
    more: 'When a number has all its mines, open its other neighbours',
  },
  es: {
    open: {
      keyboard: () => `Haz clic en un recuadro o pulsa ${keyFor('primary')}. El primero es seguro`,
      touch: () => 'Toca un recuadro. El primero es seguro',
      gamepad: () => 'Abre un recuadro con A. El primero es seguro',
    },
    mark: {
      keyboard: () =>
        `Un número cuenta las minas que lo tocan. Marca una con el clic derecho o ${keyFor('secondary')}`,
      touch: () => 'Un número cuenta las minas que lo tocan. Mantén pulsada una para marcarla',
      gamepad: () => 'Un número cuenta las minas que lo tocan. Marca una con B',
    },
    more: 'Si un número ya tiene sus minas, abre sus otros vecinos',
  },
  ca: {
    open: {
      keyboard: () => `Fes clic en una casella o prem ${keyFor('primary')}. La primera és segura`,
      touch: () => 'Toca una casella. La primera és segura',
      gamepad: () => 'Obri una casella amb A. La primera és segura',
    },
    mark: {
      keyboard: () =>
        `Un número compta les mines que el toquen. Marca’n una amb el clic dret o ${keyFor('secondary')}`,
      touch: () =>
        'Un número compta les mines que el toquen. Mantín-ne una premuda per a marcar-la',
      gamepad: () => 'Un número compta les mines que el toquen. Marca’n una amb B',
    },
    more: 'Si un número ja té les seues mines, obri les altres veïnes',
  },
});

export const prompts: Prompts<Zapador> = {
  player: ({ detail: { tiles, width } }) => tilesShowing('12345678F', tiles, width),
  list: [
    {
      id: 'open',
      text: (controls) => words().open[controls === 'pad' ? 'touch' : controls](),
      isObeyed: ({ actions }) => countOf(actions, 'open') > 0,
      // Where the keyboard's cursor starts.
      subjects: ({ detail }) => [tileWithMargin({ x: detail.width >> 1, y: detail.height >> 1 })],
    },
    {
      id: 'mark',
      art: pennantArt,
      text: (controls) => words().mark[controls === 'pad' ? 'touch' : controls](),
      isObeyed: ({ actions }) => countOf(actions, 'mark') > 0,
    },
    {
      id: 'more',
      text: () => words().more,
      isObeyed({ events }) {
        const firstMark = events.findIndex(({ type }) => type === 'marked');
        return firstMark >= 0 && countOf(events.slice(firstMark), 'opened') > 0;
      },
    },
  ],
};
