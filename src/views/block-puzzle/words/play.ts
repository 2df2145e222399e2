import type { Laws } from '../../../games/block-puzzle/rules/types.ts';
import { keyFor } from '../../../stage/input/key-names.ts';
import { count, dictionary } from '../../../stage/words.ts';

export const words = dictionary({
  en: {
    aim: 'Fit the pieces on the wall, and fill rows and columns to clear them.',
    rules: [
      'A piece goes on empty spaces only, and never turns.',
      'Every full row and column goes at once. Clearing several together gives a bonus.',
      'The game ends when no piece that you hold fits anywhere.',
    ],
    controls: {
      keyboard: () =>
        `Drag the piece, or point at its place and click. With keys: arrows move it, ${keyFor('primary')} places it, ${keyFor('secondary')} (or a right click) takes the next of the tray and ${keyFor('hint')} gives a hint. With a screen reader, ${keyFor('tertiary')} describes the pieces, and a place is that of the piece’s top left.`,
      touch: () =>
        'Drag the piece onto the wall, or tap a space for it to cover. With a tray, tap a piece to choose it.',
      gamepad: () =>
        'The cross moves the piece. A places it, B takes the next of the tray and Y gives a hint.',
    },
    modes: {
      original: { name: 'Original', about: 'One piece at a time.' },
      tray: { name: 'Tray', about: 'Three pieces at a time, in any order.' },
    },
    levels: ['Easy', 'Regular', 'Hard'],
    causes: { 'no-room': 'There is no room for the piece.' },
    things: {
      tile: {
        name: 'Tile',
        gives: (laws: Laws) => `${laws.pointsPerBlock} points when its line goes.`,
      },
      lines: {
        name: 'Lines together',
        gives: ({ linesBonus: n }: Laws) =>
          `${2 * n} more for two, ${6 * n} for three, ${12 * n} for four, and so on.`,
      },
      plate: {
        name: 'Iron plate',
        gives: () => 'It counts as a tile, and goes with its row or its column.',
      },
      clash: { name: 'Cross', gives: () => 'The piece does not fit.' },
    },
    pieces: {
      dot: 'Single tile',
      line: (tiles: number, isAcross: boolean) =>
        `${isAcross ? 'Horizontal' : 'Vertical'} line of ${tiles}`,
      square: (side: number) => `Square of ${side} by ${side}`,
      corner: (tiles: number, isTop: boolean, isLeft: boolean) =>
        `Corner of ${tiles}, with its elbow at the ${isTop ? 'top' : 'bottom'} ${isLeft ? 'left' : 'right'}`,
      other: (width: number, height: number, rows: string) =>
        `Piece ${width} wide and ${height} high (${rows})`,
      row: (row: number, columns: string) => `row ${row}: ${columns}`,
    },
    score: 'Score',
    lines: 'Lines',
    empty: 'Empty',
    row: 'row',
    column: 'column',
    hint: 'Hint',
    toPlace: 'To place',
    pieceList: {
      label: 'Pieces',
      takes:
        'Write each piece in one block, as equal rows of “#” and “.” joined by “/”, such as “##/.#”.',
    },
    fitsNowhere: ', which fits nowhere',
    refused: 'It does not fit there.',
    fitsAt: (place: string) => `Fits at ${place}.`,
    blockedAt: (place: string) => `Does not fit at ${place}.`,
    placedAt: (place: string) => `Placed at ${place}.`,
    wouldClear: (lines: string) => `Would clear ${lines}.`,
    cleared: (lines: string, points: number) =>
      `Cleared ${lines}: ${count(points, 'point', 'points')}.`,
  },
  es: {
    aim: 'Encaja las piezas en la pared y completa filas y columnas para quitarlas.',
    rules: [
      'Una pieza solo va sobre huecos libres, y nunca gira.',
      'Todas las filas y columnas completas se van a la vez. Quitar varias juntas tiene premio.',
      'La partida acaba cuando no cabe ninguna de las piezas que tienes.',
    ],
    controls: {
      keyboard: () =>
        `Arrastra la pieza, o señala su sitio y haz clic. Con teclas: las flechas la mueven, ${keyFor('primary')} la coloca, ${keyFor('secondary')} (o el clic derecho) elige la siguiente de la bandeja y ${keyFor('hint')} da una pista. Con lector de pantalla, ${keyFor('tertiary')} describe las piezas, y la posición es la de su esquina superior izquierda.`,
      touch: () =>
        'Arrastra la pieza a la pared, o toca un hueco para que lo cubra. Con bandeja, toca una pieza para elegirla.',
      gamepad: () =>
        'La cruceta mueve la pieza. A la coloca, B elige la siguiente de la bandeja e Y da una pista.',
    },
    modes: {
      original: { name: 'Original', about: 'Las piezas llegan de una en una.' },
      tray: { name: 'Bandeja', about: 'Tres piezas a la vez, en el orden que quieras.' },
    },
    levels: ['Fácil', 'Regular', 'Difícil'],
    causes: { 'no-room': 'No queda sitio para la pieza.' },
    things: {
      tile: {
        name: 'Azulejo',
        gives: (laws) => `${laws.pointsPerBlock} puntos cuando se va su línea.`,
      },
      lines: {
        name: 'Líneas a la vez',
        gives: ({ linesBonus: n }) =>
          `${2 * n} más por dos, ${6 * n} por tres, ${12 * n} por cuatro, etcétera.`,
      },
      plate: {
        name: 'Placa de hierro',
        gives: () => 'Cuenta como un azulejo, y se va con su fila o con su columna.',
      },
      clash: { name: 'Aspa', gives: () => 'La pieza no cabe.' },
    },
    pieces: {
      dot: 'Azulejo suelto',
      line: (tiles, isAcross) => `Línea ${isAcross ? 'horizontal' : 'vertical'} de ${tiles}`,
      square: (side) => `Cuadrado de ${side} por ${side}`,
      corner: (tiles, isTop, isLeft) =>
        `Esquina de ${tiles}, con el codo ${isTop ? 'arriba' : 'abajo'} a la ${isLeft ? 'izquierda' : 'derecha'}`,
      other: (width, height, rows) => `Pieza de ${width} de ancho y ${height} de alto (${rows})`,
      row: (row, columns) => `fila ${row}: ${columns}`,
    },
    score: 'Puntos',
    lines: 'Líneas',
    empty: 'Libre',
    row: 'fila',
    column: 'columna',
    hint: 'Pista',
    toPlace: 'Por colocar',
    pieceList: {
      label: 'Piezas',
      takes:
        'Escribe cada pieza en un solo bloque, con filas iguales de «#» y «.» unidas por «/», como «##/.#».',
    },
    fitsNowhere: ', que no cabe en ningún sitio',
    refused: 'Ahí no cabe.',
    fitsAt: (place) => `Cabe en ${place}.`,
    blockedAt: (place) => `No cabe en ${place}.`,
    placedAt: (place) => `Colocada en ${place}.`,
    wouldClear: (lines) => `Quitaría ${lines}.`,
    cleared: (lines, points) => `Has quitado ${lines}: ${count(points, 'punto', 'puntos')}.`,
  },
  ca: {
    aim: 'Encaixa les peces en la paret i completa files i columnes per a llevar-les.',
    rules: [
      'Una peça només va sobre buits lliures, i no gira mai.',
      'Totes les files i columnes completes se’n van alhora. Llevar-ne unes quantes juntes té premi.',
      'La partida s’acaba quan no cap ni una de les peces que tens.',
    ],
    controls: {
      keyboard: () =>
        `Arrossega la peça, o assenyala el seu lloc i fes clic. Amb tecles: les fletxes la mouen, ${keyFor('primary')} la col·loca, ${keyFor('secondary')} (o el clic dret) tria la següent de la safata i ${keyFor('hint')} dona una pista. Amb lector de pantalla, ${keyFor('tertiary')} descriu les peces, i la posició és la del seu cantó superior esquerre.`,
      touch: () =>
        'Arrossega la peça a la paret, o toca un buit perquè el cobrisca. Amb safata, toca una peça per a triar-la.',
      gamepad: () =>
        'La creueta mou la peça. A la col·loca, B tria la següent de la safata i Y dona una pista.',
    },
    modes: {
      original: { name: 'Original', about: 'Les peces arriben d’una en una.' },
      tray: { name: 'Safata', about: 'Tres peces alhora, en l’ordre que vulgues.' },
    },
    levels: ['Fàcil', 'Regular', 'Difícil'],
    causes: { 'no-room': 'No queda lloc per a la peça.' },
    things: {
      tile: {
        name: 'Taulellet',
        gives: (laws) => `${laws.pointsPerBlock} punts quan se’n va la seua línia.`,
      },
      lines: {
        name: 'Línies alhora',
        gives: ({ linesBonus: n }) =>
          `${2 * n} més per dos, ${6 * n} per tres, ${12 * n} per quatre, etcètera.`,
      },
      plate: {
        name: 'Placa de ferro',
        gives: () => 'Compta com un taulellet, i se’n va amb la seua fila o amb la seua columna.',
      },
      clash: { name: 'Aspa', gives: () => 'La peça no cap.' },
    },
    pieces: {
      dot: 'Taulellet solt',
      line: (tiles, isAcross) => `Línia ${isAcross ? 'horitzontal' : 'vertical'} de ${tiles}`,
      square: (side) => `Quadrat de ${side} per ${side}`,
      corner: (tiles, isTop, isLeft) =>
        `Cantó de ${tiles}, amb el colze ${isTop ? 'dalt' : 'baix'} a ${isLeft ? 'l’esquerra' : 'la dreta'}`,
      other: (width, height, rows) => `Peça de ${width} d’ample i ${height} d’alt (${rows})`,
      row: (row, columns) => `fila ${row}: ${columns}`,
    },
    score: 'Punts',
    lines: 'Línies',
    empty: 'Lliure',
    row: 'fila',
    column: 'columna',
    hint: 'Pista',
    toPlace: 'Per col·locar',
    pieceList: {
      label: 'Peces',
      takes:
        'Escriu cada peça en un sol bloc, amb files iguals de «#» i «.» unides per «/», com «##/.#».',
    },
    fitsNowhere: ', que no cap enlloc',
    refused: 'Ací no cap.',
    fitsAt: (place) => `Cap en ${place}.`,
    blockedAt: (place) => `No cap en ${place}.`,
    placedAt: (place) => `Col·locada en ${place}.`,
    wouldClear: (lines) => `Llevaria ${lines}.`,
    cleared: (lines, points) => `Has llevat ${lines}: ${count(points, 'punt', 'punts')}.`,
  },
});
