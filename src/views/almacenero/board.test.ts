import { signal } from '@preact/signals';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { GameEvent, Options } from '../../engine/contract/game.ts';
import { startRun } from '../../engine/run/run.ts';
import { almacenero } from '../../games/almacenero/index.ts';
import type { Almacenero } from '../../games/almacenero/rules/types.ts';
import { ROOM, TWO_BOXES } from '../../games/almacenero/testing/play.ts';
import { lurdOf, parseLurd } from '../../games/almacenero/tools/files/lurd.ts';
import { advise } from '../../games/almacenero/tools/hint.ts';
import { scenes } from '../../games/almacenero/tools/scenes.ts';
import type { BoardContext } from '../../stage/board.ts';
import { Effects } from '../../stage/drawing/effects.ts';
import { Adviser } from './adviser.ts';
import { AutoWalk } from './auto-walk.ts';
import { createBoard } from './board.ts';
import { tools } from './tools.ts';
import { cellsOf } from './words/narrator.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A board on a real run and the real solver, with no screen. */
function staged(options: Options<Almacenero>) {
  const run = startRun(almacenero, options);
  const events: GameEvent<Almacenero>[] = [];
  const screen = { caption: '', announced: '', isPaused: false };
  run.listen((event) => events.push(event));
  const context: BoardContext<Almacenero> = {
    setup: run.setup,
    laws: run.ruleset.laws,
    effects: new Effects(() => {}),
    cursor: signal({ x: 0, y: 0 }),
    interactive: true,
    look: () => run.look(),
    act(action) {
      const isTaken = !screen.isPaused && run.act(action);
      for (const event of events.splice(0)) board.onEvent!(event);
      return isTaken;
    },
    standingMoves: () => run.standingMoves(),
    now: () => 0,
    redraw() {},
    announce: (text) => void (screen.announced = text),
    say: (text = '') => void (screen.caption = text),
    hold() {},
    ask: async (question) =>
      advise(run.look(), question, { now: () => 0, report() {} }, run.ruleset),
    isHeld: () => false,
    isOn: () => true,
    keep() {},
  };
  const board = createBoard(context);
  const at = (x: number, y: number) => ({ x: x + 0.5, y: y + 0.5, isTouch: true });
  return {
    run,
    board,
    context,
    screen,
    at,
    tap: (x: number, y: number) => board.tap!(at(x, y), 'primary'),
    keys: (lurd: string) => parseLurd(lurd).forEach((dir) => board.press!(dir)),
  };
}

type Staged = ReturnType<typeof staged>;

describe('pointing', () => {
  test('a tap walks round the crate to the tile, and the cursor goes along', () => {
    const { run, context, tap } = staged({ board: ROOM });
    tap(7, 2);
    expect(run.look().stats.steps).toBe(1);
    vi.runAllTimers();
    expect(run.look()).toMatchObject({
      stats: { steps: 7, pushes: 0 },
      detail: { porter: { x: 7, y: 2 } },
    });
    expect(context.cursor.value).toEqual({ x: 7, y: 2 });
  });

  test.each<[string, (game: Staged) => unknown]>([
    ['a drag', ({ board, at }) => board.grab!(at(3, 2)) && board.drop!(at(8, 3))],
    ['two taps', ({ tap }) => [tap(3, 2), tap(8, 3)]],
  ])('%s has the crate pushed to the tile', (_, point) => {
    const game = staged({ board: ROOM });
    point(game);
    vi.runAllTimers();
    expect(game.run.status).toBe('won');
  });

  test('S5: a crate is not sent into a corner', () => {
    const { run, screen, tap } = staged({ board: ROOM });
    tap(3, 2);
    tap(8, 1);
    vi.runAllTimers();
    expect([run.look().stats.steps, screen.caption]).toEqual([
      0,
      'The crate cannot be pushed there.',
    ]);
  });

  test.each<[string, (game: Staged) => unknown, number]>([
    ['a key', ({ board }) => board.press!('primary'), 1],
    ['a finger', ({ board, at }) => board.grab!(at(0, 0)), 1],
    ['undo', ({ context }) => context.act({ type: 'undo' }), 0],
    ['a restart', ({ context }) => context.act({ type: 'restart' }), 0],
    ['leaving', ({ board }) => board.dispose!(), 1],
    [
      'a pause',
      ({ screen }) => {
        screen.isPaused = true;
        vi.advanceTimersByTime(100);
        screen.isPaused = false;
      },
      1,
    ],
  ])('%s interrupts a walk', (_, interrupt, steps) => {
    const game = staged({ board: ROOM });
    game.tap(7, 2);
    interrupt(game);
    vi.runAllTimers();
    expect(game.run.look().stats.steps).toBe(steps);
  });
});

