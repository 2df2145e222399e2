import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startServer } from '../server.ts';
import { runScoring } from '../testing/runs.ts';
import { startTestServer, submit } from '../testing/servers.ts';
import { matchPlan } from './testing/players.ts';
import { joinOverSocket, openBareSocket } from './testing/sockets.ts';

const PATIENCE = { timeout: 60_000 };
const url = await startTestServer({});

/** A match that the troubles below must not disturb. */
const bystander = joinOverSocket(url, ['Ana']);
bystander.setPlan(matchPlan('caputxeta', { wins: 9 }));
await vi.waitUntil(() => bystander.plan.value, PATIENCE);
bystander.start();
const match = await vi.waitUntil(() => bystander.contest.value, PATIENCE);

async function expectOthersToPlayOn() {
  const { tick } = match.settled.value;
  await vi.waitUntil(() => match.settled.value.tick > tick, PATIENCE);
  expect([match.ending.value, match.recoveries]).toEqual([undefined, 0]);
}

test.each([
  ['text that is no JSON', '{"type":', 'malformed'],
  ['an unknown message', '{"type":"constructor"}', 'malformed'],
  ['a field of the wrong type', '{"type":"names","names":[7]}', 'malformed'],
  ['a second hello', '{"type":"hello","version":1,"creates":true,"names":["a"]}', 'malformed'],
  ['a deep nest', '['.repeat(8000) + ']'.repeat(8000), 'malformed'],
  ['bytes', Buffer.from([0, 1, 255]), 'malformed'],
  ['a message of 17 kB', JSON.stringify({ type: 'names', names: ['é'.repeat(8700)] }), 'too-large'],
])('%s gets a goodbye, and the other rooms play on', async (_, data, reason) => {
  const { socket, farewell } = await openBareSocket(url);
  socket.send(data);
  expect((await farewell).reason).toBe(reason);
  await expectOthersToPlayOn();
});

test('a message of a megabyte is cut off unread', async () => {
  const { socket, farewell } = await openBareSocket(url);
  socket.send('x'.repeat(1024 * 1024));
  expect((await farewell).code).toBe(1009);
  await expectOthersToPlayOn();
});

test.each([
  ['messages', (socket) => socket.send('{"type":"ping","at":0,"isHidden":false}')],
  ['pongs', (socket) => socket.pong()],
])('a flood of %s is dropped, and scores are still taken', async (_, send) => {
  const { socket, farewell } = await openBareSocket(url);
  for (let i = 0; i < 10_000; i++) send(socket);
  expect((await submit(url, 'Ana', runScoring(100))).status).toBe(201);
  expect((await farewell).reason).toBe('too-fast');
  await expectOthersToPlayOn();
});

test('a client that never reads is dropped', async () => {
  // The system's own buffers take megabytes first, so the host may make that much to send.
  const roomLimits = { messagesPerSecond: 1e6, messageBurst: 1e6, unreadBytes: 100_000 };
  const home = await startTestServer({ roomLimits });
  const host = joinOverSocket(home, ['Ana']);
  await vi.waitUntil(() => host.status.value === 'open', PATIENCE);
  host.setPlan({ kind: 'race', game: 'zapador', options: {}, seconds: 600 });
  const { socket } = await openBareSocket(home, host.code.value);
  await vi.waitUntil(() => host.members.value.length === 2, PATIENCE);
  host.start();
  const { id } = await vi.waitUntil(() => host.contest.value, PATIENCE);
  socket.pause();
  await vi.waitUntil(() => {
    // So that it is not the heartbeat that drops it.
    socket.pong();
    for (let i = 0; i < 500; i++) socket.send(JSON.stringify({ type: 'record', contest: id }));
    return !host.members.value[1].isConnected;
  }, PATIENCE);
  expect([host.status.value, host.contest.value.ending.value]).toEqual(['open', undefined]);
  socket.terminate();
});

test.each([
  [{ origin: 'https://elsewhere.example' }, 403],
  [{ origin: 'null' }, 403],
  [{ origin: 'http://192.168.1.7:9000', host: '192.168.1.7:8080' }, 403],
  [{ origin: 'http://192.168.1.7:8080', host: '192.168.1.7:8080' }, 101],
  [{ origin: 'https://school.example', 'x-forwarded-host': 'school.example' }, 101],
  [{}, 101],
])('a socket with the headers %j is answered %i', async (headers, status) => {
  const socket = new WebSocket(`${url}api/v1/rooms/123456`, { headers }).on('error', () => {});
  const answer = await new Promise((resolve) => {
    socket.on('upgrade', resolve).on('unexpected-response', (_, response) => resolve(response));
  });
  socket.terminate();
  expect(answer.statusCode).toBe(status);
});

test('a request that offers HTTP/2 by `Upgrade` still gets its answer', async () => {
  const headers = { connection: 'Upgrade', upgrade: 'h2c' };
  const [response] = await once(get(`${url}healthz`, { headers }), 'response');
  expect(response.resume().statusCode).toBe(200);
});

test('only a page on the server’s machine is told its other addresses; all get its goodbye', async () => {
  const settings = { port: 0, database: ':memory:', rateLimit: 0, trustedProxies: 0, log() {} };
  const server = await startServer({ ...settings, host: '0.0.0.0' });
  const [own, ...others] = server.urls;
  const rooms = [
    joinOverSocket(own, ['Ana']),
    joinOverSocket(own, ['Blai'], undefined, { host: 'arcade.test' }),
  ];
  await vi.waitUntil(() => rooms.every(({ status }) => status.value === 'open'), PATIENCE);
  expect(rooms.map(({ networkUrls }) => networkUrls.value)).toEqual([others, undefined]);
  await server.close();
  await vi.waitUntil(() => rooms.every(({ farewell }) => farewell.value), PATIENCE);
  expect(rooms.map(({ farewell }) => farewell.value)).toEqual(['server-stopped', 'server-stopped']);
});
