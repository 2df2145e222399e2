import type { Fault } from '../../../engine/faults/fault.ts';
import { NO_TILE } from '../../../engine/board/grid.ts';
import { EMPTY } from '../rules/board.ts';
import type { Burbujas } from '../rules/types.ts';
import { takeAcrossCorners, takeNeighboursOnly } from './groups.ts';

export const faults: readonly Fault<Burbujas>[] = [
  {
    id: 'group-takes-diagonals',
    rule: 'U3',
    difficulty: 1,
    title: {
      en: 'A group takes bubbles that touch it only at a corner',
      es: 'Un grupo arrastra burbujas que solo lo tocan en diagonal',
      ca: 'Un grup arrossega bambolles que només el toquen en diagonal',
    },
    laws: () => ({ takeGroup: takeAcrossCorners }),
    witness: { options: { board: 'rrgb\n..r.\n....' }, script: 'pop 0 0' },
  },
  {
    id: 'lone-bubble-bursts',
    rule: 'U3',
    difficulty: 1,
    title: {
      en: 'A lone bubble bursts',
      es: 'Una burbuja aislada explota',
      ca: 'Una bambolla aïllada esclata',
    },
    laws: () => ({ isInGroup: ({ tiles }, tile) => tile !== NO_TILE && tiles[tile] !== EMPTY }),
    witness: { options: { board: 'rgb\n...' }, script: 'pop 0 0' },
  },
  {
    id: 'only-neighbours-burst',
    rule: 'U3',
    difficulty: 2,
    title: {
      en: 'Only the chosen bubble and its direct neighbours burst',
      es: 'Solo explotan la burbuja elegida y sus vecinas directas',
      ca: 'Només esclaten la bambolla triada i les seues veïnes directes',
    },
    laws: () => ({ takeGroup: takeNeighboursOnly }),
    witness: { options: { board: 'rrrgb\n.....' }, script: 'pop 0 0' },
  },
  {
    id: 'last-column-does-not-rise',
    rule: 'U4',
    difficulty: 1,
    title: {
      en: 'The bubbles under a group’s last column do not move up',
      es: 'Las burbujas bajo la última columna de un grupo no suben',
      ca: 'Les bambolles de davall de l’última columna d’un grup no pugen',
    },
    laws: (laws) => ({
      columnsThatRise(group) {
        const { left, right } = laws.columnsThatRise(group);
        return { left, right: right - 1 };
      },
    }),
    witness: { options: { board: 'rr\ngb\n..' }, script: 'pop 0 0' },
  },
  {
    id: 'wave-during-pop',
    rule: 'U5',
    difficulty: 3,
    title: {
      en: 'A wave can come while bubbles are bursting',
      es: 'Puede llegar una ola mientras explotan burbujas',
      ca: 'Pot arribar una onada mentre esclaten bambolles',
    },
    laws: () => ({ isWaveDue: (pool, tick) => tick >= pool.waveAt }),
    witness: {
      options: { seed: 1, board: 'rrgb\n....\n....' },
      script: 'wait 495; pop 0 0; wait 10',
    },
  },
  {
    id: 'new-bubbles-ripe',
    rule: 'U6',
    difficulty: 2,
    title: {
      en: 'A new bubble can be chosen at once',
      es: 'Una burbuja nueva se puede elegir al instante',
      ca: 'Una bambolla nova es pot triar a l’instant',
    },
    laws: () => ({ isFresh: () => false }),
    witness: { options: { seed: 1, board: 'rgb\n...\n...' }, script: 'wait 510' },
  },
  {
    id: 'lost-one-row-early',
    rule: 'U8',
    difficulty: 2,
    title: {
      en: 'A wave loses the game with the bottom row still empty',
      es: 'Una ola hace perder con la última fila aún vacía',
      ca: 'Una onada fa perdre amb l’última fila encara buida',
    },
    laws: (laws) => ({
      landingIn(bubbles, x) {
        const tile = laws.landingIn(bubbles, x);
        return tile + bubbles.width < bubbles.tiles.length ? tile : NO_TILE;
      },
    }),
    witness: { options: { seed: 1, board: 'rg\ngr\n..' }, script: 'wait 500' },
  },
  {
    id: 'bonus-from-three',
    rule: 'U9',
    difficulty: 3,
    title: {
      en: 'A group of three earns a bonus',
      es: 'Un grupo de tres da bonificación',
      ca: 'Un grup de tres dona bonificació',
    },
    laws: () => ({ largestWithoutBonus: 2 }),
    witness: { options: { board: 'rrrgb\n.....' }, script: 'pop 1 0' },
  },
  {
    id: 'wave-time-kept',
    rule: 'U2',
    difficulty: 3,
    title: {
      en: 'Level 2 keeps level 1’s wave of 5 s',
      es: 'El nivel 2 conserva la ola de 5 s del nivel 1',
      ca: 'El nivell 2 conserva l’onada de 5 s del nivell 1',
    },
    laws: ({ levels }) => ({
      levels: levels.with(1, { ...levels[1]!, waveTicks: levels[0]!.waveTicks }),
    }),
    witness: { options: { seed: 1, level: 2, board: 'rgb\n...\n...' }, script: 'wait 400' },
  },
  {
    id: 'four-starting-rows',
    rule: 'U1',
    difficulty: 1,
    title: {
      en: 'A level starts with four full rows, not three',
      es: 'Un nivel empieza con cuatro filas llenas, no tres',
      ca: 'Un nivell comença amb quatre files plenes, no tres',
    },
    laws: () => ({ startingRows: 4 }),
    witness: { options: { seed: 1 }, script: 'wait 50' },
  },
  {
    id: 'colour-missing',
    rule: 'U2',
    difficulty: 2,
    title: {
      en: 'Level 5 starts with four colours, not five',
      es: 'El nivel 5 empieza con cuatro colores, no cinco',
      ca: 'El nivell 5 comença amb quatre colors, no cinc',
    },
    laws: ({ levels }) => ({
      levels: levels.with(4, { ...levels[4]!, colours: levels[3]!.colours }),
    }),
    witness: { options: { level: 5, seed: 1 }, script: 'wait 50' },
  },
];
