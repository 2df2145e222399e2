import type { BlockPuzzle } from '../../../games/block-puzzle/rules/types.ts';
import { corner, type Guide, path } from '../../../stage/teaching/guide.ts';
import { dictionary } from '../../../stage/words.ts';

const words = dictionary({
  en: {
    place: 'Put the piece on empty spaces. It never turns.',
    line: 'Fill a whole row or column, and it goes.',
    room: 'Keep room free: you lose when the piece will not fit.',
  },
  es: {
    place: 'Pon la pieza en huecos libres. Nunca gira.',
    line: 'Completa una fila o una columna, y desaparece.',
    room: 'Deja sitio: pierdes cuando la pieza no cabe.',
  },
  ca: {
    place: 'Posa la peça en buits lliures. No gira mai.',
    line: 'Completa una fila o una columna, i desapareix.',
    room: 'Deixa lloc: perds quan la peça no cap.',
  },
});

const pieces = ['###/###/###', '##/##', '###', '#/#/#', '##/#.', '##', '##/##', '###/###/###'];
const board = '........\n'.repeat(8);
const shows = corner(-0.45, -0.55, 8.9);

const BEGUN = 'place 0 0; place 3 0';
const NEARLY_A_ROW = `${BEGUN}; place 0 3; place 7 0`;

export const guide: Guide<BlockPuzzle> = {
  steps: [
    {
      text: () => words().place,
      options: { board, pieces },
      script: BEGUN,
      shows,
      outline: { left: 3, top: 0, width: 2, height: 2 },
      arrow: path([4.5, 4.6], [3.8, 1.9]),
    },
    {
      text: () => words().line,
      options: { board, pieces },
      script: NEARLY_A_ROW,
      shows,
      outline: { left: 0, top: 0, width: 8, height: 1 },
      arrow: path([5.5, 3], [5.5, 1]),
    },
    {
      text: () => words().room,
      options: { board, pieces },
      script: `${NEARLY_A_ROW}; place 4 3; place 1 5; place 6 4`,
      shows,
      outline: { left: 3, top: 2, width: 3, height: 3 },
    },
  ],
};
