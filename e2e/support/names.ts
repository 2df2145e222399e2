import type { Page } from '@playwright/test';
import type { Replay } from '../../src/index.ts';
import { button } from './screen.ts';
import { openSave } from './stored.ts';

export async function enterName(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'OK').click();
  await page.getByRole('dialog').getByRole('table').waitFor();
}

/** Opens a game that was played to its end under Node, and signs its score. */
export async function finishAs(page: Page, name: string, replay: Replay) {
  await openSave(page, replay);
  await enterName(page, name);
}
