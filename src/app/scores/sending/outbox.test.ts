import { expect, test, vi } from 'vitest';
import { newDevice, newTab, played } from '../../storage/testing.ts';

vi.mock('../shared/server.ts', () => ({ SCORES_API: 'api/v1/' }));
vi.mock('./api.ts', () => ({
  postScore: async (name: string) =>
    name === 'Slow' ? { outcome: 'later', seconds: 5 } : { outcome: 'sent', rank: 3 },
}));

test('a waiting score whose replay cannot be read holds up no other', async () => {
  const entries = newDevice();
  const tab = await newTab();
  const damaged = await tab.recordRun(played('move right; move right'));
  const whole = await tab.recordRun(played('wait 5; move right; move right'));
  await tab.amendRuns([damaged, whole], { sharing: 'waiting' });
  entries.delete(`replay/${damaged.id}`);

  await (await import('./outbox.ts')).sendWaiting();
  expect(await tab.listRuns()).toMatchObject([
    { sharing: 'waiting' },
    { sharing: 'sent', rank: 3 },
  ]);
});

test.for([
  ['Slow', 'Ana'],
  ['Ana', 'Slow'],
])('a score that is always put off holds up no other: %s, then %s', async (names) => {
  newDevice();
  const tab = await newTab();
  vi.stubGlobal('window', { setTimeout: () => 0 });
  for (const [index, name] of names.entries()) {
    const run = await tab.recordRun(played(`wait ${index + 1}; move right; move right`));
    await tab.amendRuns([run], { name, sharing: 'waiting' });
  }

  const { sendWaiting } = await import('./outbox.ts');
  await sendWaiting();
  await sendWaiting();
  const fates = (await tab.listRuns()).map(({ name, sharing }) => [name, sharing]);
  expect(Object.fromEntries(fates)).toEqual({ Slow: 'waiting', Ana: 'sent' });
});
