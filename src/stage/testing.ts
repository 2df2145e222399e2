import { signal } from '@preact/signals';
import { vi } from 'vitest';
import type { Kit } from '../engine/contract/game.ts';
import type { Run } from '../engine/run/run.ts';
import type { Board, BoardContext } from './board.ts';
import { Effects } from './drawing/effects.ts';

/** Notes each call as its name and arguments, and each setting as its name and value. */
function recorder(calls: unknown[][], own: object = {}) {
  return new Proxy(own, {
    get: (_, name) => own[name] ?? ((...given) => void calls.push([name, ...given])),
    set: (_, name, value) => calls.push([name, value]) > 0,
  });
}

/** A board on a real run, with no screen. `draw` gives what one frame asks of its painter and pen. */
export function stageBoard<K extends Kit>(
  createBoard: (context: BoardContext<K>) => Board<K>,
  run: Run<K>,
  overrides: Partial<BoardContext<K>> = {},
) {
  const events: unknown[] = [];
  const screen = { caption: '', announced: '', isPaused: false, notes: undefined as unknown };
  run.listen((event) => events.push(event));
  const context: BoardContext<K> = {
    setup: run.setup,
    laws: run.ruleset.laws,
    effects: new Effects(() => {}),
    cursor: signal({ x: 0, y: 0 }),
    interactive: true,
    look: () => run.look(),
    act(action) {
      const isTaken = !screen.isPaused && run.act(action);
      for (const event of events.splice(0)) board.onEvent?.(event);
      return isTaken;
    },
    standingMoves: () => run.standingMoves(),
    now: () => 0,
    redraw() {},
    announce: (text) => void (screen.announced = text),
    say: (text = '') => void (screen.caption = text),
    hold() {},
    allowsHints: true,
    ask: async () => undefined,
    nameOf: () => undefined,
    isHeld: () => false,
    isOn: () => true,
    notes: () => screen.notes,
    note: (notes) => void (screen.notes = notes),
    ...overrides,
  };
  const board = createBoard(context);

  function draw(now = 60_000) {
    const calls: unknown[][] = [];
    vi.stubGlobal('Path2D', function Path2D() {
      return recorder(calls);
    });
    const sight = run.look();
    const visible = board.extent(sight, { width: 1280, height: 800 });
    const pen = recorder(calls);
    const faded = (alpha: number, work: () => unknown) => (calls.push(['faded', alpha]), work());
    const paint = recorder(calls, { pen, penWithin: () => pen, faded });
    const frame = { paint, sight, before: sight, between: 0, now, visible };
    for (const layer of board.layers ?? []) layer.draw(frame);
    board.draw(frame);
    return calls;
  }

  return { run, board, context, screen, draw };
}
