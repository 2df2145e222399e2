import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startRun } from '../../engine/run/run.ts';
import { almacenero } from '../../games/almacenero/index.ts';
import { checks } from '../../games/almacenero/testing/checks.ts';
import { ROOM, walk } from '../../games/almacenero/testing/play.ts';
import { advise } from '../../games/almacenero/tools/hint.ts';
import { STILL } from '../../games/almacenero/tools/solver/testing.ts';
import { lines, startOn, withSecondVersion } from '../../games/testing.ts';
import { stageBoard } from '../../stage/testing.ts';
import { wearArt } from './art/floor.ts';
import { createBoard } from './board.ts';
import { cellsOf, narration } from './words/narrator.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Its second version's floor breaks after two passes. */
const brittle = withSecondVersion(almacenero, { passesToBreak: 2 });

/** All three boxes must pass the doorway. */
const DOORWAY = lines('----#----', '-$$-#-..-', '-@-------', '-$--#-.--', '----#----');

test.each([
  [1, '2', 'twice'],
  [2, '3', 'breaking'],
])('S4: under version %i, a second pass leaves cracks of stage %s', (rules, stage, name) => {
  const run = walk(startOn(brittle, ROOM, { rules }), 'RRurrdL');
  const stamps = stageBoard(createBoard, run).draw();
  expect(stamps).toContainEqual(['stamp', wearArt(stage, 2), 4, 2]);
  expect(cellsOf(run.look()).name(4, 2)).toContain(narration().tiles[name]);
});

test.each([
  [1, 4],
  [2, 5],
])('S4: under version %i, a box tapped back over two passes ends at x = %i', (rules, x) => {
  const corridor = lines('#########', '#-------#', '#-@$----#', '#######.#', '#########');
  const run = walk(startOn(brittle, corridor, { rules }), 'RRurrdLulldR');
  const { board } = stageBoard(createBoard, run);
  for (const column of [5, 4]) board.tap({ x: column + 0.5, y: 2.5, isTouch: true }, 'primary');
  vi.runAllTimers();
  expect(run.status).toBe('playing');
  expect(run.look().detail.boxes).toMatchObject([{ x, y: 2 }]);
});

test.each([
  [1, 'solvable'],
  [2, 'unsolvable'],
])('S4: under version %i, the hint finds three boxes and one doorway %s', (rules, verdict) => {
  const run = startOn(brittle, DOORWAY, { rules });
  const question = { type: 'hint', board: DOORWAY, moves: [] };
  expect(advise(run.look(), question, STILL, run.ruleset).verdict).toBe(verdict);
});

test('a 31st warehouse can be played, and be the daily challenge, in its own version alone', () => {
  const later = withSecondVersion(almacenero, checks.secondVersion);
  const added = startOn(almacenero, ROOM).observe().board;
  expect(startRun(later, { warehouse: 31 }).observe().board).toEqual(added);
  expect(() => startRun(later, { warehouse: 31, rules: 1 })).toThrow('warehouse');

  const days = Array.from({ length: 365 }, (_, day) =>
    new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
  );
  const lastIn = (rules) =>
    Math.max(...days.map((daily) => startRun(later, { daily, rules }).setup.warehouse));
  expect([lastIn(1), lastIn(2)]).toEqual([30, 31]);
});
