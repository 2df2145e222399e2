import { EMPTY } from '../../../games/burbujas/rules/board.ts';
import type { Burbujas } from '../../../games/burbujas/rules/types.ts';
import { keyFor } from '../../../stage/input/key-names.ts';
import {
  countOf,
  directionKeys,
  type Prompts,
  tilesShowing,
} from '../../../stage/teaching/prompts.ts';
import { dictionary } from '../../../stage/words.ts';
import { waveArt } from '../art/bubble.ts';

const words = dictionary({
  en: {
    pop: {
      keyboard: () =>
        `Click two or more of a colour, or use ${directionKeys()} and ${keyFor('primary')}`,
      touch: () => 'Tap two or more bubbles of a colour',
      gamepad: () => 'Move to two or more of a colour, and press A',
    },
    big: 'Burst four or more at once for a bonus',
    wave: 'Each wave adds a row. Keep bursting!',
  },
  es: {
    pop: {
      keyboard: () =>
        `Haz clic en dos o más del mismo color, o usa ${directionKeys()} y ${keyFor('primary')}`,
      touch: () => 'Toca dos o más burbujas del mismo color',
      gamepad: () => 'Ve a dos o más del mismo color y pulsa A',
    },
    big: 'Revienta cuatro o más a la vez: tiene premio',
    wave: 'Cada ola añade una fila. ¡Sigue reventando!',
  },
  ca: {
    pop: {
      keyboard: () =>
        `Fes clic en dos o més del mateix color, o usa ${directionKeys()} i ${keyFor('primary')}`,
      touch: () => 'Toca dos o més bambolles del mateix color',
      gamepad: () => 'Ves a dos o més del mateix color i prem A',
    },
    big: 'Rebenta’n quatre o més alhora: té premi',
    wave: 'Cada ona afig una fila. Continua rebentant!',
  },
});

const BIG_GROUP = 4;

export const prompts: Prompts<Burbujas> = {
  player: ({ detail: { tiles, width } }) => [
    // The bar that counts down to the wave.
    { left: 0, top: -1, width, height: 1 },
    ...tilesShowing(tiles.replaceAll(EMPTY, ''), tiles, width),
  ],
  list: [
    {
      id: 'pop',
      text: (controls) => words().pop[controls === 'pad' ? 'touch' : controls](),
      isObeyed: ({ actions }) => countOf(actions, 'pop') > 0,
    },
    {
      id: 'big',
      text: () => words().big,
      isObeyed: ({ events }) =>
        events.some((event) => event.type === 'burst' && event.tiles.length >= BIG_GROUP),
    },
    {
      id: 'wave',
      art: waveArt,
      text: () => words().wave,
      isDue: ({ detail }) => detail.waveTicks > 0,
      isObeyed({ events }) {
        const firstWave = events.findIndex(({ type }) => type === 'wave');
        return firstWave >= 0 && countOf(events.slice(firstWave), 'burst') > 0;
      },
    },
  ],
};
