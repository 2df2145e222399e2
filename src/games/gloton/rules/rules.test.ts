import { expect, test } from 'vitest';
import type { Options } from '../../../engine/contract/game.ts';
import { startRun, type Run } from '../../../engine/run/run.ts';
import { eventsOf, play, rows, startOn } from '../../testing.ts';
import { gloton } from '../index.ts';
import type { Gloton } from './types.ts';

const on = (board: string, options?: Options<Gloton>) => startOn(gloton, board, options);
const eater = (run: Run<Gloton>) => run.look().detail.eater;
const ghosts = (run: Run<Gloton>) => run.look().detail.ghosts;
const phases = (run: Run<Gloton>) => ghosts(run).map((ghost) => ghost.phase);

/** He eats the special food at tick 9, and nothing can reach him. */
const APART = `
  Po#.#######
  ###########
  ___________
  #####=#####
  ###LLLLL###`;

test('G1: the trance lasts 8 s in the first maze and 5 s in the second', () => {
  for (const [level, trance] of [
    [1, 800],
    [2, 500],
  ] as const) {
    const run = play(on(APART, { level }), 'move right; wait 9');
    expect(run.look().stats.trance).toBe(trance);
    const events = eventsOf(run);
    run.advance(trance - 1);
    expect(ghosts(run).every((ghost) => ghost.inTrance)).toBe(true);
    run.advance(1);
    expect(ghosts(run).some((ghost) => ghost.inTrance)).toBe(false);
    expect(events).toEqual([{ type: 'trance-ended' }]);
  }
});

test('G1: tunnels join the sides, both ways and for everyone', () => {
  expect(play(on('TP#.#_T'), 'move left; wait 34').observe().board).toEqual(['T_#.#_P']);
  expect(play(on('T_#.#PT'), 'move right; wait 34').observe().board).toEqual(['P_#.#_T']);
  const run = play(on('TG#P#_T'), 'wait 50');
  expect(run.observe().board).toEqual(['T_#P#GT']);
});

test('G2: he waits for a press, and then goes on until a wall', () => {
  const run = play(on('#P___#.'), 'wait 100');
  expect(eater(run)).toMatchObject({ x: 10_000, moving: false });
  play(run, 'move right; wait 200');
  expect(eater(run)).toMatchObject({ x: 40_000, moving: false });
});

test('G2: he turns back at once', () => {
  const run = play(on('_P___#.'), 'move right; wait 10; move left; wait 1');
  expect(eater(run)).toMatchObject({ x: 15_400, heading: 'left' });
});

const SIDE_PATH = `
  P_____#.
  ###_####`;

test('G2: a turn waits until it is possible', () => {
  const run = play(on(SIDE_PATH), 'move right; move down; wait 40');
  expect(eater(run)).toMatchObject({ y: 0, turn: 'down' });
  run.advance(100);
  expect(eater(run)).toMatchObject({ x: 30_000, y: 10_000, turn: null });
});

test('G2: a later press replaces the turn that waits, and a wall ends it', () => {
  const run = play(on(SIDE_PATH), 'move right; wait 5; move down; move right; wait 200');
  expect(eater(run)).toMatchObject({ x: 50_000, y: 0 });
  play(run, 'move left; wait 40; move down; wait 200');
  expect(eater(run)).toMatchObject({ x: 0, y: 0, turn: null, moving: false });
});

test('G2: he cannot enter the lair', () => {
  const run = play(on('P_=L#G#.'), 'move right; wait 100');
  expect(run.observe().board).toEqual(['_P=L#G#.']);
  expect(play(on('P_L#G#.'), 'move right; wait 100').observe().board).toEqual(['_PL#G#.']);
});

test('G3: four ghosts start in the lair, and leave one by one, 2 s apart', () => {
  const run = on(APART);
  expect(run.observe().board[4]).toBe('###GGLGG###');
  const waiting = () => phases(run).filter((phase) => phase === 'waiting').length;
  for (const left of [3, 2, 1, 0]) {
    run.advance(1);
    expect(waiting()).toBe(left);
    run.advance(199);
    expect(waiting()).toBe(left);
  }
  expect(phases(run)).toEqual(['roaming', 'roaming', 'roaming', 'roaming']);
});

