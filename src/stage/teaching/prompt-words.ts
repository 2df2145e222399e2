import { dictionary } from '../words.ts';
import { type Controls, directionKeys } from './prompts.ts';

/** The first prompt of a game whose character goes on by itself. */
export const turnWords = dictionary<Record<Controls, () => string>>({
  en: {
    keyboard: () => `Turn with ${directionKeys()}`,
    touch: () => 'Swipe anywhere to turn',
    pad: () => 'Swipe, or tap an arrow, to turn',
    gamepad: () => 'Turn with the cross or the stick',
  },
  es: {
    keyboard: () => `Gira con ${directionKeys()}`,
    touch: () => 'Desliza el dedo para girar',
    pad: () => 'Desliza o toca una flecha para girar',
    gamepad: () => 'Gira con la cruceta o la palanca',
  },
  ca: {
    keyboard: () => `Gira amb ${directionKeys()}`,
    touch: () => 'Llisca el dit per a girar',
    pad: () => 'Llisca o toca una fletxa per a girar',
    gamepad: () => 'Gira amb la creueta o la palanca',
  },
});
