import type { Scene } from '../../../engine/contract/game.ts';
import { EMPTY } from '../rules/board.ts';
import type { Burbujas } from '../rules/types.ts';

/** A pool of 12 by 15, with these rows at its top. */
function poolWith(...rows: string[]): string {
  return Array.from({ length: 15 }, (_, y) => (rows[y] ?? '').padEnd(12, EMPTY)).join('\n');
}

const TALL_COLUMN = Array.from({ length: 13 }, (_, y) => `.....${y % 2 === 0 ? 'g' : 'b'}`);

export const scenes: readonly Scene<Burbujas>[] = [
  {
    id: 'big-group',
    rule: 'U9',
    options: { board: poolWith('bgbrrrrgbgbg', 'gbgrrrrbgbgb', 'bgbgrrbgbgbg', 'gbgbgbgbgbgb') },
    play: 'wait 100; pop 4 1; wait 20',
    expected: { score: 1368, stats: { bubbles: 38 } },
  },
  {
    id: 'full-column',
    rule: 'U8',
    options: { board: poolWith('rbgrbrgbrgbr', ...TALL_COLUMN) },
    prepare: 'wait 400',
    play: 'wait 600',
    expected: { status: 'lost', cause: 'overflow', tick: 1000 },
  },
];
