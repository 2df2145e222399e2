import type { Burbujas } from '../../../games/burbujas/rules/types.ts';
import { corner, type Guide, path } from '../../../stage/teaching/guide.ts';
import { dictionary } from '../../../stage/words.ts';

const words = dictionary({
  en: {
    pop: 'Burst two or more bubbles of one colour.',
    big: 'Those below rise. Big groups are worth far more.',
    wave: 'Each wave adds a row. Let no column reach the bottom.',
  },
  es: {
    pop: 'Revienta dos o más burbujas del mismo color.',
    big: 'Las de debajo suben. Los grupos grandes valen mucho más.',
    wave: 'Cada ola añade una fila. Que ninguna columna llegue al fondo.',
  },
  ca: {
    pop: 'Rebenta dos o més bambolles del mateix color.',
    big: 'Les de davall pugen. Els grups grans valen molt més.',
    wave: 'Cada ona afig una fila. Que cap columna arribe al fons.',
  },
});

const SHALLOW = `
  gbbbrg
  grrbgr
  rbbgrb
  ......
  ......
  ......`;

const DEEP = `
  gbrbrg
  brgrbr
  gbrgrb
  r.gb.g
  ..br..
  ..g...
  ......`;

export const guide: Guide<Burbujas> = {
  steps: [
    {
      text: () => words().pop,
      options: { board: SHALLOW },
      shows: corner(-0.3, -0.3, 6.6),
      outline: { left: 1, top: 1, width: 2, height: 1 },
    },
    {
      text: () => words().big,
      options: { board: SHALLOW },
      script: 'pop 1 1; wait 50',
      shows: corner(-0.3, -0.3, 6.6),
      outline: { left: 1, top: 0, width: 3, height: 2 },
    },
    {
      text: () => words().wave,
      options: { board: DEEP },
      shows: corner(-0.75, 3, 7.5),
      arrow: path([4, 4], [4, 6]),
    },
  ],
};
