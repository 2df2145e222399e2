import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, type Point } from '../../../engine/board/grid.ts';
import { LAWS } from '../rules/laws.ts';
import { runOn, walk } from '../testing/play.ts';
import { findHopeless } from './hopeless.ts';
import { puzzleOf } from './puzzle.ts';
import { pushTargets, pushTo, walkTo } from './routes.ts';

type Run = ReturnType<typeof runOn>;
const keyOf = ({ x, y }: Point) => `${x},${y}`;

describe('walkTo', () => {
  const { detail } = runOn(`
    #######
    #@$ # #
    # * ###
    #    .#
    #######`).look();

  test('goes round boxes by the fewest steps', () => {
    expect(walkTo(puzzleOf(detail, LAWS), { x: 3, y: 1 })).toEqual([
      'down',
      'down',
      'right',
      'right',
      'up',
      'up',
    ]);
    expect(walkTo(puzzleOf(detail, LAWS), { x: 1, y: 1 })).toEqual([]);
  });

  test.each([
    [2, 1],
    [0, 0],
    [5, 1],
    [-1, 9],
  ])('finds no way to %i, %i', (x, y) => {
    expect(walkTo(puzzleOf(detail, LAWS), { x, y })).toBeUndefined();
  });
});

describe('pushTo', () => {
  test('takes one turn where a staircase would be as many pushes', () => {
    const { detail } = runOn('@------\n-$\n-\n-\n----.\n-').look();
    expect(pushTo(puzzleOf(detail, LAWS), { x: 1, y: 1 }, { x: 4, y: 4 })).toHaveLength(
      1 + 3 + 2 + 3,
    );
  });

  test('a box stays where it is, and no box goes nowhere', () => {
    const { detail } = runOn('#@$ .#').look();
    expect(pushTo(puzzleOf(detail, LAWS), { x: 2, y: 0 }, { x: 2, y: 0 })).toEqual([]);
    expect(pushTo(puzzleOf(detail, LAWS), { x: 3, y: 0 }, { x: 4, y: 0 })).toBeUndefined();
  });

  test('S4: a box goes back over its own track only while the floor will hold', () => {
    // To go left, the box must first go right along the corridor, be walked round, and come back.
    const run = runOn(`
      ###########
      ######    #
      #. @$     #
      ######    #
      ###########`);
    const home = { x: 1, y: 2 };
    const [start, mouth] = [4, 7].map((x) => ({ x, y: 2 }));
    expect(pushTo(puzzleOf(run.look().detail, LAWS), start!, home)?.at(-1)).toBe('left');
    const worn = (passes: string) => {
      const { detail } = run.look();
      const tile = 2 * detail.width + 5;
      return { ...detail, wear: detail.wear.slice(0, tile) + passes + detail.wear.slice(tile + 1) };
    };
    expect(pushTo(puzzleOf(worn('1'), LAWS), start!, home)).toBeDefined();
    expect(pushTo(puzzleOf(worn('2'), LAWS), start!, home)).toBeUndefined();
    expect(pushTo(puzzleOf(worn('2'), LAWS), start!, mouth!)).toEqual(['right', 'right', 'right']);
  });

  test('crosses a board of 100 by 100', () => {
    const run = runOn(`@${'-'.repeat(99)}\n-$${'\n-'.repeat(97)}\n${'-'.repeat(99)}.`);
    const { detail } = run.look();
    expect(pushTargets(puzzleOf(detail, LAWS), { x: 1, y: 1 })).toHaveLength(100 * 100 - 1 - 3);
    for (const dir of pushTo(puzzleOf(detail, LAWS), { x: 1, y: 1 }, { x: 99, y: 99 })!)
      run.act({ type: 'move', dir });
    expect(run.look()).toMatchObject({ status: 'won', stats: { pushes: 196 } });
  });
});

