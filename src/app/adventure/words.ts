import { dictionary } from '../../stage/words.ts';

export const mapWords = dictionary({
  en: { chapter: (place: number) => `Chapter ${place}`, restart: 'Start again' },
  es: { chapter: (place) => `Capítulo ${place}`, restart: 'Volver a empezar' },
  ca: { chapter: (place) => `Capítol ${place}`, restart: 'Torna a començar' },
});
