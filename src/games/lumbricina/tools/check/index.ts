import type { Checker } from '../../../../engine/check/checker.ts';
import type { Lumbricina } from '../../rules/types.ts';
import { CASES } from './cases.ts';
import { randomGame } from './random-game.ts';
import { PillReferee } from './referee.ts';

export const checker: Checker<Lumbricina> = {
  rules: {
    L2: 'the start of a level',
    L3: 'steering',
    L4: 'collisions',
    L5: 'the red pill stays',
    L6: 'a bonus pill lasts 50 steps',
    L7: 'what each pill does',
    L8: 'speed',
    L9: 'a new level every 500 points',
    L10: 'effects end with the level',
  },
  cases: CASES,
  // The original does not say what shows between two levels.
  blur: (answer) => (answer.status === 'playing' ? answer : { ...answer, board: [] }),
  start: (ruleset, board) => new PillReferee(ruleset, board),
  randomGame,
};
