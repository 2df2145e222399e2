import { alike } from '../../../../engine/check/cases.ts';
import type { Checker } from '../../../../engine/check/checker.ts';
import { Referee } from '../../../../engine/check/referee.ts';
import { UNEXPLORED } from '../../rules/board.ts';
import type { Zapador } from '../../rules/types.ts';
import { CASES } from './cases.ts';
import { randomGame } from './random-game.ts';

const coverMines = alike(/[*f?]/g, UNEXPLORED);

export const checker: Checker<Zapador> = {
  rules: {
    Z3: 'numbers',
    Z4: 'an empty tile opens its neighbours',
    Z5: 'marks and doubts',
    Z6: 'winning and losing',
    Z8: 'chords',
    Z9: 'points',
  },
  cases: CASES,
  // The original does not say how the mines look once the game is over.
  blur: (answer) => (answer.status === 'playing' ? answer : coverMines(answer)),
  start: (ruleset, board) => new Referee(ruleset, board),
  randomGame,
};
