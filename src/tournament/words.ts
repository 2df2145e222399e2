const en = {
  tournament: 'Tournament',
  place: 'Place',
  name: 'Name',
  mean: 'Mean score',
  interval: '95 % interval',
  low: 'Low (95 %)',
  high: 'High (95 %)',
  games: 'Games',
  won: 'Won',
  failed: 'Failed',
  seed: 'Seed',
  seat: 'seat',
  against: 'against',
  line: 'line',
  soloAbout: 'A failed game scores 0. Where two intervals overlap, luck may explain the order.',
  matchAbout:
    'A match scores 1 for more rounds than the rival, ½ for as many, and 0 for fewer or for a failure. Where two intervals overlap, luck may explain the order.',
  needsArcade: 'Each game opens its replay in the arcade, which must be running at',
};

export type RankingLanguage = 'en' | 'es' | 'ca';

/** For the spreadsheet, the results page and the Classroom screen. */
export const RANKING_WORDS: Readonly<Record<RankingLanguage, typeof en>> = {
  en,
  es: {
    tournament: 'Torneo',
    place: 'Puesto',
    name: 'Nombre',
    mean: 'Puntuación media',
    interval: 'Intervalo del 95 %',
    low: 'Mínimo (95 %)',
    high: 'Máximo (95 %)',
    games: 'Partidas',
    won: 'Ganadas',
    failed: 'Con error',
    seed: 'Semilla',
    seat: 'asiento',
    against: 'contra',
    line: 'línea',
    soloAbout:
      'Una partida con error puntúa 0. Si dos intervalos se solapan, el orden puede deberse a la suerte.',
    matchAbout:
      'Una partida puntúa 1 con más rondas que el rival, ½ con las mismas, y 0 con menos o con un error. Si dos intervalos se solapan, el orden puede deberse a la suerte.',
    needsArcade: 'Cada partida abre su repetición en Recuadro, que debe estar en marcha en',
  },
  ca: {
    tournament: 'Torneig',
    place: 'Lloc',
    name: 'Nom',
    mean: 'Puntuació mitjana',
    interval: 'Interval del 95 %',
    low: 'Mínim (95 %)',
    high: 'Màxim (95 %)',
    games: 'Partides',
    won: 'Guanyades',
    failed: 'Amb error',
    seed: 'Llavor',
    seat: 'seient',
    against: 'contra',
    line: 'línia',
    soloAbout:
      'Una partida amb error puntua 0. Si dos intervals se solapen, l’orde pot ser cosa de la sort.',
    matchAbout:
      'Una partida puntua 1 amb més rondes que el rival, ½ amb les mateixes, i 0 amb menys o amb un error. Si dos intervals se solapen, l’orde pot ser cosa de la sort.',
    needsArcade: 'Cada partida obri la seua repetició en Recuadro, que ha d’estar en marxa en',
  },
};

/** Which game of an entry's this is, such as `Seed 3, seat 1, against Ana`. */
export function labelOf(
  { seed, seat, rival }: { seed: number; seat: number; rival: string | undefined },
  language: RankingLanguage,
): string {
  const words = RANKING_WORDS[language];
  const match = rival === undefined ? '' : `, ${words.seat} ${seat}, ${words.against} ${rival}`;
  return `${words.seed} ${seed}${match}`;
}
