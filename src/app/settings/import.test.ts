import { expect, test, vi } from 'vitest';
import { findGame } from '../../games/index.ts';
import { newDevice, newTab, played } from '../storage/testing.ts';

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
  expect(await here.importAll(file)).toMatchObject({ runs: 1 });
  expect(await here.listRuns()).toMatchObject([{ ticks: 50 }]);
  expect(here.peekSave('almacenero')!.replay.tick).toBe(900);
  expect(await here.importAll(file)).toMatchObject({ runs: 0 });
});

test('a save that this device has taken further adds nothing', async () => {
  const file = await (await deviceSaving('move up')).exportAll();
  const here = await deviceSaving('move up; wait 5; move right');
  expect(await here.importAll(file)).toMatchObject({ runs: 0 });
});

test('a save comes to a new device beside a longer record of the same run', async () => {
  const old = await deviceSaving('wait 50; move up');
  await old.recordRun(played('wait 900; move right; move right'));
  const file = await old.exportAll();
  const here = await deviceSaving();
  expect(await here.importAll(file)).toMatchObject({ runs: 2 });
  expect(here.peekSave('almacenero')!.replay.tick).toBe(50);
});

test.each([
  ['further', 'move up; wait 50; move right'],
  ['another way', 'wait 50; move down'],
])('a run of both histories that went %s elsewhere is kept beside ours', async (_, script) => {
  const old = await deviceSaving();
  await old.recordRun(played(script));
  const file = await old.exportAll();
  const here = await deviceSaving();
  await here.recordRun(played('move up; wait 7'));
  expect(await here.importAll(file)).toMatchObject({ runs: 1 });
  const replays = await Promise.all((await here.listRuns()).map(({ id }) => here.replayOf(id)));
  expect(new Set(replays.map(({ tick }) => tick))).toEqual(new Set([7, 50]));
  expect(await here.importAll(file)).toMatchObject({ runs: 0 });
});

test('nothing is imported when the player leaves while a slow save is being played', async () => {
  const old = await deviceSaving('move up; move right; move down');
  await old.recordRun({ ...played('move up'), info: { id: 'other' } });
  const file = await old.exportAll();
  const here = await deviceSaving();
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 4000));
  vi.stubGlobal(
    'addEventListener',
    (type: string, leave: () => void) => type === 'hashchange' && leave(),
  );
  await expect(here.importAll(file)).rejects.toMatchObject({ code: 'cancelled' });
  clock.mockRestore();
  expect(await here.listRuns()).toEqual([]);
  expect(here.peekSave('almacenero')).toBeUndefined();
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
