import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { startRun } from '../../engine/run/run.ts';
import { burbujas } from '../../games/burbujas/index.ts';
import type { Burbujas } from '../../games/burbujas/rules/types.ts';
import type { BoardContext } from '../../stage/board.ts';
import { PopControls } from './controls.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A controls on a real run. As in the app, the run catches up with the clock before each action. */
function pool(board: string, speed = 1) {
  const run = startRun(burbujas, { board });
  const began = Date.now();
  const state = { isPaused: false };
  const context = {
    laws: run.ruleset.laws,
    cursor: signal({ x: 0, y: 0 }),
    look: () => run.look(),
    now: () => Date.now(),
    redraw() {},
    announce() {},
    act(action) {
      if (state.isPaused) return false;
      run.advance(Math.floor(((Date.now() - began) * speed) / 10) - run.tick);
      return run.act(action);
    },
  } satisfies Partial<BoardContext<Burbujas>>;
  const controls = new PopControls(context as unknown as BoardContext<Burbujas>, () => {});
  run.listen((event) => event.type === 'burst' && controls.reset(event));
  function play(...taps: [number, number][]) {
    for (const [x, y] of taps) {
      controls.tap({ x: x + 0.5, y: y + 0.5, isTouch: true });
      vi.advanceTimersByTime(50);
    }
  }
  function after(ms: number) {
    vi.advanceTimersByTime(ms);
    return run.observe().board.join(' ');
  }
  return { play, after, state, controls };
}

it('U4: a tap on a group at rest is honoured the moment that the last burst has settled', () => {
  const { play, after } = pool('rrbbg\n.....');
  play([0, 0], [2, 0]);
  expect(after(99)).toBe('..bbg .....');
  expect(after(1)).toBe('....g .....');
});

it('U4: and also at half speed', () => {
  const { play, after } = pool('rrbbg\n.....', 0.5);
  play([0, 0], [2, 0]);
  expect(after(320)).toBe('....g .....');
});

it('U4: a double tap does not burst the group that rises into its place', () => {
  const { play, after } = pool('rrg\nbb.');
  play([0, 0], [0, 0]);
  expect(after(1000)).toBe('bbg ...');
});

it('U4: a tap follows a rising bubble', () => {
  const { play, after } = pool('rrg\nbb.');
  play([0, 0], [0, 1]);
  expect(after(1000)).toBe('..g ...');
});

it('U4: a tap that could mean either of two groups bursts neither', () => {
  const { play, after } = pool('rr\nbb\ngg');
  play([0, 0], [0, 1]);
  expect(after(1000)).toBe('bb gg ..');
});

it('U4: a tap that was waiting does not outlive a pause', () => {
  const { play, after, state } = pool('rrbbg\n.....');
  play([0, 0], [2, 0]);
  state.isPaused = true;
  after(1000);
  state.isPaused = false;
  expect(after(1000)).toBe('..bbg .....');
});

it('U4: a tap is honoured in a game that was resumed in the middle of a burst', () => {
  const { play, after, controls } = pool('rrbbbg\n......\n......\n......');
  play([0, 0]);
  controls.reset();
  play([4, 0]);
  expect(after(200)).toBe('.....g ...... ...... ......');
});
