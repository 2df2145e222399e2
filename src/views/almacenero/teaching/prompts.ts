import { DESTINATION } from '../../../games/almacenero/rules/board.ts';
import type { Almacenero } from '../../../games/almacenero/rules/types.ts';
import {
  countOf,
  directionKeys,
  type Prompts,
  tilesShowing,
  tileWithMargin,
} from '../../../stage/teaching/prompts.ts';
import { dictionary } from '../../../stage/words.ts';
import { crateArt } from '../art/crate.ts';
import { bayArt } from '../art/floor.ts';

const words = dictionary({
  en: {
    walk: {
      keyboard: () => `Walk with ${directionKeys()}, or click a tile`,
      touch: () => 'Tap a tile, or swipe, to walk',
      pad: () => 'Tap a tile or an arrow to walk',
      gamepad: () => 'Walk with the cross or the stick',
    },
    push: 'Walk into a crate to push it',
    deliver: 'Push a crate onto a destination',
  },
  es: {
    walk: {
      keyboard: () => `Anda con ${directionKeys()} o haz clic en un recuadro`,
      touch: () => 'Toca un recuadro o desliza para andar',
      pad: () => 'Toca un recuadro o una flecha para andar',
      gamepad: () => 'Anda con la cruceta o la palanca',
    },
    push: 'Anda contra una caja para empujarla',
    deliver: 'Lleva una caja hasta un destino',
  },
  ca: {
    walk: {
      keyboard: () => `Camina amb ${directionKeys()} o fes clic en una casella`,
      touch: () => 'Toca una casella o llisca per a caminar',
      pad: () => 'Toca una casella o una fletxa per a caminar',
      gamepad: () => 'Camina amb la creueta o la palanca',
    },
    push: 'Camina contra una caixa per a espentar-la',
    deliver: 'Porta una caixa fins a una destinació',
  },
});

export const prompts: Prompts<Almacenero> = {
  player: ({ detail }) => [
    tileWithMargin(detail.porter, 1),
    ...detail.boxes.map((box) => tileWithMargin(box)),
  ],
  list: [
    {
      id: 'walk',
      text: (controls) => words().walk[controls](),
      isObeyed: ({ actions }) => countOf(actions, 'move') > 0,
    },
    {
      id: 'push',
      art: crateArt,
      text: () => words().push,
      isObeyed: ({ events }) => countOf(events, 'pushed') > 0,
    },
    {
      id: 'deliver',
      art: bayArt,
      text: () => words().deliver,
      isObeyed: ({ events }) => countOf(events, 'delivered') > 0,
      subjects: ({ detail }) => tilesShowing(DESTINATION, detail.ground, detail.width),
    },
  ],
};
