import type { Zapador } from '../../../games/zapador/rules/types.ts';
import { corner, type Guide, path } from '../../../stage/teaching/guide.ts';
import { dictionary } from '../../../stage/words.ts';
import type { Extent } from '../../../stage/board.ts';
import { words as playWords } from '../words/play.ts';
import { Openings } from './openings.tsx';

const words = dictionary({
  en: {
    count: 'A number counts the mines on the eight tiles around it.',
    mark: 'This 1 touches only one covered tile: mark that mine.',
    open: 'This 1 has its mine, so its other neighbours are safe.',
  },
  es: {
    count: 'Un número cuenta las minas de los ocho recuadros vecinos.',
    mark: 'Este 1 solo toca un recuadro tapado: marca esa mina.',
    open: 'Este 1 ya tiene su mina: sus otros vecinos son seguros.',
  },
  ca: {
    count: 'Un número compta les mines de les huit caselles veïnes.',
    mark: 'Este 1 només toca una casella tapada: marca eixa mina.',
    open: 'Este 1 ja té la seua mina: les altres veïnes són segures.',
  },
});

const board = `
  ......
  ......
  ..*.*.
  ...*.*`;

const options = { board, mode: 'classic' } as const;
const shows = corner(0, 0);
const one = (left: number, top: number): Extent => ({ left, top, width: 1, height: 1 });

export const guide: Guide<Zapador> = {
  steps: [
    {
      text: () => words().count,
      options,
      script: 'open 0 0',
      shows,
      outline: { left: 2, top: 0, width: 3, height: 3 },
    },
    {
      text: () => words().mark,
      options,
      script: 'open 0 0; mark 2 2',
      shows,
      outline: one(1, 1),
    },
    {
      text: () => words().open,
      options,
      script: 'open 0 0; mark 2 2',
      shows,
      outline: one(1, 2),
      arrow: path([1.45, 2.45], [2.1, 3.1]),
    },
  ],
  more: { screen: 'lessons', label: () => playWords().lessons },
  Note: Openings,
};
