import { expect, test } from 'vitest';
import { contextOn } from '../testing.ts';

test.each([
  ['two boxes side by side against a wall', true, '#######\n# $$ .#\n#  @ .#\n#######'],
  ['two boxes apart against a wall', false, '########\n# $ $..#\n#  @   #\n########'],
  ['a square of boxes', true, '------\n-$$-..\n-$$-..\n@-----'],
  ['a square of delivered boxes', false, '------\n-**-$-\n-**-.-\n@-----'],
  ['a destination walled in by a delivered box', true, '#.###\n#*---\n##-$-\n##@--'],
])('frozen boxes: %s', (_, isLost, board) => {
  expect(contextOn(board).hasFreezeDeadlock()).toBe(isLost);
});

test('two boxes that can reach only one destination are unmatched', () => {
  const verdicts = ['-$-$-.\n------\n@--.--', '-$-$..\n------\n@-----'].map((board) => {
    const context = contextOn(board);
    return [context.hasFreezeDeadlock(), context.hasMatchingDeadlock()];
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
    return contextOn(rows.join('\n'), mode).hasMatchingDeadlock();
  };
  expect(doorway('--', 'original')).toBe(false);
  expect(doorway('$.', 'original')).toBe(true);
  expect(doorway('$.', 'classic')).toBe(false);
});

test('a corral that cannot be opened is a deadlock, though no box is frozen yet', () => {
  const context = contextOn(`
    #########
    #  $   .#
    # $#   .#
    ##  @   #
    #########`);
  expect(context.hasFreezeDeadlock()).toBe(false);
  expect(context.hasCorralDeadlock(context.direction.sources[0]!)).toBe(true);
});

test('only the fence of a PI-corral is worth pushing', () => {
  const context = contextOn(`
    ##########
    #.  $ @  #
    ##### $ .#
        #    #
        ######`);
  expect(context.corrals.narrow(context.position, context.reachability.alive)).toBe(true);
  const { boxes, count } = context.corrals;
  expect([...boxes.subarray(0, count)]).toEqual([context.direction.sources[0]]);
});

test('the lower bound gives each box a destination of its own', () => {
  // Both boxes are one push from the middle destination; one must go on to the far one.
  expect(contextOn('--------\n-$.$--.-\n@-------').lowerBound()).toBe(1 + 3);
});
