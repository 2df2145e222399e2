import type { Scene } from '../../../engine/contract/game.ts';
import type { Zapador } from '../rules/types.ts';

/** Its two openings meet only at a corner. */
const board = `
  ...*.
  .....
  .....
  *....
  .....`;

export const scenes: readonly Scene<Zapador>[] = [
  {
    id: 'four-way',
    rule: 'Z4',
    options: { board },
    play: 'open 0 0',
    expected: { board: ['001--', '001--', '11---', '-----', '-----'] },
  },
  {
    id: 'eight-way',
    rule: 'Z10',
    options: { board, mode: 'classic' },
    play: 'open 0 0',
    expected: { board: ['001--', '00111', '11000', '-1000', '-1000'] },
  },
  {
    id: 'signs',
    rule: 'Z4',
    options: { board },
    prepare: 'mark 1 0; doubt 0 1',
    play: 'open 0 0',
    expected: { board: ['0F---', '001--', '11---', '-----', '-----'], stats: { marks: 1 } },
  },
  {
    id: 'doubtful-mine',
    rule: 'Z5',
    options: { board },
    prepare: 'open 0 0; doubt 3 0',
    play: 'open 3 0',
    expected: { status: 'lost', cause: 'mine', score: 0 },
  },
  {
    id: 'chord',
    rule: 'Z8',
    options: { board },
    prepare: 'open 4 0; mark 3 0',
    play: 'chord 4 0',
    expected: { board: ['---F1', '---11', '-----', '-----', '-----'] },
  },
  {
    id: 'wrong-chord',
    rule: 'Z8',
    options: { board },
    prepare: 'open 4 0; mark 3 1',
    play: 'chord 4 0',
    expected: { status: 'lost', board: ['---*1', '---F1', '-----', '*----', '-----'] },
  },
  {
    id: 'win',
    rule: 'Z9',
    options: { board },
    prepare: 'open 0 0; open 4 4; open 4 0',
    play: 'wait 250; open 0 4',
    expected: { status: 'won', score: 6400, stats: { bbbv: 4 } },
  },
];
