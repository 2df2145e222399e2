import type { Checker } from '../engine/check/checker.ts';
import { checker as almacenero } from './almacenero/tools/check/index.ts';
import { checker as blockPuzzle } from './block-puzzle/tools/check/index.ts';
import { checker as burbujas } from './burbujas/tools/check/index.ts';
import { checker as lumbricina } from './lumbricina/tools/check/index.ts';
import { checker as zapador } from './zapador/tools/check/index.ts';

/** The games that `recuadro check` can judge. Nothing else loads them. */
export const CHECKERS: Readonly<Record<string, Checker>> = {
  lumbricina,
  'block-puzzle': blockPuzzle,
  zapador,
  burbujas,
  almacenero,
};
