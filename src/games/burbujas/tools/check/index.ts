import type { Checker } from '../../../../engine/check/checker.ts';
import type { Burbujas } from '../../rules/types.ts';
import { CASES } from './cases.ts';
import { randomGame } from './random-game.ts';
import { WaveReferee } from './referee.ts';

export const checker: Checker<Burbujas> = {
  rules: {
    U3: 'a group bursts',
    U4: 'the bubbles below move up',
    U5: 'waves',
    U6: 'a new bubble waits a second',
    U8: 'winning and losing',
    U9: 'points',
  },
  cases: CASES,
  start: (ruleset, board) => new WaveReferee(ruleset, board),
  randomGame,
};