describe('findHopeless', () => {
  test.each([
    ['along a wall with no destination', '#######\n#  $  #\n#@$ ..#\n#     #\n#######', [0], [0]],
    ['side by side against a wall', '#######\n#.$$ .#\n#@    #\n#######', [0, 1], [0, 1]],
    ['behind a pothole', '#@$x.#', [0], []],
    ['behind a delivered box', '#######\n#@$ *.#\n### ###\n#######', [0], []],
    ['where the porter cannot get behind it', '#######\n#.@$  #\n#######', [0], [0]],
  ])('a box %s', (_, board, original, classic) => {
    expect(findHopeless(puzzleOf(runOn(board).look().detail, LAWS))).toEqual(original);
    expect(findHopeless(puzzleOf(runOn(board, { mode: 'classic' }).look().detail, LAWS))).toEqual(
      classic,
    );
  });
});

/** Every position that play can reach from this one, losses and wear aside, by the engine itself. */
function explore(start: Run, isAllowed: (run: Run) => boolean) {
  const positionOf = (run: Run) => {
    const { porter, boxes } = run.look().detail;
    return [porter, ...boxes].map(keyOf).join(' ');
  };
  const runs = new Map([[positionOf(start), start]]);
  for (const run of runs.values()) {
    for (const dir of DIRECTIONS) {
      const next = run.clone();
      if (!next.act({ type: 'move', dir }) || next.status === 'lost' || !isAllowed(next)) continue;
      if (!runs.has(positionOf(next))) runs.set(positionOf(next), next);
    }
  }
  return [...runs.values()].map((run) => run.look().detail);
}

const smallRuns = fc
  .tuple(
    fc.shuffledSubarray('@$$..###x           '.split(''), { minLength: 20 }),
    fc.constantFrom('original', 'classic'),
  )
  .map(([tiles, mode]) =>
    runOn(tiles.join('').replaceAll(' ', '-').replaceAll(/.{5}/g, '$&\n'), { mode }),
  );

test('on random boards, the push targets are those that play reaches, and each route is safe', () => {
  let routes = 0;
  const property = fc.property(smallRuns, (run) => {
    const { detail } = run.look();
    const [box, other] = detail.boxes as [Point, Point];
    const reached = explore(run, (next) => keyOf(next.look().detail.boxes[1]!) === keyOf(other));
    const tiles = new Set(reached.map(({ boxes }) => keyOf(boxes[0]!)));
    tiles.delete(keyOf(box));
    const targets = pushTargets(puzzleOf(detail, LAWS), box);
    expect(new Set(targets.map(keyOf))).toEqual(tiles);
    for (const target of targets) {
      const lurd = pushTo(puzzleOf(detail, LAWS), box, target)!
        .map((dir) => dir[0])
        .join('');
      const after = walk(run.clone(), lurd).look();
      expect(after.status).not.toBe('lost');
      expect(after.detail.boxes).toMatchObject([target, other]);
      routes++;
    }
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
  expect(routes).toBeGreaterThan(300);
});

test('on random boards, no play ever delivers a box that was called hopeless', () => {
  let spared = 0;
  const property = fc.property(smallRuns, (run) => {
    const hopeless = findHopeless(puzzleOf(run.look().detail, LAWS));
    const positions = explore(run, () => true);
    for (const box of hopeless)
      expect(positions.some(({ boxes }) => boxes[box]!.delivered)).toBe(false);
    spared += 2 - hopeless.length;
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
  expect(spared).toBeGreaterThan(50);
});

test('S4: on a worn floor, no route loses', () => {
  let worn = 0;
  const pushes = fc.array(fc.nat(), { minLength: 12, maxLength: 12 });
  const property = fc.property(pushes, (choices) => {
    const run = runOn('#########\n#       #\n# @$    #\n#   #  .#\n#########');
    for (const choice of choices) {
      const { detail } = run.look();
      const box = detail.boxes[0]!;
      const targets = pushTargets(puzzleOf(detail, LAWS), box).filter(({ y }) => y === 2);
      if (targets.length === 0) break;
      const moves = pushTo(puzzleOf(detail, LAWS), box, targets[choice % targets.length]!)!;
      expect(walk(run, moves.map((dir) => dir[0]).join('')).status).toBe('playing');
    }
    if (run.look().detail.wear.includes('x')) worn++;
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
  expect(worn).toBeGreaterThan(20);
});
