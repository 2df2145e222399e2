import { keyFor } from '../input/key-names.ts';
import { dictionary } from '../words.ts';

export function arrowKeys(): string {
  return `${keyFor('up')} ${keyFor('down')} ${keyFor('left')} ${keyFor('right')}`;
}

/** `steering` is for a runner, who goes on until a wall. */
export const mazeWords = dictionary({
  en: {
    score: 'Score',
    level: 'Level',
    lives: 'Lives',
    steering: {
      keyboard: () => `Steer with ${arrowKeys()}. A turn pressed early waits for its corner.`,
      touch: () => 'Swipe anywhere or use the arrows. An early turn waits for its corner.',
      gamepad: () => 'Steer with the cross or the stick. An early turn waits for its corner.',
    },
  },
  es: {
    score: 'Puntos',
    level: 'Nivel',
    lives: 'Vidas',
    steering: {
      keyboard: () =>
        `Muévete con ${arrowKeys()}. Si giras antes de tiempo, el giro espera al cruce.`,
      touch: () =>
        'Desliza el dedo o usa las flechas. Si giras antes de tiempo, el giro espera al cruce.',
      gamepad: () =>
        'Muévete con la cruceta o la palanca. Si giras antes de tiempo, el giro espera al cruce.',
    },
  },
  ca: {
    score: 'Punts',
    level: 'Nivell',
    lives: 'Vides',
    steering: {
      keyboard: () =>
        `Mou-te amb ${arrowKeys()}. Si gires abans d’hora, el gir espera a l’encreuament.`,
      touch: () =>
        'Llisca el dit o usa les fletxes. Si gires abans d’hora, el gir espera a l’encreuament.',
      gamepad: () =>
        'Mou-te amb la creueta o la palanca. Si gires abans d’hora, el gir espera a l’encreuament.',
    },
  },
});
