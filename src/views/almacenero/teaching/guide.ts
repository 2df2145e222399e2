import type { Almacenero } from '../../../games/almacenero/rules/types.ts';
import { corner, type Guide, path } from '../../../stage/teaching/guide.ts';
import { dictionary } from '../../../stage/words.ts';

const words = dictionary({
  en: {
    push: 'Push each crate onto a destination.',
    corner: 'You cannot pull, so keep crates out of corners.',
    floor: 'Crates crack the floor. The third to pass breaks it.',
  },
  es: {
    push: 'Empuja cada caja hasta un destino.',
    corner: 'No puedes tirar de ellas: aléjalas de los rincones.',
    floor: 'Las cajas agrietan el suelo. La tercera que pasa lo rompe.',
  },
  ca: {
    push: 'Espenta cada caixa fins a una destinació.',
    corner: 'No les pots estirar: allunya-les dels racons.',
    floor: 'Les caixes clavillen el terra. La tercera que passa el trenca.',
  },
});

const STRAIGHT = `
  #######
  #     #
  #@$  .#
  #     #
  #######`;

const CORNER = `
  #######
  # $@ .#
  #     #
  #     #
  #######`;

const WORN = `
  #########
  #       #
  # @$    #
  #      .#
  #########`;

/** To and fro, until the crate has left the middle tile three times. */
const TO_AND_FRO = 'right right up right right down left left up left left down right right'
  .split(' ')
  .map((dir) => `move ${dir}`)
  .join(';');

export const guide: Guide<Almacenero> = {
  steps: [
    {
      text: () => words().push,
      options: { board: STRAIGHT },
      shows: corner(0, 0.15, 7),
      arrow: path([2.7, 2], [4.4, 2]),
    },
    {
      text: () => words().corner,
      options: { board: CORNER },
      shows: corner(0, 0.15, 7),
      outline: { left: 1, top: 1, width: 1, height: 1 },
    },
    {
      text: () => words().floor,
      options: { board: WORN },
      script: `${TO_AND_FRO}; move up`,
      shows: corner(1, 0.15, 7),
    },
  ],
};
