import type { Fault } from '../../../engine/faults/fault.ts';
import { sides, type Tile } from '../../../engine/board/grid.ts';
import { DOUBTFUL, isCovered, MARKED, MINE } from '../rules/board.ts';
import type { Lawn, Zapador } from '../rules/types.ts';

function countMines({ ground }: Lawn, tiles: readonly Tile[]): number {
  return tiles.filter((tile) => ground![tile] === MINE).length;
}

/** The tiles that follow a row's last one in a flat list, where nothing checks the column. */
function pastTheEdge({ width }: Lawn, tile: Tile): Tile[] {
  const isLast = tile % width === width - 1;
  return isLast ? [tile - width + 1, tile + 1, tile + width + 1] : [];
}

/** An opening at its left end stops at the mines, and leaves the right end covered. */
const STRIP = { board: '....*...' };

export const faults: readonly Fault<Zapador>[] = [
  {
    id: 'numbers-ignore-corners',
    rule: 'Z3',
    difficulty: 1,
    title: {
      en: 'A number does not count the mines on its diagonals',
      es: 'Un número no cuenta las minas en diagonal',
      ca: 'Un número no compta les mines en diagonal',
    },
    laws: () => ({ numberOn: (lawn, tile) => String(countMines(lawn, sides(lawn, tile))) }),
    witness: { options: { board: '**..\n....\n....' }, script: 'open 1 1' },
  },
  {
    id: 'numbers-wrap',
    rule: 'Z3',
    difficulty: 3,
    title: {
      en: 'A number on the right edge also counts mines on the left edge',
      es: 'Un número del borde derecho cuenta también minas del borde izquierdo',
      ca: 'Un número de la vora dreta compta també mines de la vora esquerra',
    },
    laws: (laws) => ({
      numberOn: (lawn, tile) =>
        String(Number(laws.numberOn(lawn, tile)) + countMines(lawn, pastTheEdge(lawn, tile))),
    }),
    witness: { options: { board: '...*.\n*....\n.....' }, script: 'open 4 0' },
  },
  {
    id: 'opening-takes-diagonals',
    rule: 'Z4',
    difficulty: 2,
    title: {
      en: 'An empty tile opens its diagonals too',
      es: 'Una casilla vacía descubre también sus diagonales',
      ca: 'Una casella buida destapa també les seues diagonals',
    },
    laws: () => ({ spreadOf: () => 8 }),
    witness: { options: { board: '..*..\n..*..\n***..' }, script: 'open 0 0' },
  },
  {
    id: 'opening-leaves-doubts',
    rule: 'Z4',
    difficulty: 3,
    title: {
      en: 'An opening leaves doubtful tiles covered',
      es: 'Al abrirse una zona, las casillas dudosas quedan tapadas',
      ca: 'En obrir-se una zona, les caselles dubtoses queden tapades',
    },
    laws: (laws) => ({
      isReachedByOpening: (symbol) => symbol !== DOUBTFUL && laws.isReachedByOpening(symbol),
    }),
    witness: { options: STRIP, script: 'doubt 3 0; open 0 0' },
  },
  {
    id: 'opening-takes-marks',
    rule: 'Z4',
    difficulty: 2,
    title: {
      en: 'An opening uncovers marked tiles',
      es: 'Al abrirse una zona, se descubren las casillas marcadas',
      ca: 'En obrir-se una zona, es destapen les caselles marcades',
    },
    laws: (laws) => ({
      isReachedByOpening: (symbol) => symbol === MARKED || laws.isReachedByOpening(symbol),
    }),
    witness: { options: STRIP, script: 'mark 3 0; open 0 0' },
  },
  {
    id: 'marked-tile-opens',
    rule: 'Z5',
    difficulty: 1,
    title: {
      en: 'A marked tile can be opened',
      es: 'Una casilla marcada se puede descubrir',
      ca: 'Una casella marcada es pot destapar',
    },
    laws: (laws) => ({
      canOpen: isCovered,
      // A chord still spares the marks.
      chordTargets: (lawn, tile) => laws.chordTargets(lawn, tile),
    }),
    witness: { options: STRIP, script: 'mark 4 0; open 4 0' },
  },
  {
    id: 'won-one-tile-early',
    rule: 'Z6',
    difficulty: 2,
    title: {
      en: 'The game is won with one safe tile still covered',
      es: 'Se gana con una casilla segura aún tapada',
      ca: 'Es guanya amb una casella segura encara tapada',
    },
    laws: () => ({ isWon: ({ safeLeft }) => safeLeft <= 1 }),
    witness: { options: { board: '...*.' }, script: 'open 0 0' },
  },
  {
    id: 'regular-has-30',
    rule: 'Z1',
    difficulty: 1,
    isLasting: true,
    title: {
      en: 'Regular has 30 mines, not 35',
      es: 'Regular tiene 30 minas, no 35',
      ca: 'Regular té 30 mines, no 35',
    },
    laws: ({ levels }) => ({
      levels: {
        ...levels,
        original: levels.original.with(1, { ...levels.original[1]!, mines: 30 }),
      },
    }),
    witness: { options: { level: 2, seed: 1 }, script: 'mark 0 0' },
  },
  {
    id: 'score-ignores-time',
    rule: 'Z9',
    difficulty: 2,
    title: {
      en: 'The time makes no difference to the score',
      es: 'El tiempo no influye en la puntuación',
      ca: 'El temps no influïx en la puntuació',
    },
    laws: (laws) => ({ pointsFor: (plan) => laws.pointsFor(plan, 0) }),
    witness: { options: { board: '..*...' }, script: 'open 0 0; wait 500; open 5 0' },
  },
  {
    id: 'mines-rounded-down',
    rule: 'Z2',
    difficulty: 3,
    isLasting: true,
    title: {
      en: 'A custom board rounds its mines down',
      es: 'Un tablero personalizado redondea sus minas hacia abajo',
      ca: 'Un tauler personalitzat arredonix les mines cap avall',
    },
    laws: ({ leastPercent }) => ({
      minesFor(size, percent) {
        const tiles = size * size;
        return Math.max(
          Math.ceil((tiles * leastPercent) / 100),
          Math.floor((tiles * percent) / 100),
        );
      },
    }),
    witness: { options: { size: 5, percent: 15, seed: 1 }, script: 'mark 0 0' },
  },
];
