import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { createDice, randomBelow } from '../../engine/board/random.ts';
import { resume, start, type Replay } from '../../index.ts';
import { refusal, startTestServer, submit } from '../testing/servers.ts';

const TOO_FAST = refusal(422, 'too-fast');
const TAKEN = { status: 201 };

let url: string;

beforeAll(async () => {
  url = await startTestServer({ now: () => new Date('2027-01-01') });
});

const send = (replay: unknown) => submit(url, 'Ana', replay);

/** A recording, without the mark of the bot that made it. */
function recorded(name: string): Replay {
  const [game, file] = name.split('/');
  const path = new URL(`../../games/${game}/recordings/${file}.json`, import.meta.url);
  const { result: _, ...replay } = JSON.parse(readFileSync(path, 'utf8')) as Replay;
  return { ...replay, actions: replay.actions.filter(([, text]) => !text.startsWith('assist')) };
}

function retimed(replay: Replay, tickOf: (index: number) => number): Replay {
  // No tick passes between two levels.
  const actions = replay.actions.map(([, text], index): [number, string] => [
    tickOf(text === 'next' ? index - 1 : index),
    text,
  ]);
  return { ...replay, actions, tick: actions.at(-1)![0] };
}

test.for(['zapador/fair', 'zapador/daily', 'almacenero/daily'])(
  'the win %s needs a tick for each action but one, and opens all the same',
  async (name) => {
    const win = recorded(name);
    const last = win.actions.length - 1;
    const instant = retimed(win, () => 0);
    expect(resume(instant).observe().status).toBe('won');
    expect(await send(instant)).toMatchObject(TOO_FAST);
    expect(await send(retimed(win, () => 5000))).toMatchObject(TOO_FAST);
    expect(await send(retimed(win, (i) => (i === last ? last - 1 : 0)))).toMatchObject(TOO_FAST);
    expect(await send(retimed(win, (i) => i))).toMatchObject(TAKEN);
    // Input that reaches the page in batches, five to a frame.
    expect(await send(retimed(win, (i) => Math.floor(i / 5) * 50))).toMatchObject(TAKEN);
  },
);

test('each level of a campaign counts by itself', async () => {
  const campaign = recorded('almacenero/campaign');
  const second = campaign.actions.findIndex(([, text]) => text === 'next');
  expect(await send(retimed(campaign, (i) => (i < second ? 0 : i * 50)))).toMatchObject(TOO_FAST);
  // A walk by tap takes a step in under three ticks.
  expect(await send(retimed(campaign, (i) => i * 2))).toMatchObject(TAKEN);
});

test('a tiny board can be won in one frame, after any number of marks', async () => {
  for (let seed = 0; ; seed++) {
    const run = start('zapador', { size: 5, percent: 12, seed });
    for (let i = 0; i < 10; i++) run.act({ type: 'mark', x: 2, y: 2 });
    const isTaken = run.act({ type: 'open', x: 0, y: 0 }) && run.act({ type: 'open', x: 4, y: 4 });
    if (!isTaken || run.observe().status !== 'won') continue;
    expect(await send(run.toReplay())).toMatchObject(TAKEN);
    return;
  }
});

test('in a game without a clock, a program may play everything at tick 0', async () => {
  const run = start('block-puzzle', { seed: 1 });
  while (run.observe().status === 'playing') run.act(run.legalActions()[0]!);
  expect(await send(run.toReplay())).toMatchObject(TAKEN);
});

test.for([
  'bombardero/campaign',
  'burbujas/campaign',
  'caputxeta/campaign',
  'gloton/campaign',
  'zapador/classic',
  'zapador/fair-small',
])('the recorded win %s is taken', async (name) => {
  expect(await send(recorded(name))).toMatchObject(TAKEN);
});

test('a win padded with marks is not kept, however much time it claims', async () => {
  const win = recorded('zapador/fair');
  const dice = createDice(1);
  const markedAndUnmarked = Array.from({ length: 99_500 }, () => {
    const mark: [number, string] = [0, `mark ${randomBelow(dice, 10)} ${randomBelow(dice, 10)}`];
    return [mark, mark];
  });
  const padded = { ...win, actions: [...markedAndUnmarked.flat(), ...win.actions] };
  expect(await send(retimed(padded, (i) => i * 100))).toMatchObject(refusal(422, 'too-long'));
});
