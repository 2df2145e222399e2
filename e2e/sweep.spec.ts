import type { Page } from '@playwright/test';
import { games } from '../src/index.ts';
import { stopClock } from './support/clock.ts';
import { expectFit, expectUsable, NARROWEST } from './support/fit.ts';
import { openLobby, startMatch } from './support/party.ts';
import { perform } from './support/players.ts';
import { restoreProfile, sampleProfile } from './support/profiles.ts';
import { button, goTo, openGame } from './support/screen.ts';
import { PHONE, test } from './support/test.ts';
import { sample } from './support/workshop.ts';

// The screens that no test of a feature checks on its way.

const BUILD = 'lumbricina-build-ke5m3xhe64sw';

const withMode = (mode: string) => games.filter(({ modes }) => modes.includes(mode));

test.use(PHONE);
test.beforeEach(({ page }) => stopClock(page));

/** Each address, with the last of its screen to arrive. */
async function sweep(page: Page, screens: Record<string, string>) {
  for (const [address, lastPart] of Object.entries(screens)) {
    await goTo(page, address);
    await page.locator(lastPart).first().waitFor();
    await expectUsable(page);
  }
}

for (const { id } of withMode('party')) {
  test(`${id}: a party of four is usable`, async ({ page }) => {
    await openLobby(page, id);
    for (const side of ['Side 1', 'Side 2', 'Bot', 'Bot']) {
      await button(page, `Join: ${side}`).press('Enter');
    }
    await page.getByLabel('Red: name').fill('W'.repeat(30));
    await expectUsable(page);
    await startMatch(page);
    await expectUsable(page);
    await sweep(page, { [`#/${id}-party/instructions`]: '.legend' });
  });
}

for (const { id } of withMode('adventure')) {
  test(`${id}: a late level of its adventure is usable`, async ({ page }) => {
    await openGame(page, id, { mode: 'adventure', level: 23 });
    // The level's name stands in for the strip until the first move.
    await perform(page, 'move up; wait 5');
    await expectUsable(page);
    await sweep(page, { [`#/${id}-adventure/instructions`]: '.legend' });
  });
}

test('the screens of a player’s matches, adventures and races are usable', async ({ page }) => {
  await restoreProfile(page, sampleProfile('profile-2.json'));
  await sweep(page, {
    '#/': '.star-count',
    '#/bombardero-party/paused': 'dialog',
    '#/lumbricina-party/history': '.runs',
    '#/bombardero-party/editor': '.keeping li',
    [sample('arena-link-1.txt')]: '.still .surface',
    '#/gloton-adventure/paused': 'dialog',
    '#/gloton-adventure/history': '.runs',
    '#/zapador/paused': 'dialog',
  });
  await button(page, 'Continue').click();
  await expectUsable(page);
});

test('the screens of a student and a teacher are usable', async ({ page }) => {
  await restoreProfile(page, sampleProfile('profile-2.json'));
  await sweep(page, {
    '#/lumbricina/class': 'main .card',
    '#/lumbricina/rules': '.rule-table',
    '#/lumbricina/class?build=ke5m3xhe64sw': '.my-reports',
    [`#/${BUILD}/report?id=mbw6qcw43388fm`]: '.moment .seek',
    [`#/${BUILD}/scores`]: 'main .card',
    [`#/${BUILD}/paused`]: '.hunt-menu',
  });
  await button(page, 'Continue').click();
  await expectUsable(page);
  await sweep(page, { '#/classroom': 'a[href*="plan="]' });
});

test.describe('in Valencian', () => {
  test.use({ locale: 'ca' });

  test('every game’s numbered rules fit, with their tables', async ({ page }) => {
    for (const { id } of games) {
      await goTo(page, `#/${id}/rules`);
      await page.locator('.numbered-rule').first().waitFor();
      await expectFit(page, id, [NARROWEST]);
    }
  });
});
