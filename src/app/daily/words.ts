import { count, dictionary } from '../../stage/words.ts';

export const dailyWords = dictionary({
  en: {
    about: 'The same game for everyone, all day. A new one comes at midnight UTC.',
    streak: (days: number) => `${count(days, 'day', 'days')} in a row`,
    noStreak: 'Finish today’s game to start a streak.',
    points: (score: number) => count(score, 'point', 'points'),
    share: 'Share your result',
    played: 'played',
    missed: 'not played',
    yesterday: 'Yesterday’s scores',
  },
  es: {
    about: 'La misma partida para todo el mundo, todo el día. Cambia a medianoche UTC.',
    streak: (days) => count(days, 'día seguido', 'días seguidos'),
    noStreak: 'Termina la partida de hoy para empezar una racha.',
    points: (score) => count(score, 'punto', 'puntos'),
    share: 'Compartir tu resultado',
    played: 'jugado',
    missed: 'sin jugar',
    yesterday: 'Récords de ayer',
  },
  ca: {
    about: 'La mateixa partida per a tot el món, tot el dia. Canvia a mitjanit UTC.',
    streak: (days) => count(days, 'dia seguit', 'dies seguits'),
    noStreak: 'Acaba la partida de hui per a començar una ratxa.',
    points: (score) => count(score, 'punt', 'punts'),
    share: 'Compartix el teu resultat',
    played: 'jugat',
    missed: 'sense jugar',
    yesterday: 'Rècords d’ahir',
  },
});
