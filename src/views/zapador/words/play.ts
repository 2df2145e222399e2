import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import { keyFor } from '../../../stage/input/key-names.ts';
import { count, dictionary, language, number, percent } from '../../../stage/words.ts';

/** Only a certainty is shown as 0 or as 100. */
export function hundredthsOf(chance: number): number {
  if (chance <= 0 || chance >= 1) return Math.round(chance) * 100;
  return Math.min(99, Math.max(1, Math.round(chance * 100)));
}

export function asPercent(chance: number): string {
  return percent(hundredthsOf(chance) / 100);
}

export const words = dictionary({
  en: {
    aim: 'Open every tile of the lawn that hides no mine.',
    rules: [
      'A number counts the mines on the eight tiles around it.',
      'Your first tile is always safe, and starts the clock. The faster you win and the more mines there are, the more points.',
      'A pennant keeps a tile from being opened; a question sign does not. You need neither to win.',
      'When a number has as many pennants around it as it says, you can open the rest of its neighbours at once.',
      'A fair lawn can always be finished by logic alone.',
    ],
    controls: {
      keyboard: () =>
        `Click to open, right-click to mark, and middle-click a number (or use both buttons) to open around it. With keys: arrows to move, ${keyFor('primary')} opens, ${keyFor('secondary')} marks or opens around a number, ${keyFor('tertiary')} doubts and ${keyFor('hint')} gives a hint.`,
      touch: () =>
        'Tap to open. Hold to mark, or hold a number to open around it. “Mark” swaps tap and hold. Drag and pinch a big lawn.',
      gamepad: () =>
        'The cross moves. A opens, B marks or opens around a number, X doubts and Y gives a hint.',
    },
    modes: {
      original: { name: 'Original', about: 'Openings spread up, down, left and right only.' },
      classic: {
        name: 'Classic',
        about: 'Openings spread diagonally too, on the usual three boards.',
      },
    },
    levels: {
      original: ['Easy', 'Regular', 'Hard', 'Extreme'],
      classic: ['Beginner', 'Intermediate', 'Expert'],
    },
    causes: { mine: 'You opened a mine.' },
    things: {
      lawn: { name: 'Unexplored', gives: 'It may hide a mine.' },
      number: { name: 'Number', gives: 'How many mines touch it.' },
      empty: { name: 'Empty', gives: 'No mine touches it, and it opens its neighbours.' },
      pennant: { name: 'Pennant', gives: 'Your mark for a mine.' },
      doubt: { name: 'Question sign', gives: 'Your mark for a doubt.' },
      mine: { name: 'Mine', gives: 'Opening it loses the game.' },
    },
    did: {
      marked: 'Marked',
      unmarked: 'Unmarked',
      doubted: 'Doubtful',
      undoubted: 'No longer doubtful',
    },
    opened: (tiles: number) => `${count(tiles, 'tile', 'tiles')} opened`,
    minesLeft: 'Mines left',
    mines: 'Mines',
    time: 'Time',
    markMode: 'Mark',
    chances: 'Show the chances',
    chanceOfMine: (chance: string) => `${chance} chance of a mine`,
    clickChords: 'A click on a number opens around it',
    doubts: 'A second right click doubts',
    custom: 'Custom board',
    size: 'Side (5–32)',
    percent: 'Mines (10–35 %)',
    width: 'Width',
    height: 'Height',
    deal: 'Mines are dealt',
    deals: { fair: 'Fairly', random: 'At random' },
    dealsAbout: { fair: 'You will never have to guess.', random: 'You may have to guess.' },
    firstTile: 'Only the first tile is safe',
    lessons: 'Lessons',
    records: 'Your times',
    openBoard: 'Open a board',
  },
  es: {
    aim: 'Descubre todos los recuadros del césped que no esconden una mina.',
    rules: [
      'Un número cuenta las minas de los ocho recuadros que lo rodean.',
      'El primer recuadro siempre es seguro y pone en marcha el reloj. Cuanto antes ganes y más minas haya, más puntos.',
      'Un banderín impide abrir el recuadro; un interrogante, no. No hacen falta para ganar.',
      'Si un número tiene alrededor tantos banderines como indica, puedes abrir de golpe el resto de sus vecinos.',
      'Un césped justo siempre se puede terminar solo con lógica.',
    ],
    controls: {
      keyboard: () =>
        `Clic para abrir, clic derecho para marcar y clic central (o los dos botones) en un número para abrir alrededor. Con teclas: las flechas mueven, ${keyFor('primary')} abre, ${keyFor('secondary')} marca o abre alrededor de un número, ${keyFor('tertiary')} duda y ${keyFor('hint')} da una pista.`,
      touch: () =>
        'Toca para abrir. Mantén pulsado para marcar o, en un número, para abrir alrededor. «Marcar» intercambia los dos gestos. Arrastra y pellizca un césped grande.',
      gamepad: () =>
        'La cruceta mueve. A abre, B marca o abre alrededor de un número, X duda e Y da una pista.',
    },
    modes: {
      original: {
        name: 'Original',
        about: 'Los claros se abren solo hacia arriba, abajo, izquierda y derecha.',
      },
      classic: {
        name: 'Clásico',
        about: 'Los claros se abren también en diagonal, en los tres tableros de siempre.',
      },
    },
    levels: {
      original: ['Fácil', 'Regular', 'Difícil', 'Extremo'],
      classic: ['Principiante', 'Intermedio', 'Experto'],
    },
    causes: { mine: 'Has abierto una mina.' },
    things: {
      lawn: { name: 'Inexplorado', gives: 'Puede esconder una mina.' },
      number: { name: 'Número', gives: 'Cuántas minas lo tocan.' },
      empty: { name: 'Vacío', gives: 'No lo toca ninguna mina, y abre a sus vecinos.' },
      pennant: { name: 'Banderín', gives: 'Tu marca para una mina.' },
      doubt: { name: 'Interrogante', gives: 'Tu marca para una duda.' },
      mine: { name: 'Mina', gives: 'Si la abres, pierdes.' },
    },
    did: {
      marked: 'Marcado',
      unmarked: 'Desmarcado',
      doubted: 'Dudoso',
      undoubted: 'Ya no es dudoso',
    },
    opened: (tiles) => count(tiles, 'recuadro abierto', 'recuadros abiertos'),
    minesLeft: 'Minas restantes',
    mines: 'Minas',
    time: 'Tiempo',
    markMode: 'Marcar',
    chances: 'Mostrar las probabilidades',
    chanceOfMine: (chance) => `${chance} de probabilidad de mina`,
    clickChords: 'Un clic en un número abre alrededor',
    doubts: 'El segundo clic derecho pone una duda',
    custom: 'Tablero personalizado',
    size: 'Lado (5–32)',
    percent: 'Minas (10–35 %)',
    width: 'Ancho',
    height: 'Alto',
    deal: 'Reparto de minas',
    deals: { fair: 'Justo', random: 'Al azar' },
    dealsAbout: { fair: 'Nunca tendrás que adivinar.', random: 'Puede que tengas que adivinar.' },
    firstTile: 'Solo el primer recuadro es seguro',
    lessons: 'Lecciones',
    records: 'Tus tiempos',
    openBoard: 'Abrir un tablero',
  },
  ca: {
    aim: 'Descobrix totes les caselles de la gespa que no amaguen una mina.',
    rules: [
      'Un número compta les mines de les huit caselles que l’envolten.',
      'La primera casella sempre és segura i posa en marxa el rellotge. Com més prompte guanyes i més mines hi haja, més punts.',
      'Un banderí impedix obrir la casella; un interrogant, no. No fan falta per a guanyar.',
      'Si un número té al voltant tants banderins com indica, pots obrir de colp la resta de les seues veïnes.',
      'Una gespa justa sempre es pot acabar només amb lògica.',
    ],
    controls: {
      keyboard: () =>
        `Clic per a obrir, clic dret per a marcar i clic central (o els dos botons) en un número per a obrir al voltant. Amb tecles: les fletxes mouen, ${keyFor('primary')} obri, ${keyFor('secondary')} marca o obri al voltant d’un número, ${keyFor('tertiary')} dubta i ${keyFor('hint')} dona una pista.`,
      touch: () =>
        'Toca per a obrir. Mantín premut per a marcar o, en un número, per a obrir al voltant. «Marca» intercanvia els dos gestos. Arrossega i pessiga una gespa gran.',
      gamepad: () =>
        'La creueta mou. A obri, B marca o obri al voltant d’un número, X dubta i Y dona una pista.',
    },
    modes: {
      original: {
        name: 'Original',
        about: 'Les clarianes només s’obrin cap amunt, avall, a l’esquerra i a la dreta.',
      },
      classic: {
        name: 'Clàssic',
        about: 'Les clarianes s’obrin també en diagonal, en els tres taulers de sempre.',
      },
    },
    levels: {
      original: ['Fàcil', 'Regular', 'Difícil', 'Extrem'],
      classic: ['Principiant', 'Intermedi', 'Expert'],
    },
    causes: { mine: 'Has obert una mina.' },
    things: {
      lawn: { name: 'Inexplorada', gives: 'Pot amagar una mina.' },
      number: { name: 'Número', gives: 'Quantes mines el toquen.' },
      empty: { name: 'Buida', gives: 'No la toca cap mina, i obri les seues veïnes.' },
      pennant: { name: 'Banderí', gives: 'La teua marca per a una mina.' },
      doubt: { name: 'Interrogant', gives: 'La teua marca per a un dubte.' },
      mine: { name: 'Mina', gives: 'Si l’obris, perds.' },
    },
    did: {
      marked: 'Marcada',
      unmarked: 'Desmarcada',
      doubted: 'Dubtosa',
      undoubted: 'Ja no és dubtosa',
    },
    opened: (tiles) => count(tiles, 'casella oberta', 'caselles obertes'),
    minesLeft: 'Mines restants',
    mines: 'Mines',
    time: 'Temps',
    markMode: 'Marca',
    chances: 'Mostra les probabilitats',
    chanceOfMine: (chance) => `${chance} de probabilitat de mina`,
    clickChords: 'Un clic en un número obri al voltant',
    doubts: 'El segon clic dret posa un dubte',
    custom: 'Tauler personalitzat',
    size: 'Costat (5–32)',
    percent: 'Mines (10–35 %)',
    width: 'Ample',
    height: 'Alt',
    deal: 'Repartiment de mines',
    deals: { fair: 'Just', random: 'A l’atzar' },
    dealsAbout: { fair: 'Mai no hauràs d’endevinar.', random: 'Potser hauràs d’endevinar.' },
    firstTile: 'Només la primera casella és segura',
    lessons: 'Lliçons',
    records: 'Els teus temps',
    openBoard: 'Obri un tauler',
  },
});

/** What a screen reader calls a tile that shows this symbol. */
export function nameOfTile(symbol: string): string {
  const { lawn, empty, pennant, doubt, mine } = words().things;
  const thing = { '-': lawn, '0': empty, F: pennant, '?': doubt, '*': mine }[symbol];
  return thing?.name ?? number(Number(symbol));
}

export function twoDecimals(value: number): string {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return value.toLocaleString(language.value, digits);
}

export function seconds(ticks: number): string {
  return `${twoDecimals(ticks / TICKS_PER_SECOND)}\u00a0s`;
}
