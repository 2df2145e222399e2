import { count, dictionary, number } from '../../stage/words.ts';

export const starWords = dictionary({
  en: {
    outOf: (earned: number, possible: number) =>
      `${number(earned)} of ${count(possible, 'star', 'stars')}`,
    amount: (stars: number) => count(stars, 'star', 'stars'),
    earned: 'earned',
    win: 'Clear the level',
    winCustom: 'Win on a board of your own',
    custom: 'Your own board',
    unaided: 'Clear it without help',
    fromStart: 'Clear it without help, in a game begun at level 1',
    time: (time: string) => `Clear it in ${time} or less`,
    score: (points: number) => `Clear it with ${count(points, 'point', 'points')} or more`,
    next: 'Next star:',
    withoutHelp: ', without help',
    all: 'You have every star here.',
    about:
      'Every game that you have played counts. With a hint, undo or slow speed, a level gives one star.',
  },
  es: {
    outOf: (earned, possible) => `${number(earned)} de ${count(possible, 'estrella', 'estrellas')}`,
    amount: (stars) => count(stars, 'estrella', 'estrellas'),
    earned: 'conseguido',
    win: 'Supera el nivel',
    winCustom: 'Gana en un tablero a tu medida',
    custom: 'Tablero a tu medida',
    unaided: 'Supéralo sin ayuda',
    fromStart: 'Supéralo sin ayuda, en una partida empezada en el nivel 1',
    time: (time) => `Supéralo en ${time} o menos`,
    score: (points) => `Supéralo con ${count(points, 'punto', 'puntos')} o más`,
    next: 'Siguiente estrella:',
    withoutHelp: ', sin ayuda',
    all: 'Aquí ya tienes todas las estrellas.',
    about:
      'Cuentan todas las partidas que has jugado. Con pistas, deshacer o velocidad lenta, un nivel da una estrella.',
  },
  ca: {
    outOf: (earned, possible) => `${number(earned)} de ${count(possible, 'estrela', 'estreles')}`,
    amount: (stars) => count(stars, 'estrela', 'estreles'),
    earned: 'aconseguit',
    win: 'Supera el nivell',
    winCustom: 'Guanya en un tauler a la teua mida',
    custom: 'Tauler a la teua mida',
    unaided: 'Supera’l sense ajuda',
    fromStart: 'Supera’l sense ajuda, en una partida començada al nivell 1',
    time: (time) => `Supera’l en ${time} o menys`,
    score: (points) => `Supera’l amb ${count(points, 'punt', 'punts')} o més`,
    next: 'Estrela següent:',
    withoutHelp: ', sense ajuda',
    all: 'Ací ja tens totes les estreles.',
    about:
      'Compten totes les partides que has jugat. Amb pistes, desfer o velocitat lenta, un nivell dona una estrela.',
  },
});
