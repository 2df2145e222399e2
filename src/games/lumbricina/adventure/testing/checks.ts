import { between, type Checks, count } from '../../../testing.ts';

export const checks: Pick<Checks, 'invariants' | 'unhashed'> = {
  invariants: {
    'LA2: the worm never overlaps itself': (now) => count(now, 'H*') === now.detail.body.length,
    'LA3: the body grows to its length': ({ detail, stats }) =>
      between(detail.body.length, 3, stats.length),
    'LA5: there are pills just until the burrow opens': ({ detail, stats }) =>
      /[r1-9]/.test(detail.ground) === stats.length < stats.goal,
    'LA7: beetles keep to their paths': ({ detail }) =>
      detail.beetles.every(({ tile }) => detail.ground[tile] === ':'),
  },
  unhashed: ['setup', 'width', 'height', 'plan'],
};
