import { describe, expect, test } from 'vitest';
import { readCollection } from '../../../games/almacenero/tools/files/read.ts';
import { writeSok } from '../../../games/almacenero/tools/files/write.ts';
import type { Shelf } from '../../../stage/view.ts';
import { addCollection, listCollections, openCollection, removeCollection } from './collections.ts';
import { boardIdOf, fingerprint } from './fingerprint.ts';
import { bestOf, bestsOfLevel, ownSolutions, recordSolution, withSolutions } from './solutions.ts';

function shelfOver(entries = new Map<string, unknown>()) {
  const shelf: Shelf = {
    get: async (key) => entries.get(key),
    list: async (prefix) =>
      [...entries].filter(([key]) => key.startsWith(prefix)).sort(([a], [b]) => (a < b ? -1 : 1)),
    put: async (key, value) => Boolean(entries.set(key, JSON.parse(JSON.stringify(value)))),
    remove: async (key) => void entries.delete(key),
  };
  return { shelf, entries };
}

const CORRIDOR = ['#####', '#@$.#', '#####'];
const ROOM = ['########', '#      #', '#@$ .  #', '#      #', '########'];
/** Three ways to win in `ROOM`, from best to worst. */
const DIRECT = 'RR';
const WANDERING = 'udududRR';
const SLOWER = 'ududududRR';

/** With room to take the crate round to its destination. */
const YARD = ['########', '#      #', '#      #', '# @$.  #', '#      #', '#      #', '########'];
const level = (board: string[], solutions: string[] = []) => ({
  title: 'T',
  author: 'A',
  board,
  solutions,
});
const collection = (solutions: string[] = []) => ({
  title: 'Mine',
  levels: [level(CORRIDOR), level(ROOM, solutions)],
});

test.each([
  ['', 'cbf29ce484222325'],
  ['a', 'af63dc4c8601ec8c'],
  ['foobar', '85944171f73967e8'],
])('the fingerprint of "%s" is the published FNV-1a', (text, expected) => {
  expect(fingerprint(text)).toBe(expected);
});

describe('collections', () => {
  test('the stored keys and values are those of version 1', async () => {
    const { shelf, entries } = shelfOver();
    await addCollection(shelf, { title: 'One', levels: [level(CORRIDOR, ['R'])] });
    await recordSolution(shelf, CORRIDOR, 'R');
    const id = fingerprint('[["T","A",["#####","#@$.#","#####"]]]');
    const board = fingerprint('#####\n#@$.#\n#####');
    expect(Object.fromEntries(entries)).toEqual({
      [`collection/${id}`]: {
        version: 1,
        title: 'One',
        added: expect.any(Number),
        cover: CORRIDOR,
        boards: [board],
      },
      [`levels/${id}`]: { version: 1, levels: [{ title: 'T', author: 'A', board: CORRIDOR }] },
      [`given/${id}/${fingerprint('[[1,"R"]]')}`]: { version: 1, solutions: [[1, 'R']] },
      [`solution/${board}/${fingerprint('R')}`]: { version: 1, lurd: 'R' },
    });
  });

  test('the same levels opened again add only their new solutions', async () => {
    const { shelf } = shelfOver();
    const first = await addCollection(shelf, collection([WANDERING]));
    const second = await addCollection(shelf, { ...collection([DIRECT]), title: 'Renamed' });
    expect([first.isNew, second]).toEqual([true, { id: first.id, isNew: false }]);
    expect(await listCollections(shelf)).toMatchObject([{ title: 'Mine' }]);
    const opened = await openCollection(shelf, first.id);
    expect(opened!.levels[1]!.solutions.toSorted()).toEqual([DIRECT, WANDERING]);
  });

  test('a removed collection leaves only the player’s own solutions', async () => {
    const { shelf, entries } = shelfOver();
    const { id } = await addCollection(shelf, collection([WANDERING]));
    await recordSolution(shelf, ROOM, DIRECT);
    await openCollection(shelf, id);
    await removeCollection(shelf, id);
    expect(await openCollection(shelf, id)).toBeUndefined();
    expect([...entries.values()]).toEqual([{ version: 1, lurd: DIRECT }]);
  });

  test('damaged and newer entries are passed over and kept, and the file mends its collection', async () => {
    const { shelf, entries } = shelfOver();
    const { id } = await addCollection(shelf, collection());
    entries.set(`levels/${id}`, { version: 1, levels: 'cut short' });
    entries.set('collection/newer', { version: 2 });
    entries.set(`given/${id}/bad`, null);
    expect(await listCollections(shelf)).toMatchObject([{ id }]);
    expect(await openCollection(shelf, id)).toBeUndefined();
    await addCollection(shelf, collection());
    expect((await openCollection(shelf, id))!.levels).toEqual(collection().levels);
    expect(entries.get('collection/newer')).toEqual({ version: 2 });
  });

  test('an export has the file’s solutions and the player’s, and reads back as the same collection', async () => {
    const { shelf } = shelfOver();
    const { id } = await addCollection(shelf, collection([WANDERING]));
    await recordSolution(shelf, ROOM, DIRECT);
    const exported = writeSok(
      withSolutions((await openCollection(shelf, id))!, await ownSolutions(shelf)),
    );
    const read = readCollection(exported);
    expect(read).toEqual({ ...collection([WANDERING, DIRECT]), problems: [] });
    expect(await addCollection(shelf, read)).toEqual({ id, isNew: false });
  });
});