describe('words', () => {
  test('S3: only the first level of the original campaign teaches', () => {
    expect(staged({}).screen.caption).toContain('blocks the way');
    for (const options of [
      { level: 2 },
      { mode: 'classic' },
      { warehouse: 1 },
      { board: ROOM },
    ] as const) {
      expect(staged(options).screen.caption).toBe('');
    }
  });

  test('a move is told with all that came of it, and the cells follow', () => {
    const { run, screen, keys } = staged({ board: TWO_BOXES });
    keys('R');
    expect(screen.announced).toBe(
      'Right, to row 3, column 3. Ahead: sealed crate. Crate pushed to row 3, column 4. Delivered: 1 of 2. That crate is sealed: it will not move again.',
    );
    keys('dR');
    const names = [0, 1, 2, 3, 4, 5].map((x) => cellsOf(run.look()).name(x, 3));
    expect(names).toEqual([
      'wall',
      'floor',
      'floor',
      'porter',
      'crate, floor cracked once',
      'floor',
    ]);
  });

  test('a stranded crate is warned of until it is undone', () => {
    const { context, screen, keys } = staged({ board: ROOM });
    keys('drU');
    expect(screen.announced).toContain('can no longer reach');
    keys('r');
    expect(screen.caption).toContain('can no longer reach');
    context.act({ type: 'undo' });
    context.act({ type: 'undo' });
    expect(screen.caption).toBe('');
  });

  test('the moves to copy leave out what was undone or restarted', () => {
    const { run, context, keys } = staged({ board: ROOM });
    keys('ur');
    context.act({ type: 'restart' });
    keys('rru');
    context.act({ type: 'undo' });
    keys('d');
    expect(lurdOf(ROOM, run.standingMoves())).toBe('RRd');
  });

  test('the test panel names every scene', () => {
    expect(Object.keys(tools.words().scenes).toSorted()).toEqual(
      scenes.map(({ id }) => id).toSorted(),
    );
  });
});

describe('the solver', () => {
  async function hint({ board }: Staged) {
    board.press!('hint');
    await vi.runAllTimersAsync();
  }

  test('a second hint makes the push, from wherever the porter has walked', async () => {
    const game = staged({ board: ROOM });
    await hint(game);
    expect(game.run.look().stats.steps).toBe(0);
    game.keys('urr');
    await hint(game);
    expect(game.run.look().stats.pushes).toBe(1);
  });

  test('it plays its solution to the end, also after the player has pushed another way', async () => {
    const game = staged({ board: ROOM });
    await hint(game);
    game.keys('urrdL');
    await hint(game);
    game.board.press!('tertiary');
    vi.runAllTimers();
    expect(game.run.status).toBe('won');
  });

  test('it goes back to just before the push that lost, however far the porter has walked since', async () => {
    const game = staged({ board: ROOM });
    game.keys('RdrUrr');
    await hint(game);
    game.keys('rd');
    game.board.press!('primary');
    expect(lurdOf(ROOM, game.run.standingMoves())).toBe('Rdr');
  });

  test.each([
    [{ verdict: 'unknown' }, 'gave-up'],
    [{ verdict: 'unsolvable', undos: null, certain: false }, 'start-again'],
    [{ verdict: 'unsolvable', undos: null, certain: true }, 'impossible'],
  ] as const)('%o is said as %s, unless the question was cancelled', async (advice, kind) => {
    const context = { ...staged({ board: ROOM }).context, ask: async () => advice };
    const adviser = new Adviser(
      context,
      new AutoWalk(
        () => false,
        () => {},
      ),
    );
    adviser.hint();
    adviser.dismiss();
    await vi.runAllTimersAsync();
    expect(adviser.message.value).toBeUndefined();
    adviser.hint();
    await vi.runAllTimersAsync();
    expect(adviser.message.value).toEqual({ kind });
  });
});
