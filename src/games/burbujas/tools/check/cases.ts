import { casesOf, DECISION, padded } from '../../../../engine/check/cases.ts';
import type { Blur, Case } from '../../../../engine/check/checker.ts';

const pool = (rows: string): string => padded(rows, 12, 15);

/** A first column of this many bubbles, with no group. */
function column(height: number): string {
  return pool(Array.from({ length: height }, (_, y) => 'yv'[y % 2]).join('/'));
}

const PAIR = pool('rrb');

// Nothing hangs below these groups, so nothing has to rise.
const GROUPS = casesOf('U3', { judged: ['board'] }, [
  ['A lone bubble stays', pool('rbg'), 'pop 1 0'],
  ['An empty tile does nothing', PAIR, 'pop 5 5'],
  ['Two side by side burst', PAIR, 'pop 0 0'],
  ['Two side by side burst from the right', PAIR, 'pop 1 0'],
  ['Two in a column burst', pool('br/.r'), 'pop 1 0'],
  ['Two in a column burst from below', pool('br/.r'), 'pop 1 1'],
  ['The whole group bursts, however it winds', pool('rrrbgrr/r.rrrrr/r'), 'pop 6 0'],
  ['Another group of the same colour stays', pool('rrbrr'), 'pop 0 0'],
  ['A diagonal makes no group', pool('rb/.r'), 'pop 0 0'],
  ['A group does not take a diagonal', pool('rrb/..r'), 'pop 0 0'],
  ['The left edge does not touch the right one', pool('rrb........r'), 'pop 0 0'],
  ['A row does not go on into the next', pool('b.........rr/r'), 'pop 11 0'],
]);

const TWO_PAIRS = pool('rrbbg');

const RISING = casesOf('U4', { judged: ['board'] }, [
  ['The bubbles below move up', pool('rr/bg'), 'pop 0 0'],
  ['They keep their order, and close a gap of two', pool('r/r/b/g/y'), 'pop 0 0'],
  ['The bubbles above stay', pool('bg/rr/gb'), 'pop 0 1'],
  ['An emptied column stays empty', pool('brg/.r'), 'pop 1 0'],
  ['A group that a rise makes does not burst by itself', pool('b/r/r/b'), 'pop 0 1'],
  ['The last column moves up', pool('..........rr/...........b'), 'pop 10 0'],
  ['A column closes two gaps', pool('rr/br/rr/gy'), 'pop 0 0', { needs: ['U3'] }],
  ['A bubble that rose can be chosen', pool('rrb/gg'), 'pop 0 0; wait 100; pop 0 0'],
  ['A pop is refused for 20 ticks after another', TWO_PAIRS, 'pop 0 0; wait 19; pop 2 0', DECISION],
  ['After 20 ticks it is taken', TWO_PAIRS, 'pop 0 0; wait 20; pop 2 0', DECISION],
  ['A drawn gap stays until a pop in its column', pool('rr./..b'), 'pop 0 0', DECISION],
]);

const WAVE = 'wave ggrbrbrbrbrb';
const LEVEL = pool('bygygygygygy');

const WAVES = casesOf('U5', { judged: ['board'] }, [
  ['A wave adds a bubble under each column', LEVEL, WAVE],
  ['Each goes to its own column’s first empty tile', pool('by.y/y..v/v'), WAVE],
  ['A second wave hangs below the first', LEVEL, `${WAVE}; wait 300; wave rbgrbgrbgrbg`],
  ['A wave fills the tiles that a pop emptied', PAIR, `pop 0 0; wait 100; ${WAVE}`],
  ['A wave waits while a pop settles', PAIR, `pop 0 0; ${WAVE}; wait 19`, DECISION],
  ['It comes as soon as the pop has settled', PAIR, `pop 0 0; ${WAVE}; wait 20`, DECISION],
  ['A wave fills a drawn gap', pool('y/./v'), WAVE, DECISION],
]);

/** Only the choice is judged: whether the greens are still there, wherever they hang. */
const onlyGreens: Blur = (answer) => ({
  ...answer,
  board: [answer.board.join('').replace(/[^g]/g, '')],
});

const NEW_BUBBLES = casesOf('U6', { judged: ['board'], blur: onlyGreens }, [
  ['A new bubble cannot be chosen at once', pool('yv'), `${WAVE}; pop 0 1`],
  ['Nor after 0.9 s', pool('yv'), `${WAVE}; wait 90; pop 0 1`],
  ['After 1.1 s it can', pool('yv'), `${WAVE}; wait 110; pop 0 1`],
  ['Waits add up', pool('yv'), `${WAVE}; wait 60; wait 60; pop 0 1`],
  ['The second counts from the wave', pool('yv'), `wait 200; ${WAVE}; wait 50; pop 0 1`],
  ['An older bubble can be chosen meanwhile', pool('gg'), 'wave yvrbrbrbrbrb; pop 0 0'],
  [
    'A new bubble that rises is still new',
    pool('yy'),
    `${WAVE}; pop 0 0; wait 50; pop 0 0`,
    { needs: ['U4', 'U5'] },
  ],
  ['It cannot be chosen after 99 ticks', pool('yv'), `${WAVE}; wait 99; pop 0 1`, DECISION],
  ['It can be chosen after 100', pool('yv'), `${WAVE}; wait 100; pop 0 1`, DECISION],
  [
    'It bursts with a group chosen through an older one',
    pool('gg'),
    `${WAVE}; pop 0 0`,
    { ...DECISION, needs: ['U3'] },
  ],
]);

const ENDINGS = casesOf('U8', { judged: ['status'] }, [
  ['An empty board wins', pool('rr'), 'pop 0 0'],
  ['With one bubble left the game goes on', PAIR, 'pop 0 0'],
  ['A full column alone does not lose', column(15), 'wait 10'],
  ['A wave may fill the bottom row', column(14), WAVE],
  ['A wave that meets a full column loses', column(15), WAVE],
  ['The last column loses too', column(15).replace(/^(.)(.*)$/gm, '$2$1'), WAVE],
]);

const POINTS = casesOf('U9', { ...DECISION, judged: ['score'] }, [
  ['A bubble is worth 36', PAIR, 'pop 0 0'],
  ['Three earn no bonus', pool('rrrb'), 'pop 1 0'],
  ['Four earn a bonus', pool('rrrb/.r'), 'pop 1 0'],
  ['Six earn more', pool('rrrrrrb'), 'pop 0 0', { needs: ['U3'] }],
  ['Points add up', TWO_PAIRS, 'pop 0 0; wait 100; pop 2 0'],
]);

export const CASES: readonly Case[] = [GROUPS, RISING, WAVES, NEW_BUBBLES, ENDINGS, POINTS].flat();
