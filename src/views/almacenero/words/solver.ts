import type { Direction } from '../../../engine/board/grid.ts';
import { count, dictionary, number } from '../../../stage/words.ts';
import type { Push } from '../adviser.ts';
import { narration } from './narrator.ts';

const WAYS: Record<'en' | 'es' | 'ca', Record<Direction, string>> = {
  en: { up: 'up', down: 'down', left: 'left', right: 'right' },
  es: { up: 'hacia arriba', down: 'hacia abajo', left: 'a la izquierda', right: 'a la derecha' },
  ca: { up: 'cap amunt', down: 'cap avall', left: 'a l’esquerra', right: 'a la dreta' },
};

export const solverWords = dictionary({
  en: {
    solver: 'Solver',
    thinking: 'Looking for a solution…',
    push: ({ crate, dir }: Push, left: number) =>
      `Push the crate at ${narration().place(crate)} ${WAYS.en[dir]}. ${count(left, 'push', 'pushes')} to go.`,
    makePush: 'Push it',
    playSolution: 'Play the solution',
    playing: 'Playing the solution…',
    lost: 'This can no longer be won.',
    goBack: (move: number) =>
      move === 0 ? 'Go back to the start' : `Go back to move ${number(move)}`,
    noWayBack: 'The solver did not find the move where it went wrong.',
    impossible: 'This level has no solution under these rules.',
    gaveUp: 'The solver gave up. There may still be a solution.',
    thinkLonger: 'Try for a minute',
    solvable: (pushes: number) => `It can be won in ${count(pushes, 'push', 'pushes')}.`,
    fewest: 'No solution has fewer.',
    cancel: 'Cancel',
    cancelled: 'The search was cancelled.',
    stop: 'Stop',
    close: 'Close',
  },
  es: {
    solver: 'Resolutor',
    thinking: 'Buscando una solución…',
    push: ({ crate, dir }, left) =>
      `Empuja ${WAYS.es[dir]} la caja de la ${narration().place(crate)}. A ${count(left, 'empujón', 'empujones')} del final.`,
    makePush: 'Empujarla',
    playSolution: 'Ver la solución',
    playing: 'Jugando la solución…',
    lost: 'Así ya no se puede ganar.',
    goBack: (move) => (move === 0 ? 'Volver al principio' : `Volver al paso ${number(move)}`),
    noWayBack: 'El resolutor no ha encontrado el paso en que se torció.',
    impossible: 'Este nivel no tiene solución con estas reglas.',
    gaveUp: 'El resolutor se ha rendido. Aún puede haber solución.',
    thinkLonger: 'Probar un minuto',
    solvable: (pushes) => `Se puede ganar con ${count(pushes, 'empujón', 'empujones')}.`,
    fewest: 'No hay solución con menos.',
    cancel: 'Cancelar',
    cancelled: 'Se ha cancelado la búsqueda.',
    stop: 'Parar',
    close: 'Cerrar',
  },
  ca: {
    solver: 'Resolutor',
    thinking: 'Buscant una solució…',
    push: ({ crate, dir }, left) =>
      `Espenta ${WAYS.ca[dir]} la caixa de la ${narration().place(crate)}. A ${count(left, 'espenta', 'espentes')} del final.`,
    makePush: 'Espenta-la',
    playSolution: 'Mostra la solució',
    playing: 'Jugant la solució…',
    lost: 'Així ja no es pot guanyar.',
    goBack: (move) => (move === 0 ? 'Torna al principi' : `Torna al pas ${number(move)}`),
    noWayBack: 'El resolutor no ha trobat el pas en què s’ha torçut.',
    impossible: 'Este nivell no té solució amb estes regles.',
    gaveUp: 'El resolutor s’ha rendit. Encara pot haver-hi solució.',
    thinkLonger: 'Prova un minut',
    solvable: (pushes) => `Es pot guanyar amb ${count(pushes, 'espenta', 'espentes')}.`,
    fewest: 'No hi ha cap solució amb menys.',
    cancel: 'Cancel·la',
    cancelled: 'S’ha cancel·lat la busca.',
    stop: 'Para',
    close: 'Tanca',
  },
});
