import type { BlockPuzzle } from '../../games/block-puzzle/rules/types.ts';
import { stacked } from '../../stage/drawing/art.ts';
import type { ViewTools } from '../../stage/view.ts';
import { dictionary } from '../../stage/words.ts';
import { tileArt } from './art/tile.ts';
import { socketArt } from './art/wall.ts';
import { words } from './words/play.ts';

const own = dictionary({
  en: {
    piece: 'Piece',
    nextPiece: 'Next piece',
    warnings: {
      'full-line': 'This line is already full, and will go with the first piece.',
      cramped: 'Some pieces fit nowhere, so the first one could end the game.',
      'not-square': 'The board is not square, so rows and columns differ in length.',
    },
    scenes: {
      'row-and-column': {
        title: 'A row and a column at once',
        says: 'Both go together: 15 tiles and a bonus of 50 make 200 points.',
      },
      obstacle: {
        title: 'A line with an iron plate',
        says: 'The plate counts as a tile and goes with its row, for 80 points.',
      },
      'no-room': {
        title: 'No room',
        says: 'The big square that comes next fits nowhere, and the game ends.',
      },
    },
  },
  es: {
    piece: 'Pieza',
    nextPiece: 'Pieza siguiente',
    warnings: {
      'full-line': 'Esta línea ya está completa, y se irá con la primera pieza.',
      cramped: 'Hay piezas que no caben, así que la primera podría acabar la partida.',
      'not-square': 'El tablero no es cuadrado, así que filas y columnas no miden lo mismo.',
    },
    scenes: {
      'row-and-column': {
        title: 'Una fila y una columna a la vez',
        says: 'Se van juntas: 15 azulejos y un premio de 50 suman 200 puntos.',
      },
      obstacle: {
        title: 'Una línea con placa de hierro',
        says: 'La placa cuenta como un azulejo y se va con su fila, por 80 puntos.',
      },
      'no-room': {
        title: 'Sin sitio',
        says: 'El cuadrado grande que viene después no cabe, y la partida acaba.',
      },
    },
  },
  ca: {
    piece: 'Peça',
    nextPiece: 'Peça següent',
    warnings: {
      'full-line': 'Esta línia ja està completa, i se n’anirà amb la primera peça.',
      cramped: 'Hi ha peces que no caben, així que la primera podria acabar la partida.',
      'not-square': 'El tauler no és quadrat, així que files i columnes no són igual de llargues.',
    },
    scenes: {
      'row-and-column': {
        title: 'Una fila i una columna alhora',
        says: 'Se’n van juntes: 15 taulellets i un premi de 50 sumen 200 punts.',
      },
      obstacle: {
        title: 'Una línia amb placa de ferro',
        says: 'La placa compta com un taulellet i se’n va amb la seua fila, per 80 punts.',
      },
      'no-room': {
        title: 'Sense lloc',
        says: 'El quadrat gran que ve després no cap, i la partida s’acaba.',
      },
    },
  },
});

const socket = socketArt(false);

export const tools: ViewTools<BlockPuzzle> = {
  tiles: {
    '.': socket,
    '#': stacked(socket, tileArt('other')),
    X: stacked(socket, tileArt('obstacle')),
  },
  words: () => ({
    tiles: { '.': words().empty, '#': words().things.tile.name, X: words().things.plate.name },
    warnings: own().warnings,
    stats: { piece: own().piece, lines: words().lines },
    controls: { piece: { label: own().nextPiece } },
    scenes: own().scenes,
  }),
};
