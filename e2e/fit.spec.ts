import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './support/access.ts';
import { passTicks, stopClock } from './support/clock.ts';
import {
  type Display,
  displayOf,
  expectFit,
  misfits,
  SIDEWAYS,
  SMALL_DISPLAYS,
} from './support/fit.ts';
import { GAMES, rows } from './support/games.ts';
import { mouse, perform } from './support/players.ts';
import { boardIsReady, button, expectPhase, goTo, openGame, outcome } from './support/screen.ts';
import { storeTexts } from './support/stored.ts';
import { expect, PHONE, test } from './support/test.ts';
import { reading, settle, useTool } from './support/workshop.ts';

const DESKTOP = { width: 1280, height: 800 };

async function expectRefusal(field: Locator, sentence: string) {
  await expect(field).toHaveAccessibleDescription(sentence);
  await expect(field).toHaveAttribute('aria-invalid', 'true');
  await expect(field.page().getByRole('alert')).toBeInViewport({ ratio: 0.95 });
}

const numberField = (page: Page, name: string) => page.getByRole('spinbutton', { name });

async function openTestPanel(page: Page, game: string) {
  await goTo(page, `#/${game}`);
  await useTool(page, 'Test panel');
  await boardIsReady(page);
  await settle(page, '.readings');
}

test.describe('a refusal', () => {
  test.use(PHONE);

  test.describe('in Spanish', () => {
    test.use({ locale: 'es' });

    test('of a custom side stands beside its field, with the limits', async ({ page }) => {
      await page.goto('#/zapador?mode=original&size=12&percent=15');
      const side = numberField(page, 'Lado');
      await side.fill('33');
      await expectRefusal(side, '«Lado (5–32)» debe ser un número entero de 5 a 32.');
      await side.fill('32');
      await expect(page.getByRole('alert')).toHaveCount(0);
      await expect(button(page, 'Jugar')).toBeEnabled();
    });
  });

  test('of too many mines gives the most that fit, and the way to more', async ({ page }) => {
    await page.goto('#/zapador?mode=classic&width=10&height=10&mines=10');
    const mines = numberField(page, 'Mines');
    const range = 'On a 10×10 board, “Mines” must be a whole number from 1 to';
    for (const typed of ['50', '200', '']) {
      await mines.fill(typed);
      await expectRefusal(mines, `${range} 35. For up to 91, choose “At random”.`);
    }
    await mines.fill('92');
    await page.getByLabel('At random').check();
    await expectRefusal(mines, `${range} 91.`);
    await expectAccessible(page);
    await mines.fill('91');
    await expect(button(page, 'Play')).toBeEnabled();
  });

  test('of an option in an address names it as the screens do, with its limit', async ({
    page,
  }) => {
    const refusals = {
      'zapador/play?deal=x': '“Mines are dealt” must be “Fairly” or “At random”.',
      'zapador/play?width=9': '“Width” goes only with the mode “Classic”.',
      'zapador/play?mode=classic&mines=70': 'On a 9×9 board, “Mines” must be a whole number',
      'zapador/play?mode=classic&width=2&mines=3': '“Mines” must be even.',
      'zapador/play?mode=classic&width=3&height=3': 'A 3×3 board has no room for mines.',
      'bombardero/play?reach=0': '“Reach” must be a whole number from 1 to 100.',
      'block-puzzle/play?pieces=x': 'Write each piece in one block',
      'almacenero/play?warehouse=2&level=2': '“Level” cannot be chosen together with “Warehouse”.',
      'lumbricina/play?level=1000001': '“Level” must be a whole number from 1 to 1,000,000.',
      'gloton/play?daily=today': 'a date written as year-month-day',
      'burbujas?mode=original&waves=x': '“Waves” must be “',
    };
    for (const [address, sentence] of Object.entries(refusals)) {
      await goTo(page, `#/${address}`);
      await expect(page.getByRole('alert')).toContainText(sentence);
    }
    await button(page, 'Back to the usual options').click();
    await expect(button(page, 'Play')).toBeEnabled();
  });

  test('in the editor leaves the board as it was', async ({ page }) => {
    await page.goto('#/zapador/editor?board=..*');
    await numberField(page, 'Width').fill('101');
    await page.keyboard.press('Enter');
    const sentence = '“Width” must be a whole number from 1 to 100.';
    await expectRefusal(numberField(page, 'Width'), sentence);
    await expect(page.getByLabel('The board as text')).toHaveValue('..*');
  });

  test('of a pasted board marks the place where it was pasted', async ({ page }) => {
    await page.goto('#/zapador/open');
    const pasted = page.getByLabel('Or paste it here');
    await pasted.fill('05 01 00 01 01');
    await button(page, 'Play').click();
    await expect(pasted).toHaveAccessibleDescription(/cut short/);
    await expect(pasted).toHaveAttribute('aria-invalid', 'true');
  });

  test('in the test panel marks its control', async ({ page }) => {
    await stopClock(page);
    await openTestPanel(page, 'gloton');
    await numberField(page, 'Lives').fill('10');
    await page.keyboard.press('Enter');
    await expectRefusal(numberField(page, 'Lives'), '“Lives” must be a whole number from 1 to 9.');
    await expect(reading(page, 'Lives')).toHaveText('3');
  });
});

