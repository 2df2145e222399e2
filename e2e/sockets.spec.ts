import type { Page } from '@playwright/test';
import { PROTOCOL_VERSION } from '../src/protocol/limits.ts';
import { joinOverSocket, openBareSocket } from '../src/server/rooms/testing/sockets.ts';
import type { RoomClient } from '../src/session/rooms/room.ts';
import { HOME_NETWORK } from './support/hosts.ts';
import { NGINX, startProxiedServers } from './support/proxy.ts';
import { expect, test } from './support/test.ts';

/** What a room's socket first says to a script in this page. By default, the page's own server's. */
function firstAnswer(page: Page, address?: string) {
  const hello = { type: 'hello', version: PROTOCOL_VERSION, creates: true, names: ['Ana'] };
  return page.evaluate(
    ([given, text]) => {
      const rooms = document.querySelector<HTMLMetaElement>('meta[name=recuadro-rooms]')!.content;
      const code = String(100_000 + Math.floor(Math.random() * 900_000));
      const url = new URL((given ?? rooms) + code, location.href);
      const socket = new WebSocket(url.href.replace('http', 'ws'));
      return new Promise((resolve) => {
        socket.onopen = () => socket.send(text!);
        socket.onmessage = ({ data }) => resolve(JSON.parse(data).type);
        socket.onclose = () => resolve('refused');
      });
    },
    [address, JSON.stringify(hello)],
  );
}

test('a page on the home network may open a room, under its content security policy', async ({
  page,
  arcade,
}) => {
  await page.goto(arcade.replace('127.0.0.1', HOME_NETWORK));
  expect(await firstAnswer(page)).toBe('welcome');
});

test('a static host’s page names no rooms, and may not use another site’s', async ({
  page,
  arcade,
  staticHost,
  faults,
}) => {
  await page.goto(staticHost.url);
  await expect(page.locator('meta[name=recuadro-rooms]')).toHaveAttribute('content', '');
  expect(await firstAnswer(page, `${arcade}api/v1/rooms/`)).toBe('refused');
  await expect.poll(() => faults).toEqual([expect.stringContaining('403')]);
  faults.length = 0;
});

test.describe('behind nginx', () => {
  const absence = 'the tests behind nginx. On Debian, install nginx-light.';
  test.skip(!NGINX && !process.env.CI, absence);

  let proxy: Awaited<ReturnType<typeof startProxiedServers>>;
  let rooms: RoomClient[];
  test.beforeEach(async () => {
    expect(NGINX, `CI needs ${absence}`).toBeDefined();
    proxy = await startProxiedServers();
    rooms = [];
  });
  test.afterEach(async () => {
    for (const room of rooms) room.leave();
    await proxy?.stop();
  });

  async function join(name: string, code?: string) {
    const room = joinOverSocket(proxy.url, [name], code);
    rooms.push(room);
    await expect.poll(() => room.status.value).toBe('open');
    return room;
  }

  /** Asks the first server directly. */
  async function isOnFirstServer({ code }: RoomClient) {
    const { socket, farewell } = await openBareSocket(proxy.servers[0]!.url, code.value);
    socket.send('{"type":"leave"}');
    return (await farewell).reason === 'left';
  }

  /** A host and a guest on each server, the first server's first. */
  async function aRoomOnEach() {
    const pairs: RoomClient[][] = [];
    while (!pairs[0] || !pairs[1]) {
      const host = await join('Ana');
      const guest = await join('Blai', host.code.value);
      pairs[(await isOnFirstServer(host)) ? 0 : 1] = [host, guest];
    }
    return pairs as [RoomClient[], RoomClient[]];
  }

  function startMatch([host]: RoomClient[], game: string) {
    host!.setPlan({ kind: 'match', game, options: { players: 3, wins: 1 }, skill: 'good' });
    host!.start();
  }

  test('a page passes the check of its origin', async ({ page }) => {
    await page.goto(proxy.url.replace('127.0.0.1', HOME_NETWORK));
    expect(await firstAnswer(page)).toBe('welcome');
  });

  test('each server plays a whole match, which every player reaches by its code', async () => {
    const pairs = await aRoomOnEach();
    for (const pair of pairs) startMatch(pair, 'lumbricina');
    for (const pair of pairs) {
      const endings = () => pair.map(({ contest }) => contest.value?.ending.value);
      await expect.poll(endings, { timeout: 120_000 }).toEqual(['finished', 'finished']);
      const [one, other] = pair.map(({ contest }) => contest.value!.loop!.run);
      expect([one!.status, one!.hash()]).toEqual(['won', other!.hash()]);
    }
  });

  test('a lost server ends its own rooms, and the other plays on and takes new ones', async () => {
    const [lost, kept] = await aRoomOnEach();
    for (const pair of [lost, kept]) startMatch(pair, 'caputxeta');
    await expect.poll(() => [...lost, ...kept].every(({ contest }) => contest.value)).toBe(true);
    await proxy.servers[0]!.stop();
    await expect
      .poll(() => lost.map(({ farewell }) => farewell.value))
      .toEqual(['no-room', 'no-room']);
    expect(lost[0]!.contest.value!.ending.value).toBe('cut-off');
    for (let room = 0; room < 6; room++) await join('Dani', (await join('Carme')).code.value);
    expect(kept.map(({ status }) => status.value)).toEqual(['open', 'open']);
    expect(kept[0]!.contest.value!.ending.value).toBeUndefined();
  });
});
