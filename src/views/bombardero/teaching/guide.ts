import type { Bombardero } from '../../../games/bombardero/rules/types.ts';
import { corner, type Guide, path } from '../../../stage/teaching/guide.ts';
import { dictionary } from '../../../stage/words.ts';

const words = dictionary({
  en: {
    plant: 'Plant a bomb in a monster’s way.',
    cover: 'Hide round a corner, off the marked tiles.',
    leave: 'With no monster left, escape by the passage.',
  },
  es: {
    plant: 'Pon una bomba en el camino de un monstruo.',
    cover: 'Escóndete tras una esquina, fuera de las marcas.',
    leave: 'Cuando no queden monstruos, huye por el pasadizo.',
  },
  ca: {
    plant: 'Posa una bomba en el camí d’un monstre.',
    cover: 'Amaga’t darrere d’un cantó, fora de les marques.',
    leave: 'Quan no queden monstres, fuig pel passadís.',
  },
});

const board = `
  #######
  #######
  #M..P##
  ####..#
  #######`;

const PLANTED = 'face left; bomb';
const HIDDEN = `${PLANTED}; move down; wait 25; move right; wait 25; stop`;

export const guide: Guide<Bombardero> = {
  steps: [
    {
      text: () => words().plant,
      options: { board },
      script: `${PLANTED}; wait 5`,
      shows: corner(0.5, 0.8),
    },
    {
      text: () => words().cover,
      options: { board },
      script: `${HIDDEN}; wait 255`,
      shows: corner(0.5, 0.8),
    },
    {
      text: () => words().leave,
      options: { board },
      script: `${HIDDEN}; wait 350`,
      shows: corner(0, 0, 7),
      arrow: path([4.3, 3], [3, 3], [3, 1.7]),
    },
  ],
};
