import type { Scene } from '../../../../engine/contract/game.ts';
import type { WormAdventure } from '../rules/types.ts';

type Own = Scene<WormAdventure>;

/** A lane with these seven rows ahead of the worm, which level 1 plays at four steps a second. */
function scene(
  id: string,
  rule: string,
  ahead: string,
  steps: number,
  expected: Own['expected'],
): Own {
  const rows = ahead.split(' ').map((row) => `#..${row}..#`);
  const wall = '#'.repeat(9);
  const board = [wall, ...rows, '#...H...#', '#.O...r.#', '#.......#', wall].join('\n');
  return { id, rule, options: { mode: 'adventure', board }, play: `wait ${25 * steps}`, expected };
}

/** Up a column of pills that is as long as level 1's goal asks. */
const TO_THE_GOAL = ['...', '.O.', '...', ...Array<string>(20).fill('.r.'), '.H.', '...', '...'];

export const scenes: readonly Own[] = [
  scene('in-order', 'LA4', '... .3. ... .2. ... .1. ...', 6, { stats: { length: 6 } }),
  scene('unripe', 'LA4', '... 2.. ... .3. ... .1. ...', 4, { score: 100, stats: { length: 3 } }),
  {
    id: 'burrow',
    rule: 'LA5',
    options: { mode: 'adventure', board: TO_THE_GOAL.map((row) => `#...${row}...#`).join('\n') },
    prepare: 'wait 425',
    play: 'wait 125',
    expected: { status: 'won' },
  },
  scene('tunnel', 'LA6', '... .r. .A. ... ~~~ .A. ...', 3, { score: 100 }),
  scene('beetle', 'LA7', '... ... ... ... >:: ... ...', 3, { status: 'lost', cause: 'beetle' }),
  scene('key', 'LA9', '... .r. #=# ... ... .K. ...', 6, { score: 100 }),
  scene('white', 'LA10', '... .r. XXX XXX ... .w. ...', 6, { score: 100 }),
];
