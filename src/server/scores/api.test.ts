import { beforeAll, expect, test } from 'vitest';
import { formatCode } from '../../engine/faults/code.ts';
import { resume, start } from '../../index.ts';
import { finish, playUpTo, runScoring } from '../testing/runs.ts';
import {
  ask,
  onEachDatabase,
  POSTGRES,
  refusal,
  startTestServer,
  submit,
} from '../testing/servers.ts';

if (!POSTGRES) console.warn('SKIPPING PostgreSQL: set RECUADRO_TEST_POSTGRES to test on it too.');

onEachDatabase('the score routes', (newDatabase) => {
  let url: string;
  let now = new Date('2027-03-10T23:59:59.999Z');

  beforeAll(async () => {
    url = await startTestServer({ database: await newDatabase(), now: () => now });
  });

  async function namesIn(query: string) {
    const { body } = await ask(url, `scores/lumbricina?${query}`);
    return body.scores.map((row: { name: string }) => row.name);
  }

  test('a run is stored with the score that it plays to, and its replay is served', async () => {
    const replay = runScoring(200);
    const claimed = { ...replay, result: { status: 'won', score: 1_000_000 }, note: 'mine' };
    const { status, body } = await submit(url, 'Ana', claimed);
    expect([status, body]).toEqual([201, { id: expect.any(Number), score: 200, rank: 1 }]);
    expect((await ask(url, 'scores/lumbricina')).body).toEqual({
      scores: [{ id: body.id, name: 'Ana', score: 200 }],
    });
    for (const encoding of ['gzip', 'identity']) {
      const headers = { 'accept-encoding': encoding };
      expect((await ask(url, `replays/${body.id}`, { headers })).body).toEqual(replay);
    }
  });

  test('A2: highest first; the later of two equal scores leads, and both stay', async () => {
    const ranks = [];
    for (const [name, score] of Object.entries({ a: 100, b: 300, c: 200, d: 200 })) {
      ranks.push((await submit(url, name, runScoring(score, { mode: 'marathon' }))).body.rank);
    }
    expect(ranks).toEqual([1, 1, 2, 2]);
    expect(await namesIn('mode=marathon&level=1')).toEqual(['b', 'd', 'c', 'a']);
    const { next } = (await ask(url, 'scores/lumbricina?mode=marathon&limit=2')).body;
    expect(await namesIn(`mode=marathon&after=${next}`)).toEqual(['c', 'a']);
    expect(await namesIn('mode=marathon&level=5')).toEqual([]);
    expect((await ask(url, 'scores/gloton')).body).toEqual({ scores: [] });
  });

  test('pages neither skip nor repeat a row, though equal scores come in between', async () => {
    const add = (name: string) =>
      submit(url, name, runScoring(100, { mode: 'marathon', level: 2 }));
    for (const name of 'abcd') await add(name);
    const query = 'mode=marathon&level=2&limit=2';
    const first = (await ask(url, `scores/lumbricina?${query}`)).body;
    expect(first.scores).toMatchObject([{ name: 'd' }, { name: 'c' }]);
    await add('e');
    const second = await ask(url, `scores/lumbricina?${query}&after=${first.next}`);
    expect(second.body).toEqual({
      scores: [expect.objectContaining({ name: 'b' }), expect.objectContaining({ name: 'a' })],
    });
  });

  test('a run is the same under any name, result, key order or spelling', async () => {
    const replay = runScoring(300, { mode: 'marathon', level: 3 });
    const first = await submit(url, 'Ana', replay);
    const respelled = {
      tick: replay.tick,
      actions: replay.actions.map(([tick, text]) => [tick, ` ${text.replace(' ', '\t ')}`, 'x']),
      options: Object.fromEntries(Object.entries(replay.options).toReversed()),
      rules: replay.rules,
      game: replay.game,
      format: replay.format,
    };
    expect(await submit(url, 'Eva', respelled)).toEqual({ ...first, status: 200 });
    expect(await namesIn('mode=marathon&level=3')).toEqual(['Ana']);
  });

  test('one run sent ten times at once is entered once', async () => {
    const replay = runScoring(100, { mode: 'marathon', level: 4 });
    const answers = await Promise.all(Array.from({ length: 10 }, () => submit(url, 'Ana', replay)));
    expect(answers.map(({ status }) => status).toSorted((a, b) => b - a)).toEqual([
      201,
      ...Array(9).fill(200),
    ]);
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  });

  test.for(['<b>Ñ</b>', '=1+1', `'); drop table scores; -- "$1"`, '👨‍👩‍👧‍👦'.repeat(30), '007'])(
    'A2: the name %s is kept as text',
    async (name) => {
      const { body } = await submit(url, name, runScoring(100));
      const { scores } = (await ask(url, 'scores/lumbricina')).body;
      expect(scores).toContainEqual({ id: body.id, name, score: 100 });
    },
  );

  test.for([undefined, '', ' \t'])('A2: the name %j is Alguien', async (name) => {
    const { body } = await submit(url, name, runScoring(100));
    const { scores } = (await ask(url, 'scores/lumbricina')).body;
    expect(scores).toContainEqual({ id: body.id, name: 'Alguien', score: 100 });
  });

  test('A2, A3: what has no place in a table is refused with its reason', async () => {
    const helped = playUpTo(100, {});
    helped.act({ type: 'assist', reason: 'slow' });
    const good = runScoring(100);
    const refused = [
      ['unfinished', playUpTo(100, {}).toReplay()],
      ['unfinished', playUpTo(500, { seed: 1 }).toReplay()],
      ['unranked', runScoring(100, { level: 2 })],
      ['unranked', start('lumbricina', { mode: 'party' }).toReplay()],
      ['unranked', runScoring(100, { build: formatCode('lumbricina', []) })],
      ['assisted', finish(helped)],
      ['zero-score', runScoring(0)],
      ['invalid', { ...good, game: 'pong' }],
      ['invalid', { ...good, format: 99 }],
      ['invalid', { ...good, actions: [[0, 'bomb']] }],
      ['invalid', { ...good, options: { seed: -1 } }],
      ['invalid', { ...good, tick: 2_160_001 }],
      ['invalid', 'text'],
    ] as const;
    const before = await namesIn('limit=100');
    for (const [code, replay] of refused) {
      expect(await submit(url, 'Ana', replay)).toMatchObject(refusal(422, code));
    }
    for (const name of [
      'a'.repeat(31),
      'a\0b',
      'a\nb',
      '\u001b[2J',
      'a\ud83d',
      '\u200b',
      7,
      null,
    ]) {
      expect(await submit(url, name, good)).toMatchObject(refusal(422, 'invalid-name'));
    }
    expect(await namesIn('limit=100')).toEqual(before);
  });

  test('a daily challenge has its own table, takes late scores, and hides its replays for the day', async () => {
    const playDay = (daily: string) => finish(playUpTo(100, { daily }));
    const late = await submit(url, 'late', playDay('2027-03-09'));
    const today = await submit(url, 'today', playDay('2027-03-10'));
    expect([late.status, today.status, today.body.rank]).toEqual([201, 201, 1]);
    expect(await submit(url, 'early', playDay('2027-03-11'))).toMatchObject(
      refusal(422, 'future-day'),
    );
    expect(await namesIn('day=2027-03-10')).toEqual(['today']);
    expect((await ask(url, `replays/${late.body.id}`)).status).toBe(200);
    expect(await ask(url, `replays/${today.body.id}`)).toMatchObject(refusal(403, 'day-not-over'));

    now = new Date('2027-03-11T00:00:00.000Z');
    const served = await ask(url, `replays/${today.body.id}`);
    expect(resume(served.body).observe().score).toBe(today.body.score);
    expect((await submit(url, 'early', playDay('2027-03-11'))).status).toBe(201);
  });

  test("a game's own options choose its table", async () => {
    // A first tile that opens the whole board, which a small one with few mines sometimes has.
    const options = { size: 5, percent: 12 };
    const runs = Array.from({ length: 200 }, (_, seed) => start('zapador', { ...options, seed }));
    const won = runs.find(
      (run) => run.act({ type: 'open', x: 0, y: 0 }) && run.observe().status === 'won',
    );
    expect((await submit(url, 'Ana', won!.toReplay())).status).toBe(201);
    expect((await ask(url, 'scores/zapador?size=5&percent=12')).body.scores).toHaveLength(1);
    expect((await ask(url, 'scores/zapador?size=5&percent=20')).body.scores).toEqual([]);
  });

  test.for([
    ['scores/pong', 404, 'unknown-game'],
    ['scores/lumbricina?mode=fast', 400, 'invalid-option'],
    ['scores/lumbricina?day=2027-02-30', 400, 'invalid-option'],
    ['scores/lumbricina?limit=0', 400, 'invalid-option'],
    ['scores/lumbricina?limit=101', 400, 'invalid-option'],
    ['scores/lumbricina?after=x', 400, 'invalid-option'],
    ['scores/lumbricina?level=1&level=2', 400, 'conflicting-options'],
    ['scores/lumbricina?__proto__=1', 400, 'unknown-option'],
    ['scores/lumbricina?level=2', 422, 'unranked'],
    ['scores/lumbricina?mode=party', 422, 'unranked'],
    ['replays/999999999999999', 404, 'not-found'],
    ['replays/1e3', 404, 'not-found'],
  ] as const)('%s is %i', async ([path, status, code]) => {
    const { body, ...answer } = await ask(url, path);
    expect([answer.status, body]).toEqual([status, { code, message: expect.any(String) }]);
  });

  test('no route removes an entry', async () => {
    expect((await ask(url, 'replays/1', { method: 'DELETE' })).status).toBe(404);
    expect((await ask(url, 'replays/1')).status).toBe(200);
  });
});
