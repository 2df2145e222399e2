import { beforeEach, expect, test, vi } from 'vitest';
import { findGame } from '../../games/index.ts';
import { sample } from '../sharing/testing.ts';
import { Draft } from './draft.ts';
import { keepLevel, listKept } from './kept-levels.ts';
import { sketchOf } from './sketch.ts';

const zapador = findGame('zapador');
const inspector = await zapador.load.inspector();
const stored = new Map<string, string>();
vi.stubGlobal('localStorage', {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, text: string) => stored.set(key, text),
});
beforeEach(() => stored.clear());

const openDraft = () => new Draft(zapador, inspector);
const draw = (draft: Draft, text: string, doing?: string) =>
  draft.draw(sketchOf(draft.notation, text), doing);

function shelfWith(entries: [string, unknown][]) {
  return {
    get: async () => undefined,
    list: async () => entries.toSorted(([a], [b]) => (a < b ? -1 : 1)),
    put: async (key: string, value: unknown) => entries.push([key, value]) > 0,
    remove: async () => {},
  };
}

test('the sample of a stored draft opens, malformed board and all', () => {
  stored.set('recuadro.draft.zapador', sample('draft-1.json'));
  const draft = openDraft();
  expect(draft.sketch.value.text).toBe('...*.\n..?');
  expect(draft.details.value.seed).toBe(7);
  expect(() => draft.finished()).toThrow('Unknown symbol');
});

test('typing is undone as one change, which leaves a name given since', () => {
  const draft = openDraft();
  draw(draft, '*');
  draw(draft, '*.', 'typing');
  draw(draft, '*..', 'typing');
  draft.describe({ name: 'Three' });
  draft.undo();
  expect(openDraft().finished()).toMatchObject({ name: 'Three', board: ['*'] });
  draft.redo();
  expect(openDraft().finished().board).toEqual(['*..']);
});

test('opening another board stores nothing, and undo brings the draft back whole', () => {
  const draft = openDraft();
  draw(draft, '*.');
  draft.describe({ name: 'Mine', mode: 'classic' });
  const mine = draft.finished();
  draft.open('..*');
  expect(draft.finished()).toMatchObject({ name: '', mode: 'original', board: ['..*'] });
  expect(openDraft().finished()).toEqual(mine);
  draft.undo();
  expect(draft.finished()).toEqual(mine);
});

test('the sample of a kept level opens, beside a damaged one and a newer one', async () => {
  const [key, level] = JSON.parse(sample('kept-level-1.json'));
  const shelf = shelfWith([
    [key, level],
    ['board/1-1', 'damaged'],
    ['board/2-1', { ...level, format: 2 }],
  ]);
  expect(await listKept(shelf)).toMatchObject([
    { at: Date.parse('2025-06-14T12:00:00Z'), level: { name: 'Dos minas <b>Ñ</b>', seed: 7 } },
  ]);
});

test('a level is kept once, and a changed one beside it', async () => {
  const shelf = shelfWith([]);
  const level = openDraft().finished();
  for (const each of [level, level, { ...level, board: ['*.'] }]) await keepLevel(shelf, each);
  expect(await listKept(shelf)).toHaveLength(2);
});
