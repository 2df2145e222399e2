import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { resume, type GameId, type Replay } from '../../src/index.ts';
import { button, goTo } from './screen.ts';

export function localText(page: Page, key: string) {
  return page.evaluate((name) => localStorage.getItem(`recuadro.${name}`), key);
}

/** Puts texts in localStorage, from a screen that uses none. Settings need a reload to count. */
export async function storeTexts(page: Page, texts: Record<string, string>) {
  await goTo(page, '#/nowhere');
  await page.evaluate((entries) => {
    for (const [name, text] of entries) localStorage.setItem(`recuadro.${name}`, text);
  }, Object.entries(texts));
}

/** The same for values, in the form in which the app stores them. */
function store(page: Page, values: Record<string, unknown>) {
  const texts = Object.entries(values).map(([key, value]) => [
    key,
    JSON.stringify({ version: 1, value }),
  ]);
  return storeTexts(page, Object.fromEntries(texts));
}

/** Makes a replay its game's save, and opens it. */
export async function openSave(page: Page, replay: Replay) {
  await store(page, { [`save.${replay.game}`]: { ticket: { id: randomUUID() }, replay } });
  await page.goto(`#/${replay.game}/paused`);
  await page.getByRole('dialog').waitFor();
}

/** A game's save, played again under Node. That throws unless it comes to the page's result. */
export async function savedRun<Id extends GameId>(page: Page, game: Id) {
  const text = await localText(page, `save.${game}`);
  if (text === null) throw new Error(`There is no save of ${game}`);
  return resume((JSON.parse(text) as { value: { replay: Replay<Id> } }).value.replay);
}

/** What the app keeps in IndexedDB under keys that start with the prefix. */
export function storedEntries<T>(page: Page, prefix: string) {
  return page.evaluate(async (start) => {
    const answer = <R>(request: IDBRequest<R>) =>
      new Promise<R>((resolve) => (request.onsuccess = () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await answer(indexedDB.open('recuadro'));
    const range = IDBKeyRange.bound(start, `${start}\uffff`);
    const values = await answer(
      database.transaction('entries').objectStore('entries').getAll(range),
    );
    database.close();
    return values as T[];
  }, prefix);
}

/** The runs of the history, each played again under Node. */
export async function recordedRuns(page: Page) {
  return (await storedEntries<Replay<GameId>>(page, 'replay/')).map((replay) => resume(replay));
}

/** The text of the file that the settings screen exports. */
export async function exportEverything(page: Page) {
  await page.goto('#/settings');
  const download = page.waitForEvent('download');
  await button(page, 'Export everything').click();
  return readFileSync(await (await download).path(), 'utf8');
}
