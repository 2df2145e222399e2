import type { Advice, Reason } from '../../../games/zapador/rules/types.ts';
import { dictionary } from '../../../stage/words.ts';
import { asPercent } from './play.ts';

interface AdviceWords {
  /** Given the counts of the numbers that are lit. */
  readonly reasons: Readonly<Record<Reason, (first: number, second: number) => string>>;
  safeAt(row: number, column: number): string;
  readonly unmark: string;
  guess(row: number, column: number, chance: string): string;
  readonly tooHard: string;
  wasSafe(row: number, column: number): string;
  readonly wasGuess: string;
  risk(chance: string): string;
}

const words = dictionary<AdviceWords>({
  en: {
    reasons: {
      'first-open': () => 'the first tile never hides a mine.',
      empty: () => 'it is next to an empty tile, which has no mine around it.',
      satisfied: (count) =>
        `the lit ${count} already touches ${count === 1 ? 'its mine' : 'all its mines'}.`,
      pair: (first, second) =>
        `the mines that the lit ${first} needs already complete the lit ${second}.`,
      group: () => 'no way of satisfying all the lit numbers puts a mine there.',
      'mine-count': () => 'all the mines that are left are needed elsewhere.',
    },
    safeAt: (row, column) => `Row ${row}, column ${column} is safe:`,
    unmark: 'Take your pennant off it first.',
    guess: (row, column, chance) =>
      `No tile is certain. The least risky is row ${row}, column ${column}: a ${chance} chance of a mine.`,
    tooHard: 'This position is too tangled to work out exactly.',
    wasSafe: (row, column) => `There was a safe tile: row ${row}, column ${column}.`,
    wasGuess: 'No tile was certain: you had to guess.',
    risk: (chance) => `Yours had a ${chance} chance of a mine.`,
  },
  es: {
    reasons: {
      'first-open': () => 'el primer recuadro nunca esconde una mina.',
      empty: () => 'está junto a un recuadro vacío, que no tiene minas alrededor.',
      satisfied: (count) =>
        `el ${count} iluminado ya toca ${count === 1 ? 'su mina' : 'todas sus minas'}.`,
      pair: (first, second) =>
        `las minas que necesita el ${first} iluminado ya completan el ${second}.`,
      group: () => 'ninguna forma de cumplir todos los números iluminados pone ahí una mina.',
      'mine-count': () => 'todas las minas que quedan hacen falta en otros sitios.',
    },
    safeAt: (row, column) => `El recuadro de la fila ${row}, columna ${column} es seguro:`,
    unmark: 'Quita antes tu banderín.',
    guess: (row, column, chance) =>
      `Ningún recuadro es seguro. El menos arriesgado es el de la fila ${row}, columna ${column}, con un ${chance} de ser mina.`,
    tooHard: 'Esta posición es demasiado enredada para calcularla con exactitud.',
    wasSafe: (row, column) => `Había un recuadro seguro: fila ${row}, columna ${column}.`,
    wasGuess: 'Ningún recuadro era seguro: había que arriesgar.',
    risk: (chance) => `El tuyo tenía un ${chance} de esconder una mina.`,
  },
  ca: {
    reasons: {
      'first-open': () => 'la primera casella mai no amaga una mina.',
      empty: () => 'està al costat d’una casella buida, que no té mines al voltant.',
      satisfied: (count) =>
        `el número ${count} il·luminat ja toca ${count === 1 ? 'la seua mina' : 'totes les seues mines'}.`,
      pair: (first, second) =>
        `les mines que necessita el número ${first} il·luminat ja completen el número ${second}.`,
      group: () => 'cap manera de complir tots els números il·luminats hi posa una mina.',
      'mine-count': () => 'totes les mines que queden fan falta en altres llocs.',
    },
    safeAt: (row, column) => `La casella de la fila ${row}, columna ${column} és segura:`,
    unmark: 'Lleva abans el teu banderí.',
    guess: (row, column, chance) =>
      `Cap casella no és segura. La menys arriscada és la de la fila ${row}, columna ${column}, amb un ${chance} de ser mina.`,
    tooHard: 'Esta posició és massa embolicada per a calcular-la amb exactitud.',
    wasSafe: (row, column) => `Hi havia una casella segura: fila ${row}, columna ${column}.`,
    wasGuess: 'Cap casella no era segura: calia arriscar.',
    risk: (chance) => `La teua tenia un ${chance} d’amagar una mina.`,
  },
});

/** The solver's answer as a sentence. Rows and columns count from 1. */
export function describeAdvice(advice: Advice): string {
  const own = words();
  switch (advice.type) {
    case 'safe': {
      const [first, second] = advice.numbers;
      const why = own.reasons[advice.reason](first?.count ?? 0, second?.count ?? 0);
      const step = `${own.safeAt(advice.at.y + 1, advice.at.x + 1)} ${why}`;
      return advice.marked ? `${step} ${own.unmark}` : step;
    }
    case 'guess':
      return own.guess(advice.at.y + 1, advice.at.x + 1, asPercent(advice.chance));
    case 'review': {
      const { best, chance } = advice;
      const verdict =
        best.type === 'safe' ? own.wasSafe(best.at.y + 1, best.at.x + 1) : own.wasGuess;
      return chance === null ? verdict : `${verdict} ${own.risk(asPercent(chance))}`;
    }
    case 'too-hard':
      return own.tooHard;
    default:
      return '';
  }
}
