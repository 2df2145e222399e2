import type { Fault } from '../../../engine/faults/fault.ts';
import type { Lumbricina } from '../rules/types.ts';

export const faults: readonly Fault<Lumbricina>[] = [
  {
    id: 'white-gives-points',
    rule: 'L7',
    difficulty: 2,
    title: {
      en: 'The white pill gives 100 points',
      es: 'La píldora blanca da 100 puntos',
      ca: 'La píndola blanca dona 100 punts',
    },
    laws: ({ pills }) => ({ pills: { ...pills, white: { ...pills.white, points: 100 } } }),
    witness: { options: { seed: 1 }, script: 'control bonus white; wait 184' },
  },
];
