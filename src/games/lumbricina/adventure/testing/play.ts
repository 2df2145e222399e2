import { DIRECTIONS } from '../../../../engine/board/grid.ts';
import { startOn } from '../../../testing.ts';
import { adventure } from '../index.ts';

/** The worm under these rows of five tiles, heading up the middle. A red pill lies aside. */
export function under(rows: string, options = {}) {
  const board = [...rows.split(' '), '..H..', '.....', 'O...r'].join('\n');
  return startOn(adventure, board, options);
}

/** One step for each letter of `udlr`, pressing that key first. */
export function steer(run, keys: string) {
  for (const key of keys) {
    run.act({ type: 'move', dir: DIRECTIONS.find((dir) => dir[0] === key) });
    const { detail, stats } = run.look();
    run.advance(Math.ceil((100 - detail.progress) / stats.speed));
  }
  return run;
}

/** Rows with each of these symbols in the middle, the first nearest the worm. */
export const ahead = (symbols: string) =>
  Array.from(symbols, (symbol) => `..${symbol}..`)
    .reverse()
    .join(' ');
