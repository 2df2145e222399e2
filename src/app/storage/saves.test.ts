import { beforeEach, expect, test, vi } from 'vitest';
import { newDevice, newTab, played } from './testing.ts';

const GAME = 'almacenero';
const WIN = 'move right; move right';

let entries: Map<string, unknown>;
beforeEach(() => {
  entries = newDevice();
});

type Tab = Awaited<ReturnType<typeof newTab>>;

const scriptOf = (replay): string => replay.actions.map(([, text]) => text).join('; ');
const saveIn = (tab: Tab) => scriptOf(tab.peekSave(GAME)!.replay);

async function historyIn(tab: Tab) {
  await vi.dynamicImportSettled();
  const runs = await tab.listRuns(GAME);
  return runs.map(({ id }) => scriptOf(entries.get(`replay/${id}`))).sort();
}

test('a tab that was left behind keeps what another made of its game', async () => {
  const ahead = await newTab();
  const behind = await newTab();
  behind.writeSave(played('move up'));
  ahead.writeSave(played('move up; move right; move right'));
  behind.writeSave(played('move up; move down'));
  expect(saveIn(behind)).toBe('move up; move down');
  expect(await historyIn(behind)).toEqual(['move up; move right; move right']);

  await behind.recordRun(played(`move up; move down; ${WIN}`));
  expect(behind.peekSave(GAME)).toBeUndefined();
  expect(await historyIn(behind)).toHaveLength(2);
});

test('going on in another tab, or rewinding in this one, leaves nothing in the history', async () => {
  (await newTab()).writeSave(played('move up'));
  const tab = await newTab();
  tab.writeSave(played('move up; move right'));
  tab.writeSave(played('assist test'));
  expect(saveIn(tab)).toBe('assist test');
  expect(await historyIn(tab)).toEqual([]);
});

test('a game that another tab finished is entered once, whichever tab records it', async () => {
  const winner = await newTab();
  const other = await newTab();
  winner.writeSave(played(WIN));
  other.writeSave(played('move up'));
  await winner.recordRun(played(WIN));
  expect(await historyIn(other)).toEqual([WIN]);
  expect(saveIn(other)).toBe('move up');
});

test('finishing a game spares another tab’s save of as many moves', async () => {
  const tab = await newTab();
  tab.writeSave(played('move up; move right'));
  await tab.recordRun(played(WIN));
  expect(saveIn(tab)).toBe('move up; move right');
});

test('a record gives way to the same run gone further, and to no other way that it went', async () => {
  const tab = await newTab();
  await tab.recordRun(played('move up'));
  await tab.recordRun(played('move up; move right'));
  expect(await historyIn(tab)).toEqual(['move up; move right']);
  await tab.recordRun(played(WIN));
  expect(await historyIn(tab)).toEqual([WIN, 'move up; move right']);
});

test('a save too slow to play is entered as it would have been, and opens whole', async () => {
  const tab = await newTab();
  const slow = played('move up; wait 50; undo; move right');
  const { at: _, stats: __, clock: ___, ...shown } = await tab.recordRun(slow);
  entries.clear();
  tab.writeSave(slow);

  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 4000));
  expect(tab.loadSave(slow.run.game)!.run).toBeUndefined();
  tab.writeSave({ ...played('move down'), info: { id: 'other' } });
  clock.mockRestore();
  expect(await historyIn(tab)).toEqual(['move up; undo; move right']);
  expect(await tab.listRuns(GAME)).toMatchObject([{ ...shown, assisted: true, ticks: 50 }]);
  const { reopenRun } = await import('./reopening.ts');
  expect((await reopenRun(slow.run.game, 'same'))!.run.observe()).toEqual(slow.run.observe());
});

test('the address of an old record opens the save that has gone on from it', async () => {
  const tab = await newTab();
  const { openRun } = await import('../play/opening.ts');
  const further = played('move up; move right');
  await tab.recordRun(played('move up'));
  tab.writeSave(further);
  const { run } = await openRun(further.run.game, new URLSearchParams({ run: 'same' }));
  expect(run.actionCount).toBe(2);
  expect(saveIn(tab)).toBe('move up; move right');
});
