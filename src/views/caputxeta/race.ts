import type { Caputxeta } from '../../games/caputxeta/rules/types.ts';
import type { Frame } from '../../stage/board.ts';
import { glideWalker, swingOf } from '../../stage/maze/walkers.ts';
import type { RaceView } from '../../stage/view.ts';
import { girlArt } from './art/girl.ts';

function drawRival({ paint, sight, before, between }: Frame<Caputxeta>): boolean {
  const { girl, width } = sight.detail;
  const { x, y } = glideWalker(before.detail.girl, girl, between, width);
  paint.stamp(girlArt(girl.heading, swingOf(girl, 2.5), 'merry'), x, y);
  return false;
}

export const race: RaceView<Caputxeta> = { createRival: () => drawRival };
