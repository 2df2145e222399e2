import type { Gloton } from '../../../games/gloton/rules/types.ts';
import { corner, type Guide, path } from '../../../stage/teaching/guide.ts';
import { dictionary } from '../../../stage/words.ts';

const words = dictionary({
  en: {
    eat: 'Eat every biscuit in the pantry.',
    flee: 'Keep away from the ghosts: each catch costs a life.',
    cake: 'After a cake, it is you who eats them.',
  },
  es: {
    eat: 'Cómete todas las galletas de la despensa.',
    flee: 'Huye de los fantasmas: si te pillan, pierdes una vida.',
    cake: 'Tras un pastel, eres tú quien se los come.',
  },
  ca: {
    eat: 'Menja’t totes les galetes del rebost.',
    flee: 'Fuig dels fantasmes: si t’agafen, perds una vida.',
    cake: 'Després d’un pastís, eres tu qui se’ls menja.',
  },
});

const BISCUITS = `
  #######
  #P....#
  #.###.#
  #.....#
  #######`;

const GHOST = `
  #######
  #_P_.G#
  #.###.#
  #.....#
  #######`;

const CAKE = `
  ########
  #Po__G.#
  #.####.#
  #......#
  ########`;

export const guide: Guide<Gloton> = {
  steps: [
    {
      text: () => words().eat,
      options: { board: BISCUITS },
      script: 'move right; wait 36',
      shows: corner(0, 0.15, 7),
    },
    {
      text: () => words().flee,
      options: { board: GHOST },
      script: 'move left; wait 2',
      shows: corner(0, 0.15, 7),
      arrow: path([1.2, 1], [1, 1], [1, 2.3]),
    },
    {
      text: () => words().cake,
      options: { board: CAKE },
      script: 'move right; wait 22',
      shows: corner(0, 0.15, 7),
    },
  ],
};
