import type { Scene } from '../../../../engine/contract/game.ts';
import type { BlockAdventure } from '../rules/types.ts';

const EMPTY_ROW = '........';

/** Three rows, in the middle of an empty wall. */
const around = (...rows: string[]): string =>
  [EMPTY_ROW, EMPTY_ROW, ...rows, EMPTY_ROW, EMPTY_ROW, EMPTY_ROW].join('\n');

export const scenes: readonly Scene<BlockAdventure>[] = [
  {
    id: 'swallow',
    rule: 'KA1',
    options: { pieces: ['###'], board: around(EMPTY_ROW, '##o##...', EMPTY_ROW) },
    play: 'wait 50; place 5 3 0',
    expected: { status: 'won', stats: { freed: 1 } },
  },
  {
    id: 'no-pieces',
    rule: 'KA3',
    options: { pieces: ['##'], board: around(EMPTY_ROW, '##o##...', EMPTY_ROW) },
    play: 'wait 50; place 5 3 0',
    expected: { status: 'lost', cause: 'no-pieces' },
  },
  {
    id: 'stone',
    rule: 'KA4',
    options: { pieces: ['###', '#'], board: around('=......o', '==o...==', EMPTY_ROW) },
    play: 'wait 50; place 3 3 0',
    expected: { board: around('=......o', '==....==', EMPTY_ROW).split('\n') },
  },
  {
    id: 'cage',
    rule: 'KA5',
    options: { pieces: ['###', '#'], board: around(EMPTY_ROW, '##O##...', EMPTY_ROW) },
    play: 'wait 50; place 5 3 0',
    expected: { board: around(EMPTY_ROW, '..o.....', EMPTY_ROW).split('\n') },
  },
  {
    id: 'bell',
    rule: 'KA6',
    options: { pieces: ['##', '##/##', '#'], board: around('#B####..', '####B#..', '######..') },
    play: 'wait 50; place 6 2 0; wait 150; place 6 3 1',
    expected: { status: 'playing', stats: { lines: 3, freed: 1 } },
  },
  {
    id: 'rocket',
    rule: 'KA7',
    options: { pieces: ['###'], board: around('..-...o.', EMPTY_ROW, '##|##...') },
    play: 'wait 50; place 5 4 0',
    expected: { status: 'won', stats: { lines: 3 } },
  },
];
