import { DIRECTIONS } from '../../../engine/board/grid.ts';
import { play, startOn } from '../../testing.ts';
import { lumbricina } from '../index.ts';

/** A bed 41 by 9, head at (20, 4), with these symbols on the tiles ahead of the worm. */
export function bedAhead(ahead) {
  const floor = `#${'.'.repeat(39)}#`;
  const middle = `#${Array.from(ahead).reverse().join('').padStart(19, '.')}${'.'.repeat(20)}#`;
  const top = ahead.includes('r') ? floor : `#${'.'.repeat(38)}r#`;
  const wall = '#'.repeat(41);
  return [wall, top, floor, floor, middle, floor, floor, floor, wall].join('\n');
}

export function facing(ahead, options) {
  return startOn(lumbricina, bedAhead(ahead), options);
}

export const headOf = (run) => run.look().detail.body[0];

/** Lets time pass until the worm has taken this many steps, or the level is over. */
export function step(run, steps = 1) {
  for (let taken = 0; taken < steps && run.status === 'playing'; taken++) {
    const { detail, stats } = run.look();
    run.advance(detail.banner + Math.ceil((100 - detail.progress) / stats.speed));
  }
  return run;
}

/** One step for each letter of `udlr`, pressing that key first. */
export function steer(run, keys) {
  for (const key of keys) {
    run.act({ type: 'move', dir: DIRECTIONS.find((dir) => dir[0] === key) });
    step(run);
  }
  return run;
}

const CLOCKWISE = { left: 'up', up: 'right', right: 'down', down: 'left' };

/** Goes round a square of four tiles, on which no bonus pill ever comes. */
export function circle(run, steps) {
  for (let taken = 0; taken < steps; taken++) {
    const { detail, stats } = run.look();
    const way = CLOCKWISE[detail.heading];
    const swapped = { left: 'right', right: 'left' }[way];
    step(play(run, `move ${(stats.inverted && swapped) || way}`));
  }
  return run;
}
