import type { Fault } from '../engine/faults/fault.ts';
import { faults as almacenero } from './almacenero/faults/index.ts';
import { faults as blockPuzzle } from './block-puzzle/faults/index.ts';
import { faults as bombardero } from './bombardero/faults/index.ts';
import { faults as burbujas } from './burbujas/faults/index.ts';
import { faults as caputxeta } from './caputxeta/faults/index.ts';
import { faults as gloton } from './gloton/faults/index.ts';
import { faults as lumbricina } from './lumbricina/faults/index.ts';
import { faults as zapador } from './zapador/faults/index.ts';

/** Each game's catalogue, for a program that starts a build at once. The app fetches one at need. */
export const CATALOGUES: Readonly<Record<string, readonly Fault[]>> = {
  lumbricina,
  'block-puzzle': blockPuzzle,
  zapador,
  burbujas,
  bombardero,
  gloton,
  almacenero,
  caputxeta,
};
