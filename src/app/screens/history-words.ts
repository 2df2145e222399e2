import { dictionary, number } from '../../stage/words.ts';

export const historyWords = dictionary({
  en: {
    games: 'Games',
    wins: 'Won',
    best: 'Best',
    mean: 'Average',
    time: 'Time',
    plot: (games: number, first: number, last: number) =>
      `Your last ${number(games)} scores, from ${number(first)} to ${number(last)}`,
    plotKey: 'A bar for each game. Those in colour beat all before them.',
    none: 'The games that you play will be here.',
    runs: 'Your games',
    statuses: { playing: 'Unfinished', cleared: 'Unfinished', won: 'Won', lost: 'Lost' },
    practice: 'Practice',
    watch: 'Watch',
    more: 'Show more',
  },
  es: {
    games: 'Partidas',
    wins: 'Ganadas',
    best: 'Récord',
    mean: 'Media',
    time: 'Tiempo',
    plot: (games, first, last) =>
      `Tus últimas ${number(games)} puntuaciones, de ${number(first)} a ${number(last)}`,
    plotKey: 'Una barra por partida. Las de color superan a las anteriores.',
    none: 'Aquí aparecerán las partidas que juegues.',
    runs: 'Tus partidas',
    statuses: { playing: 'Sin terminar', cleared: 'Sin terminar', won: 'Ganada', lost: 'Perdida' },
    practice: 'Práctica',
    watch: 'Ver',
    more: 'Ver más',
  },
  ca: {
    games: 'Partides',
    wins: 'Guanyades',
    best: 'Rècord',
    mean: 'Mitjana',
    time: 'Temps',
    plot: (games, first, last) =>
      `Les teues últimes ${number(games)} puntuacions, de ${number(first)} a ${number(last)}`,
    plotKey: 'Una barra per partida. Les de color superen les anteriors.',
    none: 'Ací apareixeran les partides que jugues.',
    runs: 'Les teues partides',
    statuses: {
      playing: 'Sense acabar',
      cleared: 'Sense acabar',
      won: 'Guanyada',
      lost: 'Perduda',
    },
    practice: 'Pràctica',
    watch: 'Mira',
    more: 'Mostra’n més',
  },
});
