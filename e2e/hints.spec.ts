import { readFileSync } from 'node:fs';
import { mouse, perform } from './support/players.ts';
import { boardIsReady, button, figure, heading, openGame } from './support/screen.ts';
import { expect, test } from './support/test.ts';

/** Its first tile shows a 1, which takes the only mine: so the last three are safe. */
const STRIP = '.*...';

test('A3: a hint in Zapador names a safe tile and says why, and the run is assisted', async ({
  page,
}) => {
  await openGame(page, 'zapador', { board: STRIP });
  await perform(page, 'open 0 0', mouse(page));
  await button(page, 'Hint').click();
  await expect(page.locator('.caption')).toHaveText(
    /^Row 1, column [345] is safe: all the mines that are left are needed elsewhere\.$/,
  );
  await button(page, 'Pause').click();
  await expect(page.getByRole('dialog')).toContainText('Assisted');
});

test('the overlay of chances is drawn and named on request, and put away again', async ({
  page,
}) => {
  await openGame(page, 'zapador', { board: STRIP });
  await perform(page, 'open 0 0', mouse(page));
  // The plate of a certain mine is ink, where the lawn is green.
  const isPlateOnMine = () =>
    page.locator('.surface canvas').evaluate((canvas: HTMLCanvasElement) => {
      const [left, top, tile] = canvas.parentElement!.dataset.view!.split(' ').map(Number);
      const [x, y] = [(1.5 - left) * tile, (0.26 - top) * tile];
      const [, green] = canvas.getContext('2d')!.getImageData(x, y, 1, 1).data;
      return green < 100;
    });
  await button(page, 'Show the chances').click();
  await expect.poll(isPlateOnMine).toBe(true);
  const cells = page.getByRole('gridcell');
  await expect(cells.nth(1)).toHaveAccessibleName(/, 100% chance of a mine$/);
  await expect(cells.nth(2)).toHaveAccessibleName(/, 0% chance of a mine$/);
  await button(page, 'Show the chances').click();
  await expect.poll(isPlateOnMine).toBe(false);
  await expect(cells.nth(1)).not.toHaveAccessibleName(/chance/);
});

test('a board pasted as hex is played, looked back on after a loss, and saved as it came', async ({
  page,
}) => {
  await page.goto('#/zapador/open');
  await page.getByLabel('Or paste it here').fill('05 01 00 01 01');
  await button(page, 'Play').click();
  await expect(page.getByRole('alert')).toContainText('cut short');

  await page.getByLabel('Or paste it here').fill('05 01 00 01 01 00');
  await button(page, 'Play').click();
  await boardIsReady(page);
  await perform(page, 'open 0 0; open 1 0', mouse(page));
  await expect(page.getByRole('dialog')).toContainText(
    /There was a safe tile: row 1, column [345]\. Yours had a 100% chance of a mine\./,
  );
  const download = page.waitForEvent('download');
  await button(page, /Save the board/).click();
  expect([...readFileSync(await (await download).path())]).toEqual([5, 1, 0, 1, 1, 0]);
});

test('a win in Zapador shows its 3BV and efficiency', async ({ page }) => {
  await openGame(page, 'zapador', { board: STRIP });
  await perform(page, 'open 0 0; mark 1 0; open 4 0', mouse(page));
  await expect(heading(page, 'You won!')).toBeVisible();
  // One opening and one lone number, in three clicks.
  await expect(page.getByRole('dialog')).toContainText(/3BV2.*Efficiency67%/);
});

test('a hint in Block Puzzle leads to the only place that clears a line', async ({ page }) => {
  await openGame(page, 'block-puzzle', { board: '###.\n....\n....\n....', pieces: '#,#' });
  await button(page, 'Hint').click();
  await expect(page.locator('[data-announcer]')).toContainText(/row 1, column 4/i);
  await page.keyboard.press('Space');
  await expect(figure(page, 'Lines')).toHaveText('1');
});

test('a hint in calm Burbujas leads to the pop that keeps the board solvable', async ({ page }) => {
  // Popping the first two reds first would strand the last one.
  await openGame(page, 'burbujas', { mode: 'calm', board: 'r\nr\nb\nb\nr' });
  await button(page, 'Hint').click();
  await expect(page.locator('.caption')).toHaveText('Start here to finish in 2 moves.');
  await page.keyboard.press('Space');
  await expect(figure(page, 'Bubbles')).toHaveText('3');
  await button(page, 'Hint').click();
  await expect(page.locator('.caption')).toHaveText('Start here to finish in 1 move.');
});
