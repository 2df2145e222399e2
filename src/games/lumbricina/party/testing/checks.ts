import { between, type Checks, count } from '../../../testing.ts';

const living = ({ detail }) => detail.worms.filter(({ crash }) => !crash);

export const checks: Omit<Checks, 'browser'> = {
  invariants: {
    'P5: no two bodies share a tile': (now) => {
      const tiles = living(now).flatMap(({ body }) => body);
      return new Set(tiles).size === tiles.length;
    },
    'P5: the board has a head for each seat that is alive': (now) =>
      now.seats.every(({ alive }, seat) => count(now, String(seat + 1)) === Number(alive)),
    'P5: a round is played just while two are alive': (now) =>
      (now.status === 'playing') === living(now).length > 1,
    'P5: a red pill for each seat, while there is room': (now) =>
      count(now, 'r') === now.seats.length || count(now, '.') === 0,
    'P5: no effect has over 50 steps left': (now) =>
      living(now).every(({ effects }) => effects.every(({ steps }) => between(steps, 1, 50))),
  },
  unhashed: ['setup', 'width', 'height', 'closings'],
  secondVersion: { effectSteps: 40 },
};
