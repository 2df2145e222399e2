import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PROTOCOL_VERSION } from '../../protocol/limits.ts';
import { PageMessage, parseMessage, ServerMessage } from '../../protocol/messages.ts';
import { converse, type Turn } from './testing/conversation.ts';

// A page that is kept offline may be older than its server. So a version's sample never changes:
// whoever changes the conversation raises the version, and adds a sample for it.
const SAMPLE = new URL(`samples/conversation-${PROTOCOL_VERSION}.json`, import.meta.url);
const TURNS: Turn[] = JSON.parse(readFileSync(SAMPLE, 'utf8'));
/** It is sent only in a match with bots, whose play may improve. */
const PACE = { type: 'pace', pace: { at: 9000, tick: 600, speed: 4 } };

test('the server answers a match and a race as in the sample', async () => {
  const say = converse();
  for (const turn of TURNS) expect(await say(turn), JSON.stringify(turn.sends)).toEqual(turn.heard);
});

test.each([
  ['page', PageMessage, TURNS.map(({ sends }) => sends)],
  ['server', ServerMessage, [...TURNS.flatMap(({ heard }) => Object.values(heard).flat()), PACE]],
])('the sample has every message of the %s, and each is read whole', (_, schema, messages) => {
  const read = messages.map((message) => parseMessage(schema, JSON.stringify(message)));
  expect(read).toEqual(messages);
  const types = schema.options.map(({ entries }) => entries.type.literal);
  expect(new Set(read.map((message) => message!.type))).toEqual(new Set(types));
});
