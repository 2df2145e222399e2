import type { Caputxeta } from '../../../games/caputxeta/rules/types.ts';
import { corner, type Guide, path } from '../../../stage/teaching/guide.ts';
import { dictionary } from '../../../stage/words.ts';

const words = dictionary({
  en: {
    pick: 'Pick fruit until the basket is full.',
    flee: 'Run from the wolves: each catch costs a life.',
    apple: 'An apple gives you another life.',
  },
  es: {
    pick: 'Coge fruta hasta llenar la cesta.',
    flee: 'Huye de los lobos: si te atrapan, pierdes una vida.',
    apple: 'Una manzana te da otra vida.',
  },
  ca: {
    pick: 'Agafa fruita fins a omplir la cistella.',
    flee: 'Fuig dels llops: si t’atrapen, perds una vida.',
    apple: 'Una poma et dona una altra vida.',
  },
});

const FRUIT = `
  #######
  #C..1.#
  #.###.#
  #.2.4.#
  #######`;

const WOLF = `
  #######
  #.C..W#
  #.###.#
  #...3.#
  #######`;

const APPLE = `
  #######
  #.....#
  #.###.#
  #C...a#
  #######`;

const shows = corner(0, 0.15, 7);

export const guide: Guide<Caputxeta> = {
  steps: [
    {
      text: () => words().pick,
      options: { board: FRUIT },
      shows,
      arrow: path([1.8, 1], [3.3, 1]),
    },
    {
      text: () => words().flee,
      options: { board: WOLF },
      script: 'move left; wait 2',
      shows,
      arrow: path([1.2, 1], [1, 1], [1, 2.3]),
    },
    {
      text: () => words().apple,
      options: { board: APPLE },
      shows,
      arrow: path([1.8, 3], [4.3, 3]),
    },
  ],
};