describe('solutions', () => {
  const FEW_PUSHES = 'udududududududR';
  const FEW_STEPS = 'urDldRdrU';

  async function kept(shelf: Shelf, board: string[]) {
    return (await ownSolutions(shelf)).get(boardIdOf(board))?.toSorted();
  }

  test('S8: a level keeps its best by moves and its best by pushes', async () => {
    const { shelf } = shelfOver();
    await recordSolution(shelf, YARD, FEW_PUSHES);
    await recordSolution(shelf, YARD, FEW_STEPS);
    expect(await bestsOfLevel(shelf, level(YARD))).toMatchObject({
      byMoves: { steps: 9, pushes: 3 },
      byPushes: { steps: 15, pushes: 1 },
    });
    await recordSolution(shelf, YARD, 'R');
    expect(await kept(shelf, YARD)).toEqual(['R']);
  });

  test('S8: a worse solution, or moves that do not win, change nothing', async () => {
    const { shelf } = shelfOver();
    for (const lurd of [WANDERING, SLOWER, 'R', 'l']) await recordSolution(shelf, ROOM, lurd);
    expect(await kept(shelf, ROOM)).toEqual([WANDERING]);
  });

  test('a solution is the player’s even when the file has a better one', async () => {
    const { shelf } = shelfOver();
    await recordSolution(shelf, ROOM, WANDERING);
    expect(await kept(shelf, ROOM)).toEqual([WANDERING]);
    expect((await bestsOfLevel(shelf, level(ROOM, [DIRECT])))!.byMoves.lurd).toBe(DIRECT);
  });

  test('merging shelves by absent keys keeps the best of both, whichever way round', async () => {
    const [here, there] = [shelfOver(), shelfOver()];
    await recordSolution(here.shelf, ROOM, WANDERING);
    await recordSolution(there.shelf, ROOM, DIRECT);
    for (const [first, second] of [
      [here, there],
      [there, here],
    ] as const) {
      const { shelf } = shelfOver(new Map([...first.entries, ...second.entries]));
      expect((await bestsOfLevel(shelf, level(ROOM)))!.byMoves.lurd).toBe(DIRECT);
    }
  });

  test('the old best stays if the device will not keep the new one', async () => {
    const { shelf } = shelfOver();
    await recordSolution(shelf, ROOM, WANDERING);
    await recordSolution({ ...shelf, put: async () => false }, ROOM, DIRECT);
    expect(await kept(shelf, ROOM)).toEqual([WANDERING]);
  });

  test('stored moves are believed only if they win', () => {
    expect(bestOf(ROOM, ['R', '<b>', ''])).toBeUndefined();
    expect(bestOf(['no board'], [DIRECT])).toBeUndefined();
  });
});
