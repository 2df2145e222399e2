import { expect, test, vi } from 'vitest';
import { newDevice, newTab, played } from '../storage/testing.ts';

vi.mock('./server.ts', () => ({ SCORES_API: 'api/v1/' }));
vi.mock('./api.ts', () => ({ postScore: async () => ({ outcome: 'sent', rank: 3 }) }));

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
