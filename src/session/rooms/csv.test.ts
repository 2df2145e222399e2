import { expect, test } from 'vitest';
import { resultsAsCsv } from './csv.ts';

const WORDS = {
  name: 'Nombre',
  rank: 'Puesto',
  state: 'Estado',
  ms: 'ms',
  progress: 'Avance',
  score: 'Puntos',
  racing: 'sin acabar',
  finished: 'acabó',
  out: 'fuera',
};
const row = { member: 1, rank: 1, state: 'racing', progress: 3, score: 40 } as const;

test('results have a heading and a row each, with the reader’s separator', () => {
  const standings = [
    { ...row, name: 'Núria', state: 'finished', ms: 61_250 } as const,
    { ...row, name: 'Pep; "el" 2,5', rank: 2 },
  ];
  expect(resultsAsCsv(standings, WORDS, ';')).toBe(
    '\ufeff"Nombre";"Puesto";"Estado";"ms";"Avance";"Puntos"\r\n' +
      '"Núria";1;"acabó";61250;3;40\r\n' +
      '"Pep; ""el"" 2,5";2;"sin acabar";;3;40\r\n',
  );
});

test.each(['=1+1', '+34', '-2', '@SUM(A1)', '＝1', '007', '1/2', 'TRUE'])(
  'the name %s stays text',
  (name) => expect(resultsAsCsv([{ ...row, name }], WORDS)).toContain(`\r\n"'${name}",1,`),
);
