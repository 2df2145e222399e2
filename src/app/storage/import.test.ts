import { expect, test, vi } from 'vitest';
import { findGame } from '../../games/index.ts';
import { newDevice, newTab, played } from './testing.ts';

vi.mock('../../views/index.ts', () => ({
  VIEWS: [{ id: 'almacenero' }],
  loadView: async ({ id }) => ({ game: findGame(id) }),
}));

async function deviceSaving(script?: string) {
  newDevice();
  const tab = { ...(await newTab()), ...(await import('./transfer.ts')) };
  if (script) tab.writeSave(played(script));
  return tab;
}

test('a save that went another way on another device is kept, though it is shorter', async () => {
  const file = await (await deviceSaving('wait 50; move up')).exportAll();
  const here = await deviceSaving('wait 900; move down');
  expect(await here.importAll(file)).toBe(1);
  expect(await here.listRuns()).toMatchObject([{ ticks: 50 }]);
  expect(here.peekSave('almacenero')!.replay.tick).toBe(900);
  expect(await here.importAll(file)).toBe(0);
});

test('a save that this device has taken further adds nothing', async () => {
  const file = await (await deviceSaving('move up')).exportAll();
  const here = await deviceSaving('move up; wait 5; move right');
  expect(await here.importAll(file)).toBe(0);
});

test('a save comes to a new device beside a longer record of the same run', async () => {
  const old = await deviceSaving('wait 50; move up');
  await old.recordRun(played('wait 900; move right; move right'));
  const file = await old.exportAll();
  const here = await deviceSaving();
  expect(await here.importAll(file)).toBe(2);
  expect(here.peekSave('almacenero')!.replay.tick).toBe(50);
});

test("the editor's drafts travel too, and never replace one that is here", async () => {
  const old = await deviceSaving();
  localStorage.setItem('recuadro.draft.gloton', 'theirs');
  localStorage.setItem('recuadro.draft.zapador', 'theirs');
  const file = await old.exportAll();
  const here = await deviceSaving();
  localStorage.setItem('recuadro.draft.gloton', 'mine');
  await here.importAll(file);
  expect(localStorage.getItem('recuadro.draft.gloton')).toBe('mine');
  expect(localStorage.getItem('recuadro.draft.zapador')).toBe('theirs');
});
