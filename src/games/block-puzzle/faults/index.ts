import type { Fault } from '../../../engine/faults/fault.ts';
import { pointOf, tileAt } from '../../../engine/board/grid.ts';
import { EMPTY, OBSTACLE, placesFor } from '../rules/board.ts';
import type { Laws } from '../rules/laws.ts';
import type { BlockPuzzle, Lines, Piece, Tiling } from '../rules/types.ts';
import { WITNESSES } from './witnesses.ts';

function changeLines(change: (full: Lines, tiling: Tiling) => Partial<Lines>) {
  return (laws: Laws): Partial<Laws> => ({
    fullLines(tiling) {
      const full = laws.fullLines(tiling);
      return { ...full, ...change(full, tiling) };
    },
  });
}

function withoutObstacles({ width, height, tiles }: Tiling): Tiling {
  return { width, height, tiles: tiles.replaceAll(OBSTACLE, EMPTY) };
}

function boxOf(piece: Piece): Piece {
  const { width, height } = piece;
  const blocks = Array.from({ length: width * height }, (_, tile) => pointOf(piece, tile));
  return { ...piece, blocks };
}

export const faults: readonly Fault<BlockPuzzle>[] = [
  {
    id: 'columns-stay',
    rule: 'K4',
    difficulty: 1,
    title: {
      en: 'A full column does not go',
      es: 'Una columna completa no desaparece',
      ca: 'Una columna completa no desapareix',
    },
    laws: changeLines(() => ({ columns: [] })),
    witness: WITNESSES.column,
  },
  {
    id: 'bottom-row-stays',
    rule: 'K4',
    difficulty: 2,
    title: {
      en: 'The bottom row does not go when it is full',
      es: 'La última fila no desaparece al completarse',
      ca: 'L’última fila no desapareix quan es completa',
    },
    laws: changeLines(({ rows }, { height }) => ({ rows: rows.filter((y) => y < height - 1) })),
    witness: WITNESSES.bottomRow,
  },
  {
    id: 'row-before-column',
    rule: 'K4',
    difficulty: 2,
    title: {
      en: 'When a row and a column fill together, only the row goes',
      es: 'Si se completan a la vez una fila y una columna, solo desaparece la fila',
      ca: 'Si es completen alhora una fila i una columna, només desapareix la fila',
    },
    laws: changeLines(({ rows }) => (rows.length > 0 ? { columns: [] } : {})),
    witness: WITNESSES.cross,
  },
  {
    id: 'obstacle-stays',
    rule: 'K4',
    difficulty: 2,
    title: {
      en: 'An obstacle stays when its line goes',
      es: 'Un obstáculo se queda cuando desaparece su línea',
      ca: 'Un obstacle es queda quan desapareix la seua línia',
    },
    laws: (laws) => ({
      goesWith: (lines, at, tiling) =>
        tiling.tiles[tileAt(tiling, at.x, at.y)] !== OBSTACLE && laws.goesWith(lines, at, tiling),
    }),
    witness: WITNESSES.rowWithObstacle,
  },
  {
    id: 'obstacle-is-a-gap',
    rule: 'K4',
    difficulty: 1,
    title: {
      en: 'A line with an obstacle never counts as full',
      es: 'Una línea con un obstáculo nunca cuenta como completa',
      ca: 'Una línia amb un obstacle no compta mai com a completa',
    },
    laws: (laws) => ({ fullLines: (tiling) => laws.fullLines(withoutObstacles(tiling)) }),
    witness: WITNESSES.rowWithObstacle,
  },
  {
    id: 'piece-covers-obstacle',
    rule: 'K2',
    difficulty: 1,
    title: {
      en: 'A piece can be placed on an obstacle',
      es: 'Se puede colocar una pieza sobre un obstáculo',
      ca: 'Es pot col·locar una peça damunt d’un obstacle',
    },
    laws: (laws) => ({
      fits: (tiling, piece, x, y) => laws.fits(withoutObstacles(tiling), piece, x, y),
    }),
    witness: WITNESSES.ontoObstacle,
  },
  {
    id: 'crossing-counts-twice',
    rule: 'K5',
    difficulty: 3,
    title: {
      en: 'The block where a row and a column cross scores twice',
      es: 'El bloque donde se cruzan una fila y una columna puntúa dos veces',
      ca: 'El bloc on es creuen una fila i una columna puntua dos vegades',
    },
    laws: () => ({
      blocksIn: ({ width, height }, { rows, columns }) =>
        rows.length * width + columns.length * height,
    }),
    witness: WITNESSES.cross,
  },
  {
    id: 'no-bonus',
    rule: 'K5',
    difficulty: 2,
    title: {
      en: 'Lines that go together give no bonus',
      es: 'Las líneas que desaparecen juntas no dan bonificación',
      ca: 'Les línies que desapareixen juntes no donen bonificació',
    },
    laws: () => ({ linesBonus: 0 }),
    witness: WITNESSES.twoRows,
  },
  {
    id: 'room-at-edge-missed',
    rule: 'K6',
    difficulty: 3,
    title: {
      en: 'The game ends though the piece fits against the right edge',
      es: 'La partida termina aunque la pieza cabe pegada al borde derecho',
      ca: 'La partida acaba encara que la peça cap apegada a la vora dreta',
    },
    laws: () => ({
      isStuck(this: Laws, tiling, tray) {
        const hasRoom = (piece: Piece): boolean =>
          [...placesFor(this, tiling, piece)].some(({ x }) => x + piece.width < tiling.width);
        return !tray.some((piece) => piece && hasRoom(piece));
      },
    }),
    witness: WITNESSES.roomAtTheEdge,
  },
  {
    id: 'corner-needs-its-box',
    rule: 'K6',
    difficulty: 3,
    title: {
      en: 'The game ends when a corner piece fits but its whole square would not',
      es: 'La partida termina si una pieza en ángulo cabe pero su cuadrado entero no',
      ca: 'La partida acaba si una peça en angle cap però el seu quadrat sencer no',
    },
    laws: (laws) => ({
      isStuck(this: Laws, tiling, tray) {
        const boxes = tray.map((piece) => piece && boxOf(piece));
        return laws.isStuck.call(this, tiling, boxes);
      },
    }),
    witness: WITNESSES.roomForACorner,
  },
  {
    id: 'obstacle-missing',
    rule: 'K1',
    difficulty: 1,
    title: {
      en: 'Difícil has one obstacle, not two',
      es: 'Difícil tiene un obstáculo, no dos',
      ca: 'Difícil té un obstacle, no dos',
    },
    laws: ({ levels }) => ({ levels: levels.with(2, levels[2]!.replace(OBSTACLE, EMPTY)) }),
    witness: WITNESSES.hardest,
  },
];
