import { COLOURS } from '../../games/burbujas/rules/board.ts';
import type { Burbujas } from '../../games/burbujas/rules/types.ts';
import { type Art, box, stacked } from '../../stage/drawing/art.ts';
import type { ViewTools } from '../../stage/view.ts';
import { dictionary } from '../../stage/words.ts';
import { bubbleArt, freshArt } from './art/bubble.ts';
import { DAY } from './art/palette.ts';
import { words } from './words/play.ts';

const own = dictionary({
  en: {
    nextWave: 'Ticks to the next wave',
    warnings: {
      'floating-bubble':
        'This bubble has water above it, and will stay there until its column has a burst.',
      'full-column': 'This column is full, so the first wave could end the game.',
      'no-group': 'There is no group to burst, so in Calm the game is lost at once.',
    },
    scenes: {
      'big-group': {
        title: 'A big group',
        says: 'Ten red bubbles burst together for 1,368 points, and those below rise.',
      },
      'full-column': {
        title: 'A full column',
        says: 'One wave fills the tall column, and play goes on. The next finds no room, and the game is lost.',
      },
    },
  },
  es: {
    nextWave: 'Tics hasta la próxima ola',
    warnings: {
      'floating-bubble':
        'Esta burbuja tiene agua encima, y seguirá ahí hasta que reviente algo en su columna.',
      'full-column': 'Esta columna está llena, así que la primera ola podría acabar la partida.',
      'no-group': 'No hay ningún grupo que reventar, así que en Calma se pierde al empezar.',
    },
    scenes: {
      'big-group': {
        title: 'Un grupo grande',
        says: 'Diez burbujas rojas revientan juntas por 1368 puntos, y las de debajo suben.',
      },
      'full-column': {
        title: 'Una columna llena',
        says: 'Una ola llena la columna larga y la partida sigue. La siguiente no encuentra sitio, y se pierde.',
      },
    },
  },
  ca: {
    nextWave: 'Tics fins a la pròxima ona',
    warnings: {
      'floating-bubble':
        'Esta bambolla té aigua damunt, i es quedarà ací fins que rebente alguna cosa en la seua columna.',
      'full-column': 'Esta columna està plena, així que la primera ona podria acabar la partida.',
      'no-group': 'No hi ha cap grup per a rebentar, així que en Calma es perd només començar.',
    },
    scenes: {
      'big-group': {
        title: 'Un grup gran',
        says: 'Deu bambolles roges rebenten juntes per 1.368 punts, i les de davall pugen.',
      },
      'full-column': {
        title: 'Una columna plena',
        says: 'Una ona ompli la columna llarga i la partida continua. La següent no troba lloc, i es perd.',
      },
    },
  },
});

const water: Art = (pen) => box(pen, DAY.waters[1]!, 0, 0, 100, 100);

const bubbleTiles = COLOURS.flatMap((colour): [string, Art][] => [
  [colour, stacked(water, bubbleArt(colour))],
  [colour.toUpperCase(), stacked(water, freshArt(colour))],
]);

export const tools: ViewTools<Burbujas> = {
  tiles: { '.': water, ...Object.fromEntries(bubbleTiles) },
  words: () => ({
    tiles: { '.': words().water, ...words().creatures },
    warnings: own().warnings,
    stats: { nextWave: own().nextWave, bubbles: words().bubbles },
    controls: {},
    scenes: own().scenes,
  }),
};
