import { DIRECTIONS } from '../../../../engine/board/grid.ts';
import { rulesetOf } from '../../../../engine/contract/ruleset.ts';
import { Run, startRun } from '../../../../engine/run/run.ts';
import { party } from '../index.ts';

/**
 * A round that has just set off on a drawn board. `worms` places seats' worms, each as its tiles
 * from the head back (`'5,2 4,2 3,2'`) or as that and other fields. It heads away from its neck.
 * No bonus pill comes by chance.
 */
export function staged(board, worms = [], laws = {}) {
  const ruleset = rulesetOf(party).amend({ countdownTicks: 0, stepsPerBonus: 2 ** 31, ...laws });
  const players = Math.max(2, worms.length);
  // With this seed, each seat has the start of its own number.
  const run = startRun({ ...party, rulesets: { party: [ruleset] } }, { board, players, seed: 11 });
  const state = ruleset.create(run.setup, ruleset.laws);
  worms.forEach((given, seat) => {
    if (given) Object.assign(state.worms[seat], wormOf(state.width, given));
  });
  return new Run(run, state);
}

function wormOf(width, given) {
  const { at, ...fields } = typeof given === 'string' ? { at: given } : given;
  const body = at.split(' ').map((place) => {
    const [x, y] = place.split(',').map(Number);
    return y * width + x;
  });
  const heading = { 1: 'right', [-1]: 'left', [width]: 'down', [-width]: 'up' }[body[0] - body[1]];
  return { body, trail: body.at(-1), heading, ...fields };
}

/** Two lanes of 90 tiles, far apart, with these symbols on the tiles ahead of the first worm. */
export function lanes(ahead) {
  const floor = '.'.repeat(90);
  const spareReds = ahead.includes('r') ? 'r' : 'rr';
  return [
    spareReds.padEnd(89, '.') + '3',
    `..1${ahead}`.padEnd(90, '.'),
    floor,
    floor,
    '2..'.padStart(90, '.'),
    '4'.padEnd(90, '.'),
  ].join('\n');
}

export const wormIn = (run, seat = 0) => run.look().detail.worms[seat];
export const causesIn = (run) => run.look().detail.worms.map(({ crash }) => crash?.cause);

/** Lets time pass until a seat's worm has taken this many steps, or the round is over. */
export function step(run, steps = 1, seat = 0) {
  for (let taken = 0; taken < steps; taken++) {
    const { progress, speed } = wormIn(run, seat);
    run.advance(run.look().detail.match.countdown + Math.ceil((100 - progress) / speed));
  }
  return run;
}

export const legalWays = (run, seat = 0) =>
  DIRECTIONS.filter((dir) => run.clone().act({ type: 'move', dir, seat }));
