import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readCollection } from '../src/games/almacenero/tools/files/read.ts';
import { expectAccessible } from './support/access.ts';
import { fingersOn } from './support/fingers.ts';
import { expectUsable } from './support/fit.ts';
import { enterName } from './support/names.ts';
import { boardIsReady, button, figure, heading, openGame, tilePoint } from './support/screen.ts';
import { expect, PHONE, test } from './support/test.ts';

const ROOM = ['########', '#      #', '#@$ .  #', '#      #', '########'].join('\n');
const CORRIDOR = ['#####', '#@$.#', '#####'].join('\n');
const FILE = `Collection: <b>Ñ</b>\n\n${ROOM}\nTitle: Room\n\n#####\n#@$ #\n#####\n\n${CORRIDOR}\n\nSolution\nR\n`;

async function pickFile(page: Page, text: string) {
  await page.goto('#/almacenero');
  await button(page, 'Your collections').click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  await (
    await chooser
  ).setFiles({ name: 'mine.sok', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test.describe('at 360×640', () => {
  test.use(PHONE);

  test('a tap walks there, and a dragged crate is pushed there', async ({ page }) => {
    await openGame(page, 'almacenero', { board: ROOM });
    const far = await tilePoint(page, 6, 1);
    await page.touchscreen.tap(far.x, far.y);
    await expect(figure(page, 'Steps')).toHaveText('6');
    const fingers = await fingersOn(page);
    await fingers.down(await tilePoint(page, 2, 2));
    await fingers.move(await tilePoint(page, 4, 2));
    await fingers.up();
    await expect(page.getByRole('dialog')).toContainText('14 steps, 2 pushes');
  });

  test('a file is opened, played with undo, exported with its solutions and removed', async ({
    page,
  }) => {
    await pickFile(page, FILE);
    await expect(page.getByText('2 levels added.')).toBeVisible();
    await expect(page.getByText('Line 10: The level has 1 crate and 0 destinations')).toBeVisible();
    await expectUsable(page);
    await button(page, /<b>Ñ<\/b>.*0 of 2 solved/).click();
    await button(page, 'Level 1').click();
    await boardIsReady(page);
    await press(page, 'ArrowUp', 'KeyZ', 'ArrowRight', 'ArrowRight');
    await expect(button(page, 'Next level')).toBeFocused();
    await press(page, 'Enter');
    await expect(figure(page, 'Steps')).toHaveText('0');

    await page.goto('#/almacenero/collections');
    await page.reload();
    await button(page, /1 of 2 solved/).click();
    await expect(page.getByRole('img', { name: 'Comes with a solution' })).toBeVisible();
    await expectUsable(page);
    const download = page.waitForEvent('download');
    await button(page, 'Export with solutions').click();
    const { levels } = readCollection(readFileSync(await (await download).path()));
    expect(levels.map(({ solutions }) => solutions)).toEqual([['RR'], ['R']]);

    await button(page, 'Remove').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await expect(page.getByText('You have no collections yet.')).toBeVisible();
  });
});

test('a solution is kept when the player leaves before the result is shown', async ({ page }) => {
  await pickFile(page, CORRIDOR);
  await button(page, /0 of 1 solved/).click();
  await button(page, 'Level 1').click();
  await boardIsReady(page);
  await press(page, 'ArrowRight');
  await page.goto('#/');
  await expect(async () => {
    await page.goto('#/almacenero');
    await button(page, 'Your collections').click();
    await expect(button(page, /1 of 1 solved/)).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 30_000 });
});

test('the solver says where a level was lost, goes back there, and plays it out', async ({
  page,
}) => {
  await openGame(page, 'almacenero', { board: ROOM });
  await press(page, 'ArrowDown', 'ArrowRight', 'ArrowUp');
  await expect(page.locator('.caption')).toContainText('can no longer reach any destination');
  await press(page, 'KeyH');
  await button(page, 'Go back to move 2').click();
  await expect(figure(page, 'Steps')).toHaveText('2');
  await button(page, 'Hint').click();
  await expect(page.getByRole('region', { name: 'Solver' })).toContainText('row 3, column 3 right');
  await expectAccessible(page);
  await button(page, 'Play the solution').click();
  await expect(page.getByRole('dialog')).toContainText('6 steps, 2 pushes');
});

test('pasted moves are checked and played, and the moves made can be copied', async ({ page }) => {
  await openGame(page, 'almacenero', { board: ROOM, mode: 'classic' });
  await button(page, 'Copy or paste moves').click();
  await page.getByLabel('Paste moves (LURD)').fill('2u');
  await button(page, 'Play from here').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Move 2 cannot be made.');
  await page.getByLabel('Paste moves (LURD)').fill('ru2r');
  await button(page, 'Play from here').click();
  await expect(figure(page, 'Steps')).toHaveText('4');
  await button(page, 'Copy or paste moves').click();
  await button(page, 'Copy my moves').click();
  await expect(page.getByRole('textbox', { name: 'Moves' })).toHaveValue('Rurr');
});

test('a level takes a pasted solution, and opens under either rules', async ({ page }) => {
  await pickFile(page, ROOM);
  await button(page, /^mine/).click();
  await button(page, '1').click();
  await button(page, 'Paste a solution').click();
  await page.getByLabel('Paste moves (LURD)').fill('udrr');
  await button(page, 'Add').click();
  await expect(page.getByRole('group', { name: 'Fewest pushes' })).toContainText(
    '4 steps, 2 pushes',
  );
  await expectUsable(page);
  await button(page, 'Play by Almacenero’s rules').click();
  await boardIsReady(page);
  await press(page, 'ArrowRight');
  await expect(page.locator('[data-announcer]')).toContainText('The floor cracks.');
});

test('a solution is improved, and the better one is kept apart as the computer’s', async ({
  page,
}) => {
  await pickFile(page, `${ROOM}\n\nSolution\nudRudR\n`);
  await button(page, /^mine/).click();
  await button(page, /^1\b/).click();
  await page.getByRole('group', { name: 'Fewest steps' }).getByLabel('Improve').click();
  const dialog = page.getByRole('dialog', { name: 'Improve the solution' });
  await expect(dialog).toContainText('No better solution exists.');
  await expect(dialog).toContainText('After: 2 steps, 2 pushes');
  await expectUsable(page);
  await dialog.getByRole('button', { name: 'Close' }).click();
  await page.reload();
  const row = page.getByRole('group', { name: 'Fewest steps · by the computer' });
  await expect(row).toContainText('2 steps, 2 pushes');
  await expectUsable(page);
});

test('levels come by drop and by paste, and of 20,000 only those near the screen are in the page', async ({
  page,
}) => {
  await page.goto('#/almacenero/collections');
  await heading(page, 'Your collections').waitFor();
  await page.getByText('You have no collections yet.').waitFor();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, ROOM);
  await expect(button(page, /^Pasted levels/)).toBeVisible();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([`${text}\n\n`.repeat(20_000)], 'many.xsb'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, CORRIDOR);
  await button(page, /^many/).click();
  await button(page, '1').waitFor();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(button(page, '20,000')).toBeInViewport();
  expect(await page.locator('.levels li').count()).toBeLessThan(100);
  await button(page, '20,000').click();
  await heading(page, 'Level 20,000').waitFor();
  await page.goBack();
  await expect(button(page, '20,000')).toBeFocused();
  await expect(button(page, '20,000')).toBeInViewport();
});

test('a warehouse of the second collection is ticked off once it is won', async ({ page }) => {
  await page.goto('#/almacenero');
  await button(page, 'More warehouses').click();
  await button(page, 'Warehouse 1').click();
  await boardIsReady(page);
  await press(page, 'KeyH');
  await button(page, 'Play the solution').click();
  // One thing at a time stands out: the name, and then the way on.
  const main = page.getByRole('dialog').locator('.main');
  await button(page, 'Next level').waitFor();
  await expect(main).toHaveText(['OK']);
  await enterName(page, 'Ana');
  await expect(main).toHaveText(['Next level']);
  await expect(main).toBeFocused();
  await button(page, 'More warehouses').click();
  await expect(page.getByText('1 of 30 solved')).toBeVisible();
  await expect(button(page, /^Warehouse 1 .*Solved$/)).toBeVisible();
  await expectUsable(page);
});
