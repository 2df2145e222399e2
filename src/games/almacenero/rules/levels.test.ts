import { describe, expect, test } from 'vitest';
import { tilesWith } from '../../../engine/board/drawing.ts';
import { sides } from '../../../engine/board/grid.ts';
import { startRun } from '../../../engine/run/run.ts';
import { rows } from '../../testing.ts';
import { almacenero } from '../index.ts';
import { walk } from '../testing/play.ts';
import { COLLECTION_SOLUTIONS, LEVEL_SOLUTIONS, SHORTCUTS } from '../testing/solutions.ts';
import { parseLurd, replayMoves } from '../tools/files/lurd.ts';
import { check } from '../tools/inspector.ts';
import { notation } from './board.ts';
import { COLLECTION } from './collection.ts';
import { LAWS } from './laws.ts';
import { LEVELS } from './levels.ts';

const boxesOf = (text: string) => tilesWith(notation.parse(text), '$*').length;
const pushesOf = (lurd: string) => lurd.replaceAll(/[a-z]/g, '').length;

const OURS = [
  ...LEVELS.map((text, i) => ({ text, options: { level: i + 1 }, lurd: LEVEL_SOLUTIONS[i]! })),
  ...COLLECTION.map((text, i) => ({
    text,
    options: { warehouse: i + 1 },
    lurd: COLLECTION_SOLUTIONS[i]!,
  })),
];

describe.each(OURS)('$options', ({ text, options, lurd }) => {
  const drawing = notation.parse(text);

  test('S1: it is wider than high, and a box starts beside at most one wall', () => {
    expect(drawing.width).toBeGreaterThan(drawing.height);
    for (const box of tilesWith(drawing, '$*')) {
      const walls = sides(drawing, box).filter((tile) => drawing.symbols[tile] === '#');
      expect(walls.length).toBeLessThanOrEqual(1);
    }
    expect(check(drawing, LAWS)).toEqual([]);
  });

  test('its recorded solution clears it', () => {
    const { status, stats } = walk(startRun(almacenero, options), lurd).look();
    expect(status).toBe('level' in options && options.level < 5 ? 'cleared' : 'won');
    expect(stats.pushes).toBe(pushesOf(lurd));
  });
});

test('S1: five warehouses, of 2 to 6 boxes, each with a longer solution than the last', () => {
  expect(LEVELS.map(boxesOf)).toEqual([2, 3, 4, 5, 6]);
  const steps = LEVEL_SOLUTIONS.map((lurd) => lurd.length);
  expect(steps.slice(1).filter((count, i) => count <= steps[i]!)).toEqual([]);
});

test('S3: in the first level, pushing straight on seals a box in the doorway, and all is well', () => {
  const run = walk(startRun(almacenero), 'RRR');
  expect(run.act({ type: 'move', dir: 'right' })).toBe(false);
  expect(run.observe().board[4]).toBe('#    @*  .  #');
  expect(walk(run, 'llluuRRRRRRurDD').status).toBe('cleared');
});

test.each([3, 4, 5])(
  'S4: in level %i, a shorter way that ignores wear breaks the floor',
  (level) => {
    const shortcut = SHORTCUTS[level]!;
    const moves = parseLurd(shortcut);
    expect(replayMoves(rows(LEVELS[level - 1]!), moves).result).toBe('won');
    expect(pushesOf(shortcut)).toBeLessThan(pushesOf(LEVEL_SOLUTIONS[level - 1]!));
    expect(LEVELS[level - 1]).not.toContain('x');
    const run = startRun(almacenero, { level });
    for (const dir of moves)
      expect(run.act({ type: 'move', dir }) || run.status === 'lost').toBe(true);
    expect(run.look()).toMatchObject({ status: 'lost', cause: 'pothole' });
  },
);

test('the collection has 30 different warehouses, and each ten are longer than the ten before', () => {
  const walls = [...COLLECTION, ...LEVELS].map((text) => text.replaceAll(/[^#\n]/g, ' '));
  expect([COLLECTION.length, new Set(walls).size]).toEqual([30, 35]);
  const [easy, middling, hard] = [0, 10, 20].map((first) =>
    pushesOf(COLLECTION_SOLUTIONS.slice(first, first + 10).join('')),
  );
  expect(easy).toBeLessThan(middling!);
  expect(middling).toBeLessThan(hard!);
});
