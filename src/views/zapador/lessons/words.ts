import type { Verdict } from '../../../games/zapador/tools/verdicts.ts';
import { keyFor } from '../../../stage/input/key-names.ts';
import { dictionary } from '../../../stage/words.ts';
import { describeAdvice } from '../words/advice.ts';
import { asPercent } from '../words/play.ts';

export const lessonWords = dictionary({
  en: {
    lessons: {
      count: { name: 'Count', idea: 'A number with no spare tiles has a mine on each.' },
      enough: { name: 'Enough mines', idea: 'A number that has its mines needs no more.' },
      corner: { name: 'The corner', idea: 'Start at the 1 on the corner, and follow the edge.' },
      '1-1': { name: 'The 1-1', idea: 'The mine of the 1 at the edge also serves the next 1.' },
      '1-2': { name: 'The 1-2', idea: 'A 2 can share only one mine with a 1. Where is its other?' },
      '1-2-1': { name: 'The 1-2-1', idea: 'It is a 1-2, read from each side.' },
      '1-2-2-1': { name: 'The 1-2-2-1', idea: 'Two 1-2s, back to back.' },
      reduction: {
        name: 'Reduction',
        idea: 'Take the marked mine off each number. What does 2-3-2 become?',
      },
      three: { name: 'Three numbers', idea: 'Two numbers can supply all the mines of a third.' },
      'mines-left': {
        name: 'Mines left',
        idea: 'At the end, count the mines left and who needs them.',
      },
    },
    task: 'Open or mark all that is certain.',
    controls: {
      keyboard: () =>
        `Click or ${keyFor('primary')} opens; a right click or ${keyFor('secondary')} marks.`,
      touch: () => 'Tap to open, and hold to mark.',
      gamepad: () => 'A opens, B marks and Y gives a hint.',
    },
    after: { right: 'Right.', wrong: 'Try again.', hint: 'Hint.' },
    done: 'Lesson done!',
    isDone: 'Done',
    left: (tiles: number) => `To decide: ${tiles}`,
    progress: (done: number, all: number) => `${done} of ${all} done`,
    begin: 'Begin',
    next: 'Next lesson',
    all: 'All the lessons',
    hint: 'Hint',
    lawn: 'Lawn',
    safe: 'Safe',
    mineAt: (row: number, column: number) => `Row ${row}, column ${column} is a mine:`,
    byOne: (count: number) =>
      `the lit ${count} has no other room for ${count === 1 ? 'its mine' : 'its mines'}.`,
    bySeveral: 'the lit numbers cannot all be satisfied without it.',
    byLayouts: 'no layout of the mines leaves it free.',
    undecided: (row: number, column: number, chance: string) =>
      `Nothing decides row ${row}, column ${column}: it has a ${chance} chance of a mine.`,
  },
  es: {
    lessons: {
      count: { name: 'Contar', idea: 'Si a un número no le sobran recuadros, todos son minas.' },
      enough: {
        name: 'Ya tiene bastante',
        idea: 'Un número que ya tiene sus minas no admite más.',
      },
      corner: { name: 'La esquina', idea: 'Empieza por el 1 de la esquina y sigue el borde.' },
      '1-1': { name: 'El 1-1', idea: 'La mina del 1 del borde también le sirve al 1 siguiente.' },
      '1-2': { name: 'El 1-2', idea: 'Un 2 solo puede compartir una mina con un 1. ¿Y la otra?' },
      '1-2-1': { name: 'El 1-2-1', idea: 'Es un 1-2, leído desde cada lado.' },
      '1-2-2-1': { name: 'El 1-2-2-1', idea: 'Dos 1-2, espalda con espalda.' },
      reduction: {
        name: 'Reducir',
        idea: 'Resta la mina marcada a cada número. ¿En qué queda el 2-3-2?',
      },
      three: {
        name: 'Tres números',
        idea: 'Dos números pueden poner todas las minas de un tercero.',
      },
      'mines-left': {
        name: 'Las que quedan',
        idea: 'Al final, cuenta las minas que quedan y quién las necesita.',
      },
    },
    task: 'Abre o marca todo lo que puedas deducir.',
    controls: {
      keyboard: () =>
        `Clic o ${keyFor('primary')} abre; clic derecho o ${keyFor('secondary')} marca.`,
      touch: () => 'Toca para abrir y mantén pulsado para marcar.',
      gamepad: () => 'A abre, B marca e Y da una pista.',
    },
    after: { right: 'Bien.', wrong: 'Prueba otra vez.', hint: 'Pista.' },
    done: '¡Lección superada!',
    isDone: 'Superada',
    left: (tiles) => `Por decidir: ${tiles}`,
    progress: (done, all) => `Superadas: ${done} de ${all}`,
    begin: 'Empezar',
    next: 'Siguiente',
    all: 'Todas las lecciones',
    hint: 'Pista',
    lawn: 'Césped',
    safe: 'Seguro',
    mineAt: (row, column) => `En la fila ${row}, columna ${column} hay una mina:`,
    byOne: (count) =>
      `el ${count} iluminado no tiene otro sitio para ${count === 1 ? 'su mina' : 'sus minas'}.`,
    bySeveral: 'sin ella no se cumplen todos los números iluminados.',
    byLayouts: 'ningún reparto de las minas deja libre ese recuadro.',
    undecided: (row, column, chance) =>
      `Nada decide la fila ${row}, columna ${column}: tiene un ${chance} de ser mina.`,
  },
  ca: {
    lessons: {
      count: { name: 'Comptar', idea: 'Si a un número no li sobren caselles, totes són mines.' },
      enough: {
        name: 'Ja en té prou',
        idea: 'Un número que ja té les seues mines no n’admet més.',
      },
      corner: { name: 'El cantó', idea: 'Comença per l’1 del cantó i seguix la vora.' },
      '1-1': { name: 'L’1-1', idea: 'La mina de l’1 de la vora també servix a l’1 següent.' },
      '1-2': { name: 'L’1-2', idea: 'Un 2 només pot compartir una mina amb un 1. I l’altra?' },
      '1-2-1': { name: 'L’1-2-1', idea: 'És un 1-2, llegit des de cada costat.' },
      '1-2-2-1': { name: 'L’1-2-2-1', idea: 'Dos 1-2, esquena amb esquena.' },
      reduction: {
        name: 'Reduir',
        idea: 'Resta la mina marcada a cada número. En què queda el 2-3-2?',
      },
      three: { name: 'Tres números', idea: 'Dos números poden posar totes les mines d’un tercer.' },
      'mines-left': {
        name: 'Les que queden',
        idea: 'Al final, compta les mines que queden i qui les necessita.',
      },
    },
    task: 'Obri o marca tot el que pugues deduir.',
    controls: {
      keyboard: () => `Clic o ${keyFor('primary')} obri; clic dret o ${keyFor('secondary')} marca.`,
      touch: () => 'Toca per a obrir i mantín premut per a marcar.',
      gamepad: () => 'A obri, B marca i Y dona una pista.',
    },
    after: { right: 'Bé.', wrong: 'Torna a provar.', hint: 'Pista.' },
    done: 'Lliçó superada!',
    isDone: 'Superada',
    left: (tiles) => `Per decidir: ${tiles}`,
    progress: (done, all) => `Superades: ${done} de ${all}`,
    begin: 'Comença',
    next: 'Següent',
    all: 'Totes les lliçons',
    hint: 'Pista',
    lawn: 'Gespa',
    safe: 'Segura',
    mineAt: (row, column) => `En la fila ${row}, columna ${column} hi ha una mina:`,
    byOne: (count) =>
      `el número ${count} il·luminat no té cap altre lloc per a ${count === 1 ? 'la seua mina' : 'les seues mines'}.`,
    bySeveral: 'sense ella no es complixen tots els números il·luminats.',
    byLayouts: 'cap repartiment de les mines deixa lliure eixa casella.',
    undecided: (row, column, chance) =>
      `Res no decidix la fila ${row}, columna ${column}: té un ${chance} de ser mina.`,
  },
});

/** A verdict as a sentence. That of a safe tile is the very one that the hint says in a game. */
export function describeVerdict(verdict: Verdict): string {
  if (verdict.type === 'safe') return describeAdvice(verdict);
  const own = lessonWords();
  const [row, column] = [verdict.at.y + 1, verdict.at.x + 1];
  if (verdict.type === 'undecided') return own.undecided(row, column, asPercent(verdict.chance));
  const [first, second] = verdict.numbers;
  const byNumbers = first && (second ? own.bySeveral : own.byOne(first.count));
  return `${own.mineAt(row, column)} ${byNumbers ?? own.byLayouts}`;
}
