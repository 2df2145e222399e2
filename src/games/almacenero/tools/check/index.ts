import type { Checker } from '../../../../engine/check/checker.ts';
import { Referee } from '../../../../engine/check/referee.ts';
import { PATH } from '../../rules/board.ts';
import type { Almacenero } from '../../rules/types.ts';
import { CASES } from './cases.ts';
import { randomGame } from './random-game.ts';

export const checker: Checker<Almacenero> = {
  rules: {
    S2: 'walking and pushing',
    S3: 'a box disables its destination',
    S4: 'three boxes make a pothole',
    S5: 'a corner or a pothole loses',
    S6: 'all boxes on destinations wins',
    S7: 'points, and restart',
  },
  cases: CASES,
  blur: (answer) => ({
    ...answer,
    board: answer.board.map((row) => row.replace(/[-_]/g, PATH).trimEnd()),
  }),
  start: (ruleset, board) => new Referee(ruleset, board),
  randomGame,
};
