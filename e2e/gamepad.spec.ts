import { stopClock } from './support/clock.ts';
import { type Name, plugIn } from './support/gamepad.ts';
import { firstLevelOf } from './support/plans.ts';
import { boardIsReady, button, expectPhase, figure, heading, outcome } from './support/screen.ts';
import { expect, test } from './support/test.ts';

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
