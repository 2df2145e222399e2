import type { Encoding } from '../engine/bots/encoding.ts';
import { encoding as almacenero } from './almacenero/tools/encoding.ts';
import { encoding as blockPuzzle } from './block-puzzle/tools/encoding.ts';
import { encoding as bombardero } from './bombardero/tools/encoding.ts';
import { encoding as burbujas } from './burbujas/tools/encoding.ts';
import { encoding as caputxeta } from './caputxeta/tools/encoding.ts';
import { encoding as gloton } from './gloton/tools/encoding.ts';
import { encoding as lumbricina } from './lumbricina/tools/encoding.ts';
import { encoding as zapador } from './zapador/tools/encoding.ts';

/** The games that the Python package offers. Nothing else loads them. */
export const ENCODINGS: Readonly<Record<string, Encoding>> = {
  lumbricina,
  'block-puzzle': blockPuzzle,
  zapador,
  burbujas,
  bombardero,
  gloton,
  almacenero,
  caputxeta,
};
