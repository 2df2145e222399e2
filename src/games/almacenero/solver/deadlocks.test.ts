import { expect, test } from 'vitest';
import { scoutOn } from './testing.ts';

test.each([
  ['two boxes side by side against a wall', true, '#######\n# $$ .#\n#  @ .#\n#######'],
  ['two boxes apart against a wall', false, '########\n# $ $..#\n#  @   #\n########'],
  ['a square of boxes', true, '------\n-$$-..\n-$$-..\n@-----'],
  ['a square of delivered boxes', false, '------\n-**-$-\n-**-.-\n@-----'],
  ['a destination walled in by a delivered box', true, '#.###\n#*---\n##-$-\n##@--'],
])('frozen boxes: %s', (_, isLost, board) => {
  expect(scoutOn(board).isStuck()).toBe(isLost);
});

test('two boxes that can reach only one destination are unmatched', () => {
  const verdicts = ['-$-$-.\n------\n@--.--', '-$-$..\n------\n@-----'].map((board) => {
    const scout = scoutOn(board);
    return [scout.isStuck(), scout.isUnmatched()];
  });
  expect(verdicts).toEqual([
    [false, true],
    [false, false],
  ]);
});

test('S4: a doorway bears three boxes, and not four', () => {
  const doorway = (last: string, mode) => {
    const [box, goal] = last;
    const rows = ['----#----', '-$$-#-..-', '-@-------', `-$${box}-#-.${goal}-`, '----#----'];
    return scoutOn(rows.join('\n'), mode).isUnmatched();
  };
  expect(doorway('--', 'original')).toBe(false);
  expect(doorway('$.', 'original')).toBe(true);
  expect(doorway('$.', 'classic')).toBe(false);
});

test('a corral that cannot be opened is a deadlock, though no box is frozen yet', () => {
  const scout = scoutOn(`
    #########
    #  $   .#
    # $#   .#
    ##  @   #
    #########`);
  expect(scout.isStuck()).toBe(false);
  expect(scout.isFencedOut(scout.course.sources[0]!)).toBe(true);
});

test('only the fence of a PI-corral is worth pushing', () => {
  const scout = scoutOn(`
    ##########
    #.  $ @  #
    ##### $ .#
        #    #
        ######`);
  expect(scout.corrals.narrow(scout.position, scout.outlook.alive)).toBe(true);
  const { boxes, count } = scout.corrals;
  expect([...boxes.subarray(0, count)]).toEqual([scout.course.sources[0]]);
});

test('the lower bound gives each box a destination of its own', () => {
  // Both boxes are one push from the middle destination; one must go on to the far one.
  expect(scoutOn('--------\n-$.$--.-\n@-------').lowerBound()).toBe(1 + 3);
});
