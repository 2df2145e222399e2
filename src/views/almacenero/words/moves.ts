import { RecuadroError } from '../../../engine/errors.ts';
import { MAX_MOVES } from '../../../games/almacenero/tools/files/limits.ts';
import { dictionary, number } from '../../../stage/words.ts';

export const movesWords = dictionary({
  en: {
    title: 'Moves',
    copyMine: 'Copy my moves',
    paste: 'Paste moves (LURD)',
    fromStart: 'Play from the start',
    fromHere: 'Play from here',
    close: 'Close',
    blocked: (move: number) => `Move ${number(move)} cannot be made.`,
    unfinished: 'These moves do not finish the level.',
    stray: (symbol: string, line: number, column: number) =>
      `Line ${line}, column ${column}: “${symbol}” is not l, u, r or d.`,
    malformed: 'The moves have a count or a bracket that belongs to nothing.',
    tooMany: (limit: number) => `A list of moves has at most ${number(limit)}.`,
  },
  es: {
    title: 'Movimientos',
    copyMine: 'Copiar mis movimientos',
    paste: 'Pega movimientos (LURD)',
    fromStart: 'Jugar desde el principio',
    fromHere: 'Jugar desde aquí',
    close: 'Cerrar',
    blocked: (move) => `El movimiento ${number(move)} no se puede hacer.`,
    unfinished: 'Estos movimientos no terminan el nivel.',
    stray: (symbol, line, column) =>
      `Línea ${line}, columna ${column}: «${symbol}» no es l, u, r ni d.`,
    malformed: 'En los movimientos hay un número o un paréntesis suelto.',
    tooMany: (limit) => `Una lista de movimientos tiene como mucho ${number(limit)}.`,
  },
  ca: {
    title: 'Moviments',
    copyMine: 'Copia els meus moviments',
    paste: 'Apega moviments (LURD)',
    fromStart: 'Juga des del principi',
    fromHere: 'Juga des d’ací',
    close: 'Tanca',
    blocked: (move) => `El moviment ${number(move)} no es pot fer.`,
    unfinished: 'Estos moviments no acaben el nivell.',
    stray: (symbol, line, column) =>
      `Línia ${line}, columna ${column}: «${symbol}» no és l, u, r ni d.`,
    malformed: 'En els moviments hi ha un número o un parèntesi solt.',
    tooMany: (limit) => `Una llista de moviments en té com a màxim ${number(limit)}.`,
  },
});

/** Why `parseLurd` refused a text. Any other error is thrown on. */
export function describeBadMoves(error: unknown): string {
  if (!(error instanceof RecuadroError)) throw error;
  const { reason, subject = '', line = 1, column = 1 } = error.facts;
  if (reason === 'unknown-move') return movesWords().stray(subject, line, column);
  return reason === 'bad-run-length' ? movesWords().malformed : movesWords().tooMany(MAX_MOVES);
}