test('G3: a ghost loses no way as it leaves the lair, and roams from the first path tile', () => {
  const run = play(on('G=______#P.'), 'wait 33');
  expect(ghosts(run)).toMatchObject([{ x: 19_800, phase: 'leaving', returnsIn: 0 }]);
  expect(ghosts(play(run, 'wait 1'))).toMatchObject([{ x: 20_400, phase: 'roaming' }]);
});

test('G3: ghosts roam at random, wherever he is, and never go back into the lair', () => {
  let toward = 0;
  for (let seed = 0; seed < 400; seed++) {
    const run = play(on('P___G___.', { seed }), 'wait 1');
    if (ghosts(run)[0]!.heading === 'left') toward++;
  }
  expect(Math.abs(toward - 200)).toBeLessThan(30);

  const run = play(on(APART), 'wait 800');
  for (let look = 0; look < 200; look++) {
    expect(ghosts(play(run, 'wait 10')).map((ghost) => ghost.y)).toEqual(Array(4).fill(20_000));
  }
});

test('G4: everyone goes 6 tiles a second, but a ghost in trance 3, and it looks different', () => {
  const lanes = (food: string) => on(`P${food}__________\n############\nG__________.`);
  const awake = play(lanes('_'), 'move right; wait 100');
  expect([eater(awake).x, ghosts(awake)[0]!.x]).toEqual([60_000, 60_000]);
  expect(awake.observe().board[2]).toBe('______G____.');

  const run = play(lanes('o'), 'move right; wait 9');
  const before = ghosts(run)[0]!.x;
  expect(ghosts(play(run, 'wait 100'))[0]!.x - before).toBe(30_000);
  expect(run.observe().board[2]).toBe('____g______.');
});

test('G5: a food gives 10 and a special one 50, once', () => {
  const run = play(on('P..o#.'), 'move right; wait 34');
  expect(run.observe()).toMatchObject({ score: 20, stats: { food: 2, trance: 0 } });
  play(run, 'wait 50; move left; wait 100');
  expect(run.observe()).toMatchObject({ score: 70, board: ['P___#.'], stats: { food: 1 } });
});

