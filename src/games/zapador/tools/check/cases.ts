import { alike, casesOf, DECISION, padded, type Sketch } from '../../../../engine/check/cases.ts';
import type { Case } from '../../../../engine/check/checker.ts';

const lawn = (rows: string): string => padded(rows, 5);

/** The tile at 2 2 has this many mines around it, those at its sides first. */
function ringOf(count: number): string {
  const ring = ['.....', '.516.', '.2.3.', '.748.'].join('/');
  return lawn(ring.replace(/\d/g, (place) => (Number(place) <= count ? '*' : '.')));
}

const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8].map((count): Sketch => [
  `A number counts the mines around it: ${count}`,
  ringOf(count),
  'open 2 2',
]);

const NUMBERS = casesOf('Z3', { judged: ['board'] }, [
  ...COUNTS,
  ['A mine on a diagonal counts', lawn('*..../...../....*'), 'open 1 1'],
  ['X is the column, and Y the row', lawn('..*.*'), 'open 3 0'],
  ['The upper left tile sees no other edge', lawn('.*..*/....*/...../...../**..*'), 'open 0 0'],
  ['The lower right tile sees no other edge', lawn('*..**/...../...../*..../*..*.'), 'open 4 4'],
  ['The right edge does not see the left one', lawn('*..../*..*./*..../*....'), 'open 4 1'],
  ['The left edge does not see the right one', lawn('....*/.*..*/....*'), 'open 0 1'],
  ['A number opened twice is the same', ringOf(1), 'open 2 2; open 2 2'],
]);

// The mines of these stand in straight lines, so a wrong count still leaves the same tiles empty.
const LEFT_PART = lawn('...*./...*./...*./...*./...*.');
const POCKET = lawn('..*../..*../***..');
const PEN = padded('*******/*.....*/*.....*/*.....*/*.....*/*.....*/*******', 9);
const MARKS_ACROSS = 'mark 0 2; mark 1 2; mark 2 2';

const OPENINGS = casesOf('Z4', { judged: ['board'], blur: alike(/[1-8]/g, '1') }, [
  ['An empty tile opens its neighbours, and so on, up to the numbers', LEFT_PART, 'open 0 0'],
  ['An opening spreads up and to the left too', LEFT_PART, 'open 1 4'],
  ['An opening does not take the diagonals', POCKET, 'open 0 0'],
  ['An opening leaves the corners of a square covered', PEN, 'open 3 3'],
  ['An opening takes a doubtful number', LEFT_PART, 'doubt 2 2; open 0 0'],
  ['An opening goes on through doubtful tiles', LEFT_PART, 'doubt 0 2; doubt 1 2; open 0 0'],
  ['An opening leaves a marked tile', LEFT_PART, 'mark 2 2; open 0 0', { needs: ['Z5'] }],
  [
    'An opening does not cross marked tiles',
    LEFT_PART,
    `${MARKS_ACROSS}; open 0 0`,
    { needs: ['Z5'] },
  ],
]);

const ROW = lawn('.*.*./...../...../...../..*..');

const SIGNS = casesOf('Z5', { judged: ['board'], blur: alike(/[1-8]/g, '1') }, [
  ['A mine can be marked', ROW, 'mark 1 0'],
  ['A safe tile can be marked', ROW, 'mark 2 0'],
  ['A second mark takes the first off', ROW, 'mark 1 0; mark 1 0'],
  ['A tile can be made doubtful', ROW, 'doubt 1 0'],
  ['A second doubt takes the first off', ROW, 'doubt 1 0; doubt 1 0'],
  ['A marked tile does not open', ROW, 'mark 2 0; open 2 0'],
  ['A marked mine does not burst', ROW, 'mark 1 0; open 1 0', { judged: ['board', 'status'] }],
  ['A tile opens once its mark is off', ROW, 'mark 2 0; mark 2 0; open 2 0'],
  ['A doubtful tile opens', ROW, 'doubt 2 0; open 2 0'],
  ['An open tile takes no sign', ROW, 'open 0 0; open 2 0; mark 0 0; doubt 2 0'],
  [
    'A doubtful mine bursts',
    ROW,
    'open 0 0; doubt 1 0; open 1 0',
    { judged: ['status'], needs: ['Z6'] },
  ],
  ['Either sign replaces the other', ROW, 'mark 0 0; doubt 0 0; doubt 1 0; mark 1 0', DECISION],
  ['There may be more marks than mines', ROW, `${MARKS_ACROSS}; mark 3 2`, DECISION],
]);

/** Each safe tile has a mine at its side, so none opens another. */
const CROWDED = lawn('.***./*****/*****/*****/**.**');
const SWEEP = 'open 0 0; open 4 0; open 2 4';

const ENDINGS = casesOf('Z6', { judged: ['status'] }, [
  ['Opening a mine loses', ROW, 'open 0 0; open 1 0'],
  ['With one safe tile covered the game goes on', CROWDED, 'open 0 0; open 4 0'],
  ['A tile opened twice counts once', CROWDED, 'open 0 0; open 4 0; open 4 0'],
  ['Opening every safe tile wins, without marks', CROWDED, SWEEP],
  ['Marked mines do not hinder a win', CROWDED, `mark 1 0; doubt 2 0; ${SWEEP}`],
  ['Marking every mine does not win', ROW, 'open 0 0; mark 1 0; mark 3 0; mark 2 4'],
  ['One opening can win', lawn('*****'), 'open 2 4', { needs: ['Z3', 'Z4'] }],
]);

const CHORDS = casesOf('Z8', { ...DECISION, blur: alike(/[1-8]/g, '1') }, [
  ['A chord with too few marks opens nothing', ROW, 'open 0 0; chord 0 0'],
  ['A chord with too many marks opens nothing', ROW, 'open 0 0; mark 1 0; mark 0 1; chord 0 0'],
  [
    'A chord with a wrong mark loses',
    ROW,
    'open 0 0; mark 0 1; chord 0 0',
    { needs: ['Z3', 'Z6'] },
  ],
  [
    'A chord opens the other neighbours, doubtful ones too',
    ROW,
    'open 0 0; mark 1 0; doubt 1 1; chord 0 0',
    { needs: ['Z3', 'Z5'] },
  ],
]);

const POINTS = casesOf('Z9', { ...DECISION, judged: ['score'] }, [
  ['A loss gives nothing', ROW, 'open 0 0; open 1 0'],
  ['A win gives points for the share of mines', CROWDED, SWEEP],
  ['Time counts from the first open', CROWDED, 'wait 300; open 0 0; wait 500; open 4 0; open 2 4'],
]);

export const CASES: readonly Case[] = [NUMBERS, OPENINGS, SIGNS, ENDINGS, CHORDS, POINTS].flat();
