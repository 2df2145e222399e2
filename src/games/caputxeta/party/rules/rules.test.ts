import { expect, test } from 'vitest';
import { manhattan, tileAt } from '../../../../engine/board/grid.ts';
import { createDice, pick } from '../../../../engine/board/random.ts';
import { startRun } from '../../../../engine/run/run.ts';
import { thrownBy } from '../../../../engine/testing.ts';
import { botsPlayMatch, eventsOf, lines, play, startOn } from '../../../testing.ts';
import { party } from '../index.ts';

/** Five fruits out of her reach, so that no others are put in her way. */
const SHELF = '#11111';
const COUNTDOWN = 'wait 200';
const ROUND = 'wait 4700';

/** With this seed seat 0 is the first girl, and the others follow in the order of the dens. */
const on = (board: string, players = 2, options = {}) =>
  startOn(party, board, { players, seed: players - 1, ...options });
const girl = (run) => run.look().detail.girl;
const wolves = (run) => run.look().detail.wolves;
const scores = (run) => run.look().seats.map(({ score }) => score);
const wins = (run) => run.look().seats.map((seat) => seat.wins);

/** What each of so many rounds begins with, when nobody presses anything. */
function openings(run, rounds: number) {
  return Array.from({ length: rounds }, () => {
    const opening = run.observe();
    play(run, ROUND).act({ type: 'next' });
    return opening;
  });
}

test.each([2, 3, 4])(
  'P7: each of %i seats has each part once, and then the match is won',
  (players) => {
    const run = startRun(party, { players });
    const parts = openings(run, players).map(({ detail }) => [detail.girl, ...detail.wolves]);
    for (let part = 0; part < players; part++) {
      expect(new Set(parts.map((round) => round[part].seat)).size).toBe(players);
    }
    expect(run.status).toBe('won');
  },
);

test('P3: the seed decides who is the girl first', () => {
  const first = [0, 1, 2, 3].map((seed) => girl(startRun(party, { players: 4, seed })).seat);
  expect(new Set(first).size).toBe(4);
});

test.each([
  [2, [1, null]],
  [3, [1, 2]],
  [4, [1, 2, 3]],
])('P7: with %i seats the wolves are %j', (players, seats) => {
  expect(wolves(on('W.C.W', players)).map(({ seat }) => seat)).toEqual(seats);
});

test('P3: two wolves start in opposite corners, and too few dens are shared', () => {
  const homes = (run) => wolves(run).map(({ home }) => [home.x, home.y]);
  expect(homes(on(lines('W.W', '.C.', 'W.W'), 4))).toEqual([
    [0, 0],
    [2, 2],
    [2, 0],
  ]);
  expect(homes(on('W.C.W', 4))).toEqual([
    [0, 0],
    [4, 0],
    [0, 0],
  ]);
});

test('P7: she goes 5 tiles a second, and any wolf 4.5', () => {
  const run = on(lines('W.......', '########', 'C.......', '########', 'W.......'));
  play(run, `move right; @1 move right; ${COUNTDOWN}; wait 100`);
  expect([girl(run), ...wolves(run)].map(({ x }) => x)).toEqual([50_000, 45_000, 45_000]);
});

test('P7: a round lasts 45 s, and one that does not end the cycle gives no win', () => {
  const run = play(on(`C4#W${SHELF}`), `move right; ${COUNTDOWN}; wait 4499`);
  expect(run.status).toBe('playing');
  expect([play(run, 'wait 1').status, wins(run)]).toEqual(['cleared', [0, 0]]);
});

test('P7: fruit scores for the girl as in C4, and a wolf leaves it', () => {
  const run = play(on(`C1234#W4.${SHELF}`), `@1 move right; move right; ${COUNTDOWN}; wait 100`);
  expect([scores(run), girl(run).gathered]).toEqual([[250, 0], 250]);
  expect(run.look().detail.fruits).toContainEqual({ kind: 'melon', at: { x: 7, y: 0 } });
});

test('P7: five fruits are out, none put within 5 tiles of her, and none an apple', async () => {
  const run = startRun(party, { players: 4 });
  const distances: number[] = [];
  const kinds = new Set();
  let gatheredAt;
  run.listen((event) => {
    if (event.type === 'ate') gatheredAt = event.at;
    if (event.type !== 'fruit-came') return;
    const { detail } = run.look();
    const [hers, its] = [gatheredAt, event.at].map(({ x, y }) => tileAt(detail, x, y));
    distances.push(manhattan(detail, hers, its));
    kinds.add(event.kind);
    expect(detail.fruits).toHaveLength(5);
  });
  await botsPlayMatch(run, Array(4).fill('casual'));
  expect(Math.min(...distances)).toBe(5);
  expect(kinds).toEqual(new Set(['cherry', 'pear', 'grapes', 'melon']));
});

