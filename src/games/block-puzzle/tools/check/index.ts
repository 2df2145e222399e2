import type { Checker } from '../../../../engine/check/checker.ts';
import type { BlockPuzzle } from '../../rules/types.ts';
import { CASES } from './cases.ts';
import { randomGame } from './random-game.ts';
import { PieceReferee } from './referee.ts';

export const checker: Checker<BlockPuzzle> = {
  rules: {
    K2: 'placing a piece',
    K4: 'full rows and columns go',
    K5: 'points',
    K6: 'a piece with no room ends the game',
  },
  cases: CASES,
  start: (ruleset, board) => new PieceReferee(ruleset, board),
  randomGame,
};
