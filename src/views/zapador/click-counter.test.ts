import { describe, expect, test } from 'vitest';
import { startRun } from '../../engine/run/run.ts';
import { play, startOn } from '../../games/testing.ts';
import { zapador } from '../../games/zapador/index.ts';
import { efficiencyOf, totalOf } from '../../games/zapador/tools/clicks.ts';
import { formatRawvf } from '../../games/zapador/tools/rawvf-writer.ts';
import { bbbvSolved } from '../../games/zapador/tools/solved.ts';
import { device } from '../../stage/preferences.ts';
import { stageBoard } from '../../stage/testing.ts';
import { createBoard } from './board.ts';
import { clicksIn } from './click-counter.ts';

// The worked cases follow ms_toollib's definitions, which docs/mines.md gives. Its version 1.5.16
// gives the same figures for their mouse events.

/**
 * Two openings and the lone number at the bottom right: a 3BV of 3.
 *
 *     * 1 0 0 0
 *     1 1 1 1 1
 *     0 0 1 * 1
 */
const LAWN = '*....\n.....\n...*.';
const BUTTONS = { left: 'primary', right: 'secondary', middle: 'tertiary', both: 'tertiary' };

function seat(
  run = startOn(zapador, LAWN, { mode: 'classic' }),
  stored?: unknown,
  hasGhost = false,
) {
  let notes = stored;
  const { board } = stageBoard(createBoard, run, {
    hasGhost,
    keep() {},
    notes: () => notes,
    note: (next) => (notes = JSON.parse(JSON.stringify(next ?? null))),
  });
  /** Each click takes a quarter of a second. `both` is the left button joining the right. */
  function click(script: string) {
    for (const step of script.split('; ')) {
      const [button, x, y] = step.split(' ');
      run.advance(25);
      const at = { x: Number(x), y: Number(y), isTouch: false, followsRight: button === 'both' };
      board.tap!(at, BUTTONS[button]);
    }
    return clicksIn(notes)!;
  }
  return { run, board, click, clicks: () => clicksIn(notes) };
}

const ONE_OF_EACH = 'left 4 0; middle 1 0; right 0 0; left 0 0; right 3 0; left 1 1; left 4 2';

describe('worked cases in classic', () => {
  test('25 clicks on a 3BV of 13 are 52 %, though only 15 did something', () => {
    const { run, click } = seat(startOn(zapador, `${'.*'.repeat(12)}.`, { mode: 'classic' }));
    click('left 0 0; right 1 0; right 3 0');
    for (let times = 0; times < 5; times++) click('left 1 0; right 0 0');
    for (let x = 2; x < 24; x += 2) click(`left ${x} 0`);
    const clicks = click('left 24 0');
    expect(run.look()).toMatchObject({
      status: 'won',
      stats: { bbbv: 13 },
      detail: { clicks: 15 },
    });
    expect(totalOf(clicks)).toBe(25);
    expect(efficiencyOf(bbbvSolved(run.look().detail), clicks)).toBe(0.52);
  });

  test('each kind is counted apart, and a plain click on a number is a chord', () => {
    const { run, click } = seat();
    const clicks = click(ONE_OF_EACH);
    expect(clicks.effective).toEqual({ left: 2, right: 1, chord: 1 });
    expect(clicks.wasted).toEqual({ left: 1, right: 1, chord: 1 });
    expect(efficiencyOf(bbbvSolved(run.look().detail), clicks)).toBe(3 / 7);
    expect(run.record().map(({ action }) => action.type)).toEqual([
      'open',
      'mark',
      'chord',
      'open',
    ]);
  });

  test.each([
    ['an idle right button is half of the chord', 'right 0 0; right 1 1; both 1 1', 3],
    ['a right button that planted a pennant counts too', 'right 0 0; both 1 1', 3],
    ['a right button that is held is taken back once', 'right 1 1; both 1 1; both 1 1', 3],
  ])('%s', (_, script, total) => {
    expect(totalOf(seat().click(`left 4 0; ${script}`))).toBe(total);
  });

  test.each([
    ['middle 2 2; left 4 0', 1],
    ['right 0 0; right 0 0; right 0 0; left 4 0', 1],
    ['right 0 0; left 4 0', 2],
  ])('before the start only pennants that stay count: %s', (script, total) => {
    expect(totalOf(seat().click(script))).toBe(total);
  });

  test('a loss counts its last click, and no opening that a pennant holds back', () => {
    const { run, click } = seat();
    const clicks = click('left 0 2; right 4 0; left 2 0; left 0 0');
    expect(efficiencyOf(bbbvSolved(run.look().detail), clicks)).toBe(1 / 4);
  });
});

test('fingers, keys and a gamepad are counted like the mouse', () => {
  const { board, click, clicks } = seat();
  click('left 2 0');
  board.longPress!({ x: 0, y: 0, isTouch: true });
  board.tap!({ x: 0, y: 0, isTouch: true }, 'primary');
  board.press!('primary');
  device.value = 'gamepad';
  board.press!('down');
  board.press!('secondary');
  device.value = 'keyboard';
  expect(clicks()).toMatchObject({
    effective: { left: 1, right: 2, chord: 0 },
    wasted: { left: 1, right: 0, chord: 1 },
    inputs: { mouse: 1, touch: 2, keyboard: 1, gamepad: 1 },
  });
});

test('a count goes on in a later visit, unless moves were made without it', () => {
  const first = seat();
  const stored = first.click('left 4 0; right 4 0');
  expect(totalOf(seat(first.run.clone(), stored).click('left 0 2'))).toBe(3);
  expect(seat(first.run.clone()).click('left 0 2')).toBeUndefined();
  expect(seat(first.run.clone(), { version: 1, moves: 1 }).click('left 0 2')).toBeUndefined();
  expect(seat(play(first.run, 'mark 0 0'), stored).click('left 0 2')).toBeUndefined();
});

test('the tile that a daily challenge or a ghost opens is a left click', () => {
  const daily = seat(startRun(zapador, { daily: '2026-03-01' }));
  expect(totalOf(daily.click('right 0 0'))).toBe(2);
  const race = seat(play(seat().run, 'open 4 0'), undefined, true);
  expect(race.click('right 0 0').effective).toEqual({ left: 1, right: 1, chord: 0 });
});

test('a RAWVF video has every click in order, timed from the first open', () => {
  const { run, click } = seat();
  const lines = formatRawvf(run, click(`middle 0 0; ${ONE_OF_EACH}`)).split('\n');
  expect(lines.slice(2, 18).join('|')).toBe(
    'Level: Custom|Width: 5|Height: 3|Mines: 2|Marks: Off|Time: 1.500|BBBV: 3|Status: won|' +
      'Mode: UPK|Board:|*0000|00000|000*0|Events:|0.000 lc 5 1 (72 8)|0.000 lr 5 1 (72 8)',
  );
  expect(lines.slice(18).filter((line) => / .r /.test(line))).toEqual([
    '0.250 mr 2 1 (24 8)',
    '0.500 rr 1 1 (8 8)',
    '0.750 lr 1 1 (8 8)',
    '1.000 rr 4 1 (56 8)',
    '1.250 mr 2 2 (24 24)',
    '1.500 lr 5 3 (72 40)',
  ]);
});

test('in RAWVF a sign that a key put at once takes the clicks that lead to it', () => {
  const run = play(seat().run, 'open 4 0; doubt 0 1; mark 0 1; doubt 0 1; doubt 0 1; open 0 0');
  const text = formatRawvf(run);
  expect(text).toContain('Marks: On');
  expect(text.match(/ rc /g)).toHaveLength(2 + 2 + 1 + 1);
});
