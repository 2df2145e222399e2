import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, goTo } from './screen.ts';
import { storeTexts } from './stored.ts';

/** All that a browser held for the arcade. */
export interface Profile {
  readonly local: Record<string, string>;
  readonly database: {
    readonly name: string;
    readonly version: number;
    readonly store: string;
    readonly entries: [key: string, value: unknown][];
  };
}

export function sampleText(name: string) {
  return readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
}

export const sampleProfile = (name: string) => JSON.parse(sampleText(name)) as Profile;

/** Gives an empty profile these contents, as the version that wrote them left them. */
export async function restoreProfile(page: Page, { local, database }: Profile) {
  await storeTexts(page, local);
  await page.evaluate(async ({ name, version, store, entries }) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      const created = opening.result.createObjectStore(store);
      for (const [key, value] of entries) created.put(value, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, database);
  await page.reload();
}

/** Imports a file from the settings, and gives what the page says of it. */
export async function importFile(page: Page, content: string | Buffer) {
  await goTo(page, '#/settings');
  const picker = page.waitForEvent('filechooser');
  await button(page, 'Import').click();
  const buffer = Buffer.from(content);
  await (await picker).setFiles({ name: 'recuadro.json', mimeType: 'application/json', buffer });
  return page.getByRole('alert');
}