test.describe('a hint in Zapador', () => {
  test.use({ locale: 'es' });

  test('gives a reason that is no order, and leaves a pennant in sight', async ({ page }) => {
    // The empty corner opens no diagonal, and the pennant stands on the one that is left.
    await openGame(page, 'zapador', { board: rows('..*', '...', '*.*', '...') });
    await perform(page, 'open 0 0; mark 1 1', mouse(page));
    const redOnPennant = () =>
      page.locator('.surface canvas').evaluate((canvas: HTMLCanvasElement) => {
        const [left, top, tile] = canvas.parentElement!.dataset.view!.split(' ').map(Number);
        const [x, y] = [(1.55 - left) * tile, (1.32 - top) * tile];
        const [red, green] = canvas.getContext('2d')!.getImageData(x, y, 1, 1).data;
        return red - green;
      });
    await expect.poll(redOnPennant).toBeGreaterThan(80);
    await button(page, 'Pista').click();
    await expect
      .soft(page.locator('.caption'))
      .toHaveText(/es seguro: está junto a un recuadro vacío.*Quita antes tu banderín\.$/);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await redOnPennant()).toBeGreaterThan(80);
  });
});

test.describe('on small screens and with large text', () => {
  // Valencian has the longest words.
  test.use({ ...PHONE, locale: 'ca' });
  test.beforeEach(({ page }) => stopClock(page));

  for (const pad of [true, false]) {
    test(`every game fits, ${pad ? 'with' : 'without'} the pad`, async ({ page }) => {
      await storeTexts(page, { settings: JSON.stringify({ version: 1, value: { pad } }) });
      await page.reload();
      for (const { id } of GAMES) {
        await openGame(page, id);
        await expectFit(page, id);
      }
    });
  }

  test('every other screen fits', async ({ page }) => {
    const shared = ['instructions', 'scores', 'history', 'daily', 'scenes', 'editor'];
    const addresses = [
      '',
      'settings',
      ...GAMES.map(({ id }) => id),
      ...shared.map((screen) => `bombardero/${screen}`),
      'zapador?mode=classic&width=10&height=10&mines=50',
      'zapador/open',
      'zapador/times',
      'zapador/watch?scene=four-way',
      'almacenero/warehouses',
      'almacenero/collections',
      'caputxeta/story',
      'caputxeta-party/bot',
    ];
    for (const address of addresses) {
      await goTo(page, `#/${address}`);
      await expectFit(page, `#/${address}`);
    }
  });

  test('the menus over a game fit', async ({ page }) => {
    await openGame(page, 'zapador', { board: '.*...' });
    await button(page, 'Pausa').click();
    await expectFit(page, 'menu pause');
    await button(page, 'Ferramentes').click();
    await page.locator('.tools dialog').waitFor();
    await expectFit(page, 'menu tools');
    await openGame(page, 'zapador', { board: '.*....' });
    await perform(page, 'open 1 0', mouse(page));
    await outcome(page);
    await expectFit(page, 'menu result');
  });

  test('a hint stands clear of the board, which does not move', async ({ page }) => {
    const showOn = await displayOf(page);
    const displays: Display[] = [...SMALL_DISPLAYS, DESKTOP, { width: 1024, height: 768 }];
    const places = async () => {
      const boxes = [];
      for (const display of displays) {
        await showOn(display);
        boxes.push(await page.locator('.stage-area').boundingBox());
      }
      return boxes;
    };
    for (const [game, options, said] of [
      ['zapador', {}, '.caption'],
      ['burbujas', { mode: 'calm', board: rows('r', 'r', 'b', 'b', 'r') }, '.caption'],
      ['almacenero', {}, '.hint-panel :text("Espenta-la")'],
    ] as const) {
      await openGame(page, game, options);
      const before = await places();
      await button(page, 'Pista').click();
      await settle(page, said);
      await expectFit(page, `hint ${game}`, displays);
      expect.soft(await places(), game).toEqual(before);
    }
  });

  test('the score to beat stands clear of the board', async ({ page }) => {
    await openGame(page, 'gloton', { beat: 1000 });
    const showOn = await displayOf(page);
    for (const display of SMALL_DISPLAYS) {
      await showOn(display);
      await page.clock.runFor(50);
      const covered = (await misfits(page)).filter((misfit) => misfit.includes('surface'));
      expect.soft(covered, JSON.stringify(display)).toEqual([]);
    }
    await expect(page.locator('.caption')).toBeVisible();
  });
});

