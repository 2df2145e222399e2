import type { Page } from '@playwright/test';
import { codeOf } from '../../src/engine/faults/builds.ts';
import { findGame } from '../../src/games/index.ts';
import { button, goTo, heading } from './screen.ts';
import { expect } from './test.ts';
import { download } from './workshop.ts';

// What a student does, in English.

export interface Written {
  readonly title: string;
  readonly rule: string;
  readonly expected?: string;
  readonly observed?: string;
}

/** The code of a build with the faults of these ids. */
export function buildWith(gameId: string, ids: readonly string[], salt?: number) {
  const game = findGame(gameId);
  const planted = ids.map((id) => game.builds.catalogue.find((fault) => fault.id === id)!);
  return codeOf(game, planted, salt);
}

/** Opens a student's link, whole or from its `#`, and waits for his desk. */
export async function openDesk(page: Page, link: string) {
  await goTo(page, link);
  await heading(page, /: bug hunt$/).waitFor();
}

/** "Report a bug", in the dialog that is open if there is one. */
export async function startReport(page: Page) {
  const dialog = page.getByRole('dialog');
  const within = (await dialog.count()) > 0 ? dialog : page;
  const named = { name: 'Report a bug' };
  await within.getByRole('button', named).or(within.getByRole('link', named)).click();
  await page.getByLabel('Title').waitFor();
}

export async function fillReport(page: Page, written: Written) {
  await page.getByLabel('Title').fill(written.title);
  await page.getByLabel('Rule that is broken').selectOption(written.rule);
  await page.getByLabel('What should happen').fill(written.expected ?? 'What the rule says');
  await page.getByLabel('What happens instead').fill(written.observed ?? 'Something else');
}

/** Reports the present moment from play, a pause or a result; or from the desk, with no game. */
export async function report(page: Page, written: Written) {
  await startReport(page);
  await fillReport(page, written);
  await button(page, 'Save the report').click();
  await expect(page.getByLabel('Title')).toBeHidden();
  // The notice may lie over the next button, and a stopped clock never takes it away.
  await page.locator('.notices').getByRole('button').click();
}

/** On the desk: hands in, under this name if one is given. Gives the file's text. */
export async function handIn(page: Page, name?: string) {
  if (name !== undefined) await page.getByLabel('Your name').fill(name);
  return download(page, 'Hand in');
}
