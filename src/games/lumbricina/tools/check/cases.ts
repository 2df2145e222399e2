import { alike, casesOf, DECISION } from '../../../../engine/check/cases.ts';
import type { Case } from '../../../../engine/check/checker.ts';
import { PILLS } from './pills.ts';
import { BED, eat, laps, NEXT, OBSTACLE, RED, SMALL, walled } from './scripts.ts';

const STARTS = casesOf('L2', { judged: ['board'] }, [
  ['The head starts on the centre tile, with two more to its right', SMALL, RED],
  ['The centre is that of the board that is given', walled(21, 15), RED],
  ['The worm sets off to the left', SMALL, `${RED}; step 1`],
  [
    'A new level starts the same way',
    BED,
    `${eat('rrrrr')}; ${NEXT}; step 1`,
    { needs: ['L7', 'L9'] },
  ],
  [
    'A new level starts to the left, wherever the worm was going',
    BED,
    `${RED}; pill b 7 2; move up; step 1; ${NEXT}; step 1`,
    { needs: ['L3', 'L7', 'L9'] },
  ],
]);

const STEERING = casesOf('L3', { judged: ['board'] }, [
  ['The worm turns up', SMALL, `${RED}; move up; step 1`],
  ['The worm turns down', SMALL, `${RED}; move down; step 1`],
  ['The worm turns right', SMALL, `${RED}; move up; step 1; move right; step 1`],
  ['The worm turns left', SMALL, `${RED}; move down; step 1; move left; step 1`],
  ['It keeps its way, and the body follows', BED, `${RED}; move up; step 2`],
  ['A turn straight back is refused', SMALL, `${RED}; move right; step 1`, DECISION],
  ['Two turns can wait', BED, `${RED}; move up; move right; step 2`, DECISION],
  ['A third is refused', BED, `${RED}; move up; move left; move up; step 3`, DECISION],
  ['The way that it goes is no turn', SMALL, `${RED}; move left; move up; step 1`, DECISION],
]);

const U_TURN = 'step 1; move up; step 1; move right; step 1; move down; step 1';

const COLLISIONS = casesOf('L4', { judged: ['status'] }, [
  ['The tile beside the wall is safe', SMALL, `${RED}; step 3`],
  ['The left wall kills', SMALL, `${RED}; step 4`],
  ['The top wall kills', SMALL, `${RED}; move up; step 2`],
  ['The bottom wall kills', SMALL, `${RED}; move down; step 2`],
  ['The right wall kills', SMALL, `${RED}; move up; step 1; move right; step 4`],
  ['The tile before an obstacle is safe', OBSTACLE, `${RED}; step 1`],
  ['An obstacle kills', OBSTACLE, `${RED}; step 2`],
  ['A tile that the worm has left is safe', BED, `${RED}; ${U_TURN}`],
  ['Its own body kills', BED, `${eat('rr')}; ${U_TURN}`, { needs: ['L3', 'L7'] }],
  ['The tile that the tail is leaving is free', BED, `${eat('r')}; ${U_TURN}`, DECISION],
  ['The edge of the board is wall', '.......\n.......\n.......', 'pill r 0 0; step 4', DECISION],
]);

const RED_PILL = casesOf('L5', { judged: ['board'], blur: alike(/[^r]/g, '.') }, [
  ['The red pill stays until it is eaten', BED, `${RED}; ${laps(60)}`],
  ['A bonus pill does not replace it', BED, `${RED}; pill y 3 1; step 1`],
]);

const BONUS = `${RED}; pill y 3 1`;

const BONUS_PILL = casesOf('L6', { judged: ['board'], blur: alike(/[^yv]/g, '.') }, [
  ['A bonus pill is there after 49 steps', BED, `${BONUS}; ${laps(49)}`],
  ['It is gone after 51', BED, `${BONUS}; ${laps(51)}`],
  ['Its steps count from when it came', BED, `${RED}; ${laps(54).replace(';', '; pill v 3 1;')}`],
  ['It is gone after 50', BED, `${BONUS}; ${laps(50)}`, DECISION],
  [
    'It can be eaten on the 50th',
    BED,
    `${RED}; pill k 12 2; ${laps(47)}; move up; step 3`,
    { ...DECISION, judged: ['status'], needs: ['L7'] },
  ],
]);

const SPEED = casesOf('L8', { ...DECISION, judged: ['speed'] }, [
  ['The speed is 6 at the start', SMALL, RED],
  ['It is never below 3', BED, eat('yyyy'), { needs: ['L7'] }],
  ['It is never above 20', BED, eat('wwwww'), { needs: ['L7'] }],
]);

const LEVELS = casesOf('L9', { judged: ['status'] }, [
  ['400 points do not end the level', BED, eat('rrrr')],
  ['500 points end it', BED, eat('rrrrr')],
  ['So does passing 500', BED, eat('rg')],
  [
    'The score carries over, and 600 does not end the next level',
    BED,
    `${eat('rrrrr')}; next; ${eat('r')}`,
    { judged: ['status', 'score'], needs: ['L7'] },
  ],
  ['1000 points end it', BED, `${eat('b')}; next; ${eat('rrrrr')}`, { needs: ['L7'] }],
  [
    'A level ends at a multiple of 500, wherever it began',
    BED,
    `${eat('rb')}; next; ${eat('rrrr')}`,
    { ...DECISION, needs: ['L7'] },
  ],
]);

const EFFECTS = casesOf('L10', { ...DECISION, judged: ['speed'] }, [
  ['A new level has the usual speed', BED, `${eat('yrrrrr')}; ${NEXT}`],
  ['Blue’s speed holds in the next level', BED, `${eat('b')}; ${NEXT}`, { needs: ['L7'] }],
  [
    'White ends with the level, and the obstacles are back',
    OBSTACLE,
    `${eat('w')}; step 1; pill b 4 3; step 1; ${NEXT}; step 2`,
    { judged: ['status'], needs: ['L4', 'L7', 'L9'] },
  ],
  [
    'Green lasts one level',
    BED,
    `${eat('g')}; next; ${eat('b')}; ${NEXT}; move up; step 1; move left; step 1`,
    { judged: ['board'], needs: ['L3', 'L7', 'L9'] },
  ],
]);

export const CASES: readonly Case[] = [
  [STARTS, STEERING, COLLISIONS, RED_PILL, BONUS_PILL],
  [PILLS, SPEED, LEVELS, EFFECTS],
].flat(2);
