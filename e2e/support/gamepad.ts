import type { Locator, Page } from '@playwright/test';
import { FRAME_TICKS, passTicks } from './clock.ts';

const BUTTONS = { a: 0, b: 1, undo: 4, start: 9, up: 12, down: 13, left: 14, right: 15 };

export type Name = keyof typeof BUTTONS;

export async function plugIn(page: Page) {
  const pad = await page.evaluateHandle(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const state = { mapping: 'standard', buttons, axes: [0, 0] };
    navigator.getGamepads = () => [state as unknown as Gamepad];
    dispatchEvent(new Event('gamepadconnected'));
    return state;
  });

  async function press(name: Name) {
    for (const pressed of [true, false]) {
      const change = { index: BUTTONS[name], pressed };
      await pad.evaluate(({ buttons }, to) => (buttons[to.index]!.pressed = to.pressed), change);
      await passTicks(page, FRAME_TICKS);
    }
  }

  async function tilt(x: number, y: number) {
    for (const axes of [
      [x, y],
      [0, 0],
    ]) {
      await pad.evaluate((state, to) => (state.axes = to), axes);
      await passTicks(page, FRAME_TICKS);
    }
  }

  /** Works the cross toward a control, as someone who sees the screen does, and presses A. */
  async function choose(target: Locator) {
    for (let presses = 0; presses < 20; presses++) {
      const way = await target.evaluate(wayFromFocus);
      await press(way);
      if (way === 'a') return;
    }
    throw new Error(`The cross does not reach ${target.toString()}`);
  }

  return { press, tilt, choose };
}

function wayFromFocus(target: Element): Name {
  if (target === document.activeElement) return 'a';
  const from = document.activeElement!.getBoundingClientRect();
  const to = target.getBoundingClientRect();
  if (to.bottom <= from.top) return 'up';
  if (to.top >= from.bottom) return 'down';
  return to.left < from.left ? 'left' : 'right';
}
