import type { Options } from '../../../engine/contract/game.ts';
import type { Run } from '../../../engine/run/run.ts';
import { startOn } from '../../testing.ts';
import { almacenero } from '../index.ts';
import type { Almacenero } from '../rules/types.ts';
import { parseLurd } from '../tools/files/lurd.ts';

export function runOn(board: string, options?: Options<Almacenero>) {
  return startOn(almacenero, board, options);
}

/** Plays moves written as LURD, every one of which must be taken. */
export function walk(run: Run<Almacenero>, lurd: string) {
  for (const [index, dir] of parseLurd(lurd).entries()) {
    if (!run.act({ type: 'move', dir })) throw new Error(`Move ${index + 1} of ${lurd} is refused`);
  }
  return run;
}

export const ROOM = `
  ##########
  #        #
  # @$     #
  #       .#
  ##########`;

/** In `ROOM`: the box passes x = 4 to the right, to the left, and stops on it a third time. */
export const THIRD_PASS = 'RRurrdLLulldR';

export const TWO_BOXES = `
  ########
  #      #
  #@$. . #
  #  $   #
  #      #
  ########`;

export function wearAt(run: Run<Almacenero>, x: number, y: number) {
  const { wear, width } = run.look().detail;
  return wear[y * width + x];
}
