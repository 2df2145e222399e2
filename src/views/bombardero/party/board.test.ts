import { expect, test } from 'vitest';
import { party } from '../../../games/bombardero/party/index.ts';
import { lines, play, startOn } from '../../../games/testing.ts';
import { stageBoard } from '../../../stage/testing.ts';
import { seatMinerArt } from './art/miners.ts';
import { seatBombArt } from './art/things.ts';
import { createBoard } from './board.ts';
import { words } from './words.ts';

const LANE = lines('..1..2...', '3XXXXXXX4');
const after = (script) => play(startOn(party, LANE, { seed: 1 }), `wait 300; ${script}`);
const placesOf = (run, art) =>
  stageBoard(createBoard, run)
    .draw()
    .filter(([call, stamped]) => call === 'stamp' && stamped === art)
    .map(([, , x, y]) => [x, y]);

test("a bomb is drawn as its owner's", () => {
  expect(placesOf(after('@1 bomb; wait 1'), seatBombArt(1, 12, false))).toEqual([[4, 0]]);
});

test('a board that heard no event shows a fall, and the bomb that caused it', () => {
  const run = after('bomb; move left; wait 251');
  expect(placesOf(run, seatMinerArt(1, 'down', 0, 'sooty'))).toEqual([[5, 0]]);
  expect(placesOf(run, seatBombArt(0, 1, false))).toEqual([[3, 0]]);
});

test('two miners on one tile are drawn half a tile apart, or more', () => {
  const run = after('move right; wait 75; stop; wait 1');
  const [[left]] = placesOf(run, seatMinerArt(0, 'right', 0, 'keen'));
  const [[right]] = placesOf(run, seatMinerArt(1, 'left', 0, 'keen'));
  expect(right - left).toBeGreaterThanOrEqual(0.5);
});

test('every arena has a name', () => {
  expect(words().arenas).toHaveLength(party.rulesets.party[0].laws.arenas.length);
});
