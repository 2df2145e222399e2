import { dictionary, number } from '../../stage/words.ts';

export const sharedWords = dictionary({
  en: {
    table: 'Shared',
    send: 'Send to the shared table',
    waiting: 'Waiting to be sent to the shared table.',
    sent: (rank: number) => `Number ${number(rank)} in the shared table.`,
    refused: 'The shared table did not accept this game.',
    more: 'Show more',
    notYet: 'Today’s games can be watched once the day is over.',
    away: 'The server cannot be reached just now.',
  },
  es: {
    table: 'Compartidos',
    send: 'Enviar a la tabla compartida',
    waiting: 'Pendiente de enviar a la tabla compartida.',
    sent: (rank) => `Puesto ${number(rank)} en la tabla compartida.`,
    refused: 'La tabla compartida no ha aceptado esta partida.',
    more: 'Ver más',
    notYet: 'Las partidas de hoy se podrán ver cuando acabe el día.',
    away: 'Ahora mismo no se puede conectar con el servidor.',
  },
  ca: {
    table: 'Compartits',
    send: 'Envia a la taula compartida',
    waiting: 'Pendent d’enviar a la taula compartida.',
    sent: (rank) => `Lloc ${number(rank)} en la taula compartida.`,
    refused: 'La taula compartida no ha acceptat esta partida.',
    more: 'Mostra’n més',
    notYet: 'Les partides de hui es podran vore quan acabe el dia.',
    away: 'Ara mateix no es pot connectar amb el servidor.',
  },
});
