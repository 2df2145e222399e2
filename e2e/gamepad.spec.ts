import type { Locator, Page } from '@playwright/test';
import { FRAME_TICKS, passTicks, stopClock } from './support/clock.ts';
import { firstLevelOf } from './support/plans.ts';
import { boardIsReady, button, expectPhase, figure, heading, outcome } from './support/screen.ts';
import { expect, test } from './support/test.ts';

const BUTTONS = { a: 0, b: 1, undo: 4, start: 9, up: 12, down: 13, left: 14, right: 15 };

type Name = keyof typeof BUTTONS;

async function plugIn(page: Page) {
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

test.beforeEach(({ page }) => stopClock(page));

test('a gamepad alone works the menus, and clears a level of Almacenero', async ({ page }) => {
  await page.goto('./');
  const pad = await plugIn(page);
  await pad.choose(button(page, /^Almacenero/));
  await pad.choose(button(page, 'Instructions'));
  await expect(page.getByRole('radio', { name: 'Gamepad' })).toBeChecked();
  await pad.press('b');
  await pad.choose(button(page, 'Play'));
  await boardIsReady(page);

  await pad.press('start');
  await expectPhase(page, 'paused');
  await pad.press('a');
  const moves = firstLevelOf('almacenero').actions.flatMap(
    ([, action]) => /^move (\w+)/.exec(action)?.[1] ?? [],
  ) as Name[];
  await pad.press(moves[0]!);
  await pad.press('undo');
  await expect(figure(page, 'Steps')).toHaveText('0');
  for (const move of moves) await pad.press(move);
  const dialog = await outcome(page);
  await expect(dialog).toContainText('Level cleared!');

  await pad.press('b');
  await expect(dialog).toBeHidden();
  await pad.press('a');
  await pad.choose(button(page, 'Next level'));
  await expectPhase(page, 'running');
  await expect(figure(page, 'Steps')).toHaveText('0');
});

test('the stick moves the focus past its dead zone, and changes a setting', async ({ page }) => {
  await page.goto('#/settings');
  await expect(heading(page, 'Settings')).toBeFocused();
  const pad = await plugIn(page);
  await pad.tilt(0.2, 0.4);
  await expect(heading(page, 'Settings')).toBeFocused();
  await pad.tilt(0.2, 0.9);
  await expect(button(page, 'Back')).toBeFocused();
  await pad.choose(page.getByRole('radio', { name: 'Dark' }));
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
