import type { Scene } from '../../../engine/contract/game.ts';
import type { Template } from '../rules/types.ts';

export const scenes: readonly Scene<Template>[] = [
  {
    id: 'gem',
    rule: 'T3',
    options: { board: '@*.*' },
    play: 'move right',
    expected: { score: 10 },
  },
];
