import { rulesetOf } from '../../../engine/contract/ruleset.ts';
import { type Checks, count, hasActed, lines, WON } from '../../testing.ts';
import { almacenero } from '../index.ts';
import { ROOM } from './play.ts';

export const checks: Checks = {
  invariants: {
    'S1: boxes are neither made nor lost': (now, before) =>
      now.level > before.level || now.detail.boxes.length === before.detail.boxes.length,
    'S2: one porter, and no two boxes on a tile': (now) =>
      count(now, '@+') === 1 && (now.status === 'lost' || count(now, '$*') === now.stats.boxes),
    'S7: a push is a step too': (now) => now.stats.pushes <= now.stats.steps,
  },
  unhashed: ['setup', 'width', 'height', 'classic', 'boxAt'],
  secondVersion: { collection: [...rulesetOf(almacenero).laws.collection, ROOM] },
  browser: {
    opening: 'move right; move down; wait 120',
    clear: {
      options: { board: lines('#######', '#     #', '#@$ . #', '#     #', '#######') },
      script: 'move right; move right',
      status: 'won',
    },
    loss: {
      options: { board: lines('#######', '#  $@ #', '#    .#', '#######') },
      script: 'move left; move left',
      cause: 'cornered',
    },
    unclocked: {
      options: { board: lines('#####', '#@###', '# $.#', '#####') },
      first: 'ArrowDown',
      isHalfway: hasActed,
      last: 'ArrowRight',
      ending: WON,
    },
  },
};