test('P7: a catch gives the wolf 200 and sends both home, where they stand', () => {
  const run = on(`W...C#W${SHELF}`);
  const events = eventsOf(run);
  play(run, `move left; @1 move right; ${COUNTDOWN}; wait 100`);
  expect(events).toEqual([{ type: 'caught', wolves: [0], points: 200, at: { x: 2, y: 0 } }]);
  expect(scores(run)).toEqual([0, 200]);
  expect([girl(run), wolves(run)[0]]).toMatchObject([
    { x: 40_000, moving: false },
    { x: 0, moving: false },
  ]);
});

test('P7: after a catch she is safe for 2 s', () => {
  // 0.4 of a tile takes the wolf 9 ticks. Then he waits on her.
  const run = play(on(`WC#W${SHELF}`), `@1 move right; ${COUNTDOWN}; wait 9; @1 move right`);
  expect(scores(play(run, 'wait 199'))).toEqual([0, 200]);
  expect(scores(play(run, 'wait 1'))).toEqual([0, 400]);
});

test('P3: two wolves that catch her together both score, and both go back', () => {
  const run = play(on(`W..C..W${SHELF}`, 3), `@1 move right; @2 move left; ${COUNTDOWN}; wait 99`);
  expect(scores(run)).toEqual([0, 200, 200]);
  expect(wolves(run).map(({ x }) => x)).toEqual([0, 60_000]);
});

test("P7: the game's own wolf hunts her, and its catch scores for nobody", () => {
  const run = play(on(`W#C..W${SHELF}`), `${COUNTDOWN}; wait 54`);
  expect([girl(run).safeFor, scores(run)]).toEqual([200, [0, 0]]);
});

test('P7: the most points take the win, whether from fruit or from catches', () => {
  const run = on(`W.C4#W${SHELF}`);
  play(run, `move right; ${ROUND}; next; move right; ${ROUND}`);
  expect(run.look()).toMatchObject({ status: 'won', winner: 0 });
  expect([scores(run), wins(run)]).toEqual([
    [300, 0],
    [1, 0],
  ]);
});

test('P7: a tie shares the win, and the match then has no one winner', () => {
  const run = play(on(`C4#W${SHELF}`, 3), `move right; ${ROUND}; next; ${ROUND}; next`);
  play(run, `@1 move right; ${ROUND}`);
  expect([run.status, wins(run), run.look().winner]).toEqual(['won', [1, 1, 0], undefined]);
});

test('P7: a new cycle begins with no points', () => {
  const run = play(on(`C4#W${SHELF}`, 2, { wins: 2 }), `move right; ${ROUND}; next; ${ROUND}`);
  expect([run.status, scores(run), wins(run)]).toEqual(['cleared', [100, 0], [1, 0]]);
  expect(scores(play(run, 'next'))).toEqual([0, 0]);
});

test('P7: a cycle keeps its arena and its fruit, and the next has the next arena', () => {
  const seen = openings(startRun(party, { players: 3, wins: 2, level: 6 }), 6);
  expect(seen.map(({ detail }) => detail.arena)).toEqual([6, 6, 6, 1, 1, 1]);
  const boards = seen.map(({ board }) => board.join());
  expect(boards.map((board) => boards.indexOf(board))).toEqual([0, 0, 0, 3, 3, 3]);
});

test('P3: two girls who press alike have the very same turn', () => {
  const run = startRun(party, { seed: 8 });
  const turns = [0, 1].map(() => {
    const events = eventsOf(run);
    const { seat } = girl(run);
    const dice = createDice(1);
    while (run.status === 'playing') {
      run.act(pick(dice, run.legalActions(seat)));
      run.advance(35);
    }
    const turn = events.map((event) => ({ ...event, seat: 0 }));
    run.act({ type: 'next' });
    return turn;
  });
  expect(new Set(turns[0].map(({ type }) => type))).toEqual(
    new Set(['ate', 'fruit-came', 'caught']),
  );
  expect(turns[1]).toEqual(turns[0]);
});

test("P7: a custom board is every round's arena", () => {
  const board = `C.#W${SHELF}`;
  const seen = openings(on(board, 2, { wins: 2 }), 4);
  expect(seen.map((opening) => opening.board)).toEqual(Array(4).fill([board]));
});

test.each([
  ['C..', 'board-missing-symbol', 'W'],
  ['W..', 'board-missing-symbol', 'C'],
  ['WCC', 'board-repeated-symbol', 'C'],
  ['WCa', 'board-unknown-symbol', 'a'],
])('the arena %s is refused with %s', (board, code, subject) => {
  expect(thrownBy(() => on(board))).toMatchObject({ code, facts: { subject } });
});

test('the test control sets the seconds that are left', () => {
  const run = play(startRun(party), `control seconds 3; ${ROUND}`);
  expect([run.status, run.tick]).toEqual(['cleared', 500]);
});
