import { casesOf, DECISION, type Details } from '../../../../engine/check/cases.ts';
import type { Blur } from '../../../../engine/check/checker.ts';
import { BED, eat, NEXT, OBSTACLE } from './scripts.ts';

/** The start's speed, as docs/check.md gives it. */
const USUAL_SPEED = 6;

/** The original says only faster or slower. */
const fasterOrSlower: Blur = (answer) => ({
  ...answer,
  speed: answer.speed === undefined ? undefined : Math.sign(answer.speed - USUAL_SPEED),
});

const EXACT_SPEED: Details = { ...DECISION, judged: ['speed'], blur: undefined };

/** Green always ends a level, so only the next one can show that it does anything. */
const UP_AFTER_GREEN = `${eat('g')}; ${NEXT}; move up; step 1`;
const IN_NEXT_LEVEL: Details = { judged: ['board'], needs: ['L2', 'L3', 'L9'] };

const EVERYTHING: Details = { judged: ['board', 'status', 'score', 'speed'], blur: fasterOrSlower };

// A step follows each pill, so the length may change as it is eaten or at the next step.
export const PILLS = casesOf('L7', EVERYTHING, [
  ['Red gives 100 points and one tile', BED, `${eat('r')}; step 1`],
  ['Two reds give twice as much', BED, `${eat('rr')}; step 1`],
  ['Blue gives 500 points, and a speed above 6', BED, eat('b'), { judged: ['score', 'speed'] }],
  ['Green gives 1000 points', BED, eat('g'), { judged: ['score', 'speed'] }],
  ['Violet takes one tile from three, for a speed above 6', BED, `${eat('v')}; step 1`],
  ['Violet takes none from two', BED, `${eat('vv')}; step 1`],
  ['Gold gives a speed below 6, and nothing else', BED, `${eat('y')}; step 1`],
  ['Black ends the game', BED, eat('k'), { judged: ['status'] }],
  ['White gives a speed above 6, and no points', BED, `${eat('w')}; step 1`],
  ['After white, an obstacle is eaten', OBSTACLE, `${eat('w')}; step 4`],
  [
    'After white, the wall still kills',
    BED,
    `${eat('w')}; step 6`,
    { judged: ['status'], needs: ['L4'] },
  ],
  // 300, whether it doubles the points so far or those to come.
  ['Orange doubles the points', BED, `${eat('ror')}; step 1`],
  ['Green leaves up and down as they are', BED, UP_AFTER_GREEN, IN_NEXT_LEVEL],
  ['After green, left turns right', BED, `${UP_AFTER_GREEN}; move left; step 1`, IN_NEXT_LEVEL],
  ['After green, right turns left', BED, `${UP_AFTER_GREEN}; move right; step 1`, IN_NEXT_LEVEL],
  ['Orange doubles the score at once', BED, eat('ro'), { ...DECISION, judged: ['score'] }],
  ['Blue adds 1 to the speed', BED, eat('b'), EXACT_SPEED],
  ['Gold takes 1 from the speed', BED, eat('y'), EXACT_SPEED],
  ['Violet adds 3 to the speed', BED, eat('v'), EXACT_SPEED],
  ['White adds 3 to the speed', BED, eat('w'), EXACT_SPEED],
]);
