import { EMPTY } from '../../../games/block-puzzle/rules/board.ts';
import type { BlockPuzzle } from '../../../games/block-puzzle/rules/types.ts';
import { keyFor } from '../../../stage/input/key-names.ts';
import {
  countOf,
  directionKeys,
  type Prompts,
  tilesShowing,
} from '../../../stage/teaching/prompts.ts';
import { dictionary } from '../../../stage/words.ts';

const words = dictionary({
  en: {
    place: {
      keyboard: () =>
        `Drag the piece onto the wall, or use ${directionKeys()} and ${keyFor('primary')}`,
      touch: () => 'Drag the piece onto the wall',
      gamepad: () => 'Move the piece with the cross, and place it with A',
    },
    line: 'Fill a row or a column to clear it',
  },
  es: {
    place: {
      keyboard: () =>
        `Arrastra la pieza a la pared, o usa ${directionKeys()} y ${keyFor('primary')}`,
      touch: () => 'Arrastra la pieza a la pared',
      gamepad: () => 'Mueve la pieza con la cruceta y colócala con A',
    },
    line: 'Completa una fila o una columna para quitarla',
  },
  ca: {
    place: {
      keyboard: () =>
        `Arrossega la peça a la paret, o usa ${directionKeys()} i ${keyFor('primary')}`,
      touch: () => 'Arrossega la peça a la paret',
      gamepad: () => 'Mou la peça amb la creueta i col·loca-la amb A',
    },
    line: 'Completa una fila o una columna per a llevar-la',
  },
});

/** The tray lies under the wall or to its right, and is never deeper than this. */
const TRAY_DEPTH = 5;

export const prompts: Prompts<BlockPuzzle> = {
  player: ({ detail: { width, height } }) => [
    { left: 0, top: height, width, height: TRAY_DEPTH },
    { left: width, top: 0, width: TRAY_DEPTH, height },
  ],
  list: [
    {
      id: 'place',
      isGeneral: true,
      text: (controls) => words().place[controls === 'pad' ? 'touch' : controls](),
      isObeyed: ({ actions }) => countOf(actions, 'place') > 0,
    },
    {
      id: 'line',
      isGeneral: true,
      text: () => words().line,
      isObeyed: ({ events }) => countOf(events, 'lines') > 0,
      subjects: ({ detail: { tiles, width } }) =>
        tilesShowing(tiles.replaceAll(EMPTY, ''), tiles, width),
    },
  ],
};
