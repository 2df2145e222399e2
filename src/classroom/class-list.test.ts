import { expect, test } from 'vitest';
import { thrownBy } from '../engine/testing.ts';
import { parseClassList } from './class-list.ts';

const BOTH = ['Ana García', 'Biel Puig'];

test.each([
  ['a name a line', '\ufeff Ana  García \r\n\r\nBiel Puig\r\n', BOTH],
  ['old line ends', 'Ana García\rBiel Puig', BOTH],
  ['surnames first', 'García, Ana\nPuig, Biel', ['García, Ana', 'Puig, Biel']],
  ['the same under a heading', 'Alumno/a\nGarcía, Ana', ['García, Ana']],
  ['the same, quoted', 'Nombre,Grupo\n"García, Ana",A', ['García, Ana']],
  ['pasted columns', '1\tAna\tGarcía\tana@example.org\n2\tBiel\tPuig\t', BOTH],
  ['Moodle', 'Nombre,Apellido(s),Correo\nAna,García,a@x.es\nBiel,Puig,b@x.es', BOTH],
  ['a title and semicolons', 'Proves 2A;;\n;;\nNúm.;Nom;Cognoms\n1;Ana;García\n2;Biel;Puig', BOTH],
  ['Excel’s own first line', 'sep=;\nFirst name;Last name\nAna;García\nBiel;Puig', BOTH],
  ['an accent as two characters', 'Ana Garci\u0301a\nBiel Puig', BOTH],
  ['a stray tab, and a rule', 'Nom,Cognom\n---,---\nAna,García\t\nBiel,Puig', BOTH],
  ['namesakes', 'Ana\nAna\nAna (2)', ['Ana', 'Ana (2)', 'Ana (2) (2)']],
  ['odd names', '<b>Ñ</b>\n=1+1\nO’Neill', ['<b>Ñ</b>', '=1+1', 'O’Neill']],
])('a class list is read with %s', (_, text, names) => {
  expect(parseClassList(text)).toEqual(names);
});

test.each([
  [' \n', { reason: 'no-names' }],
  ['Nombre;Apellidos\n;', { reason: 'no-names' }],
  ['Ana\n"Biel\nCarla', { reason: 'unclosed-quote', line: 2 }],
  [`Ana\n${'x'.repeat(101)}`, { reason: 'long-name', line: 2, limit: 100 }],
  ['Ana\n'.repeat(301), { reason: 'too-many-students', limit: 300 }],
  ['PK\x03\x04\0\0', { reason: 'not-text' }],
])('a bad list is refused with its cause, %#', (text, facts) => {
  expect(thrownBy(() => parseClassList(text)).facts).toMatchObject(facts);
});