test.describe('the test panel', () => {
  test.use(PHONE);
  test.beforeEach(({ page }) => stopClock(page));

  test('fits beside every game, and leaves tiles that can be read', async ({ page }) => {
    await openTestPanel(page, 'bombardero');
    for (const { id } of GAMES) {
      await openGame(page, id);
      await settle(page, '.readings');
      await expectFit(page, `panel ${id}`);
      const view = await page.locator('.surface').getAttribute('data-view');
      expect(page.viewportSize()).toEqual(SIDEWAYS);
      expect.soft(Number(view!.split(' ')[2]), `a tile of ${id}`).toBeGreaterThanOrEqual(13);
    }
  });

  async function expectHalted(page: Page) {
    await settle(page, '.readings');
    await expect(button(page, 'Stop time')).toHaveAttribute('aria-pressed', 'true');
    const tick = Number(await reading(page, 'Tick').textContent());
    await passTicks(page, 200);
    await expectPhase(page, 'running');
    await button(page, 'One tick').click();
    await expect(reading(page, 'Tick')).toHaveText(String(tick + 1));
  }

  test('keeps time stopped through a restart and a reload, but not for a new game', async ({
    page,
  }) => {
    await openTestPanel(page, 'lumbricina');
    await button(page, 'Stop time').click();
    await button(page, 'Pause').click();
    await button(page, 'Start again').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expectHalted(page);

    await page.reload();
    await button(page, 'Continue').click();
    await expectHalted(page);

    await openTestPanel(page, 'lumbricina');
    await expect(button(page, 'Stop time')).toHaveAttribute('aria-pressed', 'false');
    await expect(reading(page, 'Assisted')).toHaveText('No');
  });

  test('opens a real-time scene with time stopped', async ({ page }) => {
    await page.goto('#/lumbricina/scenes');
    await button(page, 'Open with time stopped').first().click();
    await expectHalted(page);
    await expectFit(page, 'scene lumbricina');
    await goTo(page, '#/bombardero/scenes');
    await button(page, 'Open with time stopped').first().click();
    await settle(page, '.readings');
    await expect(page.getByText('Press an arrow')).toHaveCount(0);
    await expectFit(page, 'scene bombardero');
  });
});