test('G5: the trance takes the ghosts in the lair too', () => {
  const run = play(on(APART), 'move right; wait 9');
  expect(run.observe().board[4]!.replace(/[#L]/g, '')).toBe('gggg');
});

test('G5: another special food starts a new trance, and its ghosts count from 200', () => {
  const run = on('Po#.\n#G##\n#_##\n#o##\n#_##\n#_##\n#_##\n#G##');
  play(run, 'move right; move down; wait 59');
  expect(run.observe()).toMatchObject({ score: 300, stats: { trance: 800 } });
  expect(play(run, 'wait 40').score).toBe(500);
});

test('G6: ghosts of one trance give 200, 400, 800 and 1600, and so on doubling', () => {
  const run = on('.#Po__GGGGG');
  const events = eventsOf(run) as Gloton['event'][];
  play(run, 'move right; wait 150');
  const points = events.flatMap((event) => (event.type === 'ate-ghost' ? [event.points] : []));
  expect(points).toEqual([200, 400, 800, 1600, 3200]);
  expect(run.score).toBe(6250);
});

function untilGhostEaten(run: Run<Gloton>) {
  play(run, 'move right');
  while (phases(run)[0] !== 'eaten') run.advance(1);
  return run;
}

test('G6: an eaten ghost is back in the lair 2 s later, out of trance, and leaves again', () => {
  const run = untilGhostEaten(on('.#Po_G___\n###=#####\n###L#####'));
  expect(play(run, 'wait 199').observe().board.join('')).not.toMatch(/g/i);
  expect(ghosts(run)[0]!.returnsIn).toBe(1);
  expect(play(run, 'wait 1').observe().board[2]).toBe('###G#####');
  expect(run.look().stats.trance).toBeGreaterThan(0);
  expect(phases(play(run, 'wait 100'))).toEqual(['waiting']);
  expect(phases(play(run, 'wait 1'))).toEqual(['leaving']);
});

test('G6: without a lair it returns to its start, and misses a trance that began meanwhile', () => {
  const run = play(untilGhostEaten(on('.#Po_G__o')), 'wait 200');
  expect(run.observe().board).toEqual(['.#___G__P']);
});

test.each(['P.....G#.', 'P....G#.'])('G7: a catch costs a life, head-on in %s', (board) => {
  const run = on(board);
  play(run, 'move right; move up');
  while (run.look().stats.lives === 3) run.advance(1);
  expect(run.observe()).toMatchObject({ status: 'playing', stats: { lives: 2 } });
  expect(run.observe().board[0]).toMatch(/^P_+\.+G#\.$/);
  expect(eater(play(run, 'wait 10'))).toMatchObject({ x: 0, moving: false, turn: null });
});

test('G7: the third catch loses', () => {
  // Each time, the ghost comes 2.4 tiles in 40 ticks.
  const run = play(on('P__G#.'), 'wait 119');
  expect(run.observe()).toMatchObject({ status: 'playing', stats: { lives: 1 } });
  run.advance(1);
  expect(run.observe()).toMatchObject({ status: 'lost', cause: 'caught', stats: { lives: 0 } });
});

test('G7: the test control gives from 1 to 9 lives', () => {
  const takes = (value: number) => on('P.').act({ type: 'control', name: 'lives', value });
  expect([0, 1, 9, 10].map(takes)).toEqual([false, true, true, false]);
});

test('G7: meeting both kinds at once, he eats the one and is caught by the other', () => {
  // He eats the first ghost and stops on its start, where it is back 2 s later. The second, in
  // trance, comes down the side path; starting late by the right amount makes the two coincide.
  const board = ['PoG#.', ...Array(8).fill('##_##'), '##G##'].join('\n');
  const ticks = Array.from({ length: 40 }, (_, late) => {
    const run = on(board);
    const events = eventsOf(run) as Gloton['event'][];
    play(run, `wait ${late}; move right`);
    while (run.look().stats.lives === 3) run.advance(1);
    return { run, last: events.slice(-3).map((event) => event.type) };
  });
  const both = ticks.find(({ last }) => last.join() === 'ghost-returned,ate-ghost,caught');
  expect(both?.run.observe()).toMatchObject({ score: 650, stats: { lives: 2, trance: 0 } });
});

test('G8: the last food, special too, clears the maze and gives 1000 for each life', () => {
  const run = play(on('P.o'), 'control lives 2; move right; wait 24');
  expect(run.observe()).toMatchObject({ status: 'playing', score: 10 });
  expect(play(run, 'wait 1').observe()).toMatchObject({ status: 'won', score: 2060 });
});

test('A1: the last food beats being caught in the same tick', () => {
  // In the same tick he reaches the middle tile, and the ghost comes within 0.6 of him.
  const script = 'wait 6; move right; wait 9';
  expect(play(on('P_G#.'), script).look().stats.lives).toBe(2);
  expect(play(on('P.G'), script).observe()).toMatchObject({ status: 'won', stats: { lives: 3 } });
});

test('A4: ghosts pass through each other', () => {
  const run = play(on('P#G____G#.'), 'wait 67');
  expect(ghosts(run).map((ghost) => ghost.x)).toEqual([60_200, 29_800]);
});

test('a board has just the ghosts that it draws, or four if it has a lair and draws none', () => {
  expect(ghosts(on('P.'))).toEqual([]);
  expect(ghosts(on('P.=L'))).toHaveLength(4);
  const drawn = on(`
    P._G_
    ##=##
    #GGG#`);
  expect(phases(drawn)).toEqual(['roaming', 'waiting', 'waiting', 'waiting']);
  expect(drawn.look().detail.ground).toBe('_.___##=###LLL#');
});

test('odd boards play on: no food, a sealed lair, one tile', () => {
  for (const board of ['P__', 'P.#LL', 'P', 'TPT']) {
    expect(play(on(board), 'move left; wait 1000').status).toBe('playing');
  }
  expect(play(on('P.#LL'), 'wait 1000').observe().board).toEqual(rows('P.#GG'));
});

test('a board needs exactly one eater, and known symbols', () => {
  expect(() => on('..G')).toThrow(/no eater/);
  expect(() => on('P.P')).toThrow(/more than one eater.*column 3/);
  expect(() => on('P.g')).toThrow(/Unknown symbol "g"/);
});

test('a clone goes its own way, and other games’ moves are refused', () => {
  const run = play(startRun(gloton), 'move left; wait 50');
  const before = run.observe();
  play(run.clone(), 'move right; wait 500');
  expect(run.act({ type: 'bomb' } as never)).toBe(false);
  expect(run.observe()).toEqual(before);
  expect(run.legalActions()).toHaveLength(4);
  expect(run.table).toBe('original/1');
});
