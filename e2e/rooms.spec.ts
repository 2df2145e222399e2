import { readFileSync } from 'node:fs';
import type { Page, WebSocketRoute } from '@playwright/test';
import { expectUsable } from './support/fit.ts';
import { startServer } from './support/hosts.ts';
import { firstLevelOf } from './support/plans.ts';
import { keyboard } from './support/players.ts';
import { NGINX, startProxiedServers } from './support/proxy.ts';
import { boardIsReady, button, expectPhase, figure, heading } from './support/screen.ts';
import { recordedRuns } from './support/stored.ts';
import { expect, test } from './support/test.ts';

// These run on real clocks, since the server's cannot be stopped. Small windows draw cheaply.
const WINDOW = { width: 400, height: 640 };
test.use({ viewport: WINDOW });
test.slow();

async function openRoom(page: Page, url: string, name: string) {
  await page.goto(url);
  await button(page, 'Play across devices').click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Open a room').click();
  await expect(page).toHaveURL(/code=\d{6}$/);
  return page.url();
}

/** Gives a way to cut the page's connection, until the function that that gives is called. */
async function joinRoom(page: Page, link: string, name: string) {
  const sockets: WebSocketRoute[] = [];
  let isCut = false;
  await page.routeWebSocket(/rooms/, async (socket) => {
    if (isCut) await socket.close();
    else sockets.push(socket, socket.connectToServer());
  });
  await page.setViewportSize(WINDOW);
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.locator('.link-state')).toBeAttached();
  return async function cut() {
    isCut = true;
    // The page's end first, or what it has just sent is passed on to a closed socket.
    for (const socket of sockets.splice(0)) await socket.close();
    await expect(page.getByText('No connection. Trying again…')).toBeVisible();
    return async function mend() {
      isCut = false;
      await expect(page.getByText('No connection. Trying again…')).toBeHidden();
    };
  };
}

async function startBombardero(host: Page, wins: number) {
  await expect(heading(host, 'In the room: 2')).toBeVisible();
  await host.getByLabel('Bombardero').check();
  await host.getByLabel('Wins needed').selectOption(String(wins));
  await button(host, 'Start').click();
  await boardIsReady(host);
}

/** The guest plants bombs and stays beside them. Both must then have the very same match. */
async function loseMatch(host: Page, guest: Page) {
  const hasEnded = async () =>
    (await guest.locator('main.play').getAttribute('data-phase')) === 'ended';
  for (let press = 0; !(await hasEnded()); press++) {
    await guest.keyboard.press(['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'][press % 4]!);
    await guest.keyboard.press('KeyO');
    await guest.waitForTimeout(400);
  }
  const title = await host.getByRole('dialog').getByRole('heading').textContent();
  expect(title).toMatch(/ wins!$/);
  await expect(heading(guest, title!)).toBeVisible();
  const endsOf = async (page: Page) =>
    (await recordedRuns(page)).map((run) => [run.observe().status, run.hash()]);
  await expect.poll(() => endsOf(host)).toEqual([['won', expect.any(String)]]);
  await expect.poll(() => endsOf(guest)).toEqual(await endsOf(host));
  return (await recordedRuns(host))[0]!.toReplay().actions.map(([, action]) => action);
}

test('a whole match, with a reload and a cut connection', async ({
  page: host,
  freshPage,
  arcade,
}) => {
  const guest = await freshPage();
  const cut = await joinRoom(guest, await openRoom(host, arcade, 'Ana'), '<b>Ñ</b>');
  await expect(guest.getByText('Waiting for Ana to start')).toBeVisible();
  await expect(host.locator('.members')).toContainText('<b>Ñ</b>');
  await expectUsable(host);
  await startBombardero(host, 2);
  await host.keyboard.press('ArrowUp');

  await guest.reload();
  await boardIsReady(guest);
  const mend = await cut();
  await expect(host.getByText('A bot plays for <b>Ñ</b>')).toBeVisible();
  await mend();
  await expect(host.getByText('A bot plays for')).toBeHidden();

  expect(await loseMatch(host, guest)).toEqual(expect.arrayContaining(['move up', '@1 bomb']));
  await expectUsable(guest);
  await button(host, 'Rematch').click();
  await expectPhase(guest, 'running');

  await host.keyboard.press('Escape');
  await button(host, 'Leave the room').click();
  await guest.keyboard.press('Escape');
  await button(guest, 'End it for everyone').click();
  await expect(heading(guest, 'Ended by the host')).toBeVisible();
});

test('a match through nginx to two servers', async ({ page: host, freshPage }) => {
  test.skip(!NGINX && !process.env.CI, 'the tests through nginx. On Debian, install nginx-light.');
  const proxy = await startProxiedServers();
  try {
    const guest = await freshPage();
    await joinRoom(guest, await openRoom(host, proxy.url, 'Ana'), 'Biel');
    await startBombardero(host, 1);
    expect(await loseMatch(host, guest)).toContain('@1 bomb');
    await Promise.all([host.close(), guest.close()]);
  } finally {
    await proxy.stop();
  }
});

test('a race of four, with a reload and a cut connection', async ({
  page: host,
  freshPage,
  arcade,
}) => {
  const moves = firstLevelOf('almacenero').actions.flatMap(([, text]) => {
    const [type, dir] = text.split(' ');
    return type === 'move' ? [{ type, dir: dir! }] : [];
  });
  const play = async (page: Page, some: typeof moves) => {
    for (const move of some) await keyboard(page)(move);
  };
  const link = await openRoom(host, arcade, 'Ana');
  const [first, second, third] = [await freshPage(), await freshPage(), await freshPage()];
  await joinRoom(first, link, '=1+1');
  await joinRoom(second, link, 'Carme');
  const cut = await joinRoom(third, link, 'Dídac');
  await expect(heading(host, 'In the room: 4')).toBeVisible();
  await host.getByLabel('Race').check();
  await host.getByLabel('Almacenero').check();
  await host.getByLabel('Time limit').selectOption('600');
  await expect(heading(first, 'Race: Almacenero')).toBeVisible();
  await button(host, 'Start').click();
  for (const page of [host, first, second, third]) await expectPhase(page, 'running');
  await expect(button(first, 'Hint')).toBeHidden();

  await play(first, moves);
  await expect(first.locator('.race-board [data-you="true"]')).toHaveAttribute(
    'data-state',
    'finished',
  );
  await expectUsable(first);

  await play(second, moves.slice(0, 1));
  await second.waitForTimeout(500);
  await second.reload();
  await expect(figure(second, 'Steps')).toHaveText('1');
  await play(second, moves.slice(1));
  await expect(first.locator('[data-state="finished"]')).toHaveCount(2);

  const mend = await cut();
  await play(third, moves);
  await mend();
  await expect(host.locator('.place')).toContainText('No. 4 of 4');
  await expectUsable(host);
  await button(host, 'Menu').click();
  await host.keyboard.press('Escape');
  await expect(host.locator('[data-board]')).toBeFocused();
  await host.keyboard.press('Escape');
  await button(host, 'Give up').click();

  await expect(heading(third, 'Results: Almacenero')).toBeVisible();
  await expect(third.locator('.race-standings .name')).toHaveText([
    '=1+1',
    'Carme',
    'Dídac',
    'Ana',
  ]);
  const download = host.waitForEvent('download');
  await button(host, 'Save as CSV').click();
  const rows = readFileSync(await (await download).path(), 'utf8').split('\r\n');
  expect(rows[1]).toMatch(/^"'=1\+1",1,"Finished",\d+,/);
  expect(rows[4]).toMatch(/^"Ana",4,"Out",,/);
  await button(third, 'Back').click();
  await expect(heading(third, 'In the room: 4')).toBeVisible();
});

test('a wrong code, a removal and a server that stops are each said', async ({
  page: host,
  freshPage,
}) => {
  const server = await startServer();
  try {
    const link = await openRoom(host, server.url, 'Ana');
    const code = link.slice(-6);
    const guest = await freshPage();
    const tryCode = async (typed: string) => {
      await guest.getByLabel('The room’s code').fill(typed);
      await guest.keyboard.press('Enter');
    };
    await guest.goto(`${server.url}#/room`);
    await tryCode('123');
    await expect(guest.getByRole('alert')).toContainText('A code has 6 digits');
    await expectUsable(guest);
    await guest.getByLabel('Your name').fill('Biel');
    await tryCode(code === '000000' ? '000001' : '000000');
    await expect(guest.getByRole('alert')).toContainText('There is no room with that code');
    await guest.keyboard.press('Escape');

    await tryCode(`${code.slice(0, 3)} ${code.slice(3)}`);
    await button(host, 'Remove Biel').click();
    await expect(guest.getByRole('alert')).toContainText('The host has removed you');

    // A wrong code does not make the device forget the room that knows it.
    await guest.keyboard.press('Escape');
    await tryCode(code === '000000' ? '000001' : '000000');
    await expect(guest.getByRole('alert')).toContainText('There is no room with that code');
    await guest.goto(link);
    await expect(guest.getByRole('alert')).toContainText('The host has removed you');

    await button(host, 'Start').click();
    await boardIsReady(host);
    await server.stop('SIGTERM');
    await expect(host.getByRole('alert')).toContainText('The server has stopped');
    await expect
      .poll(async () => (await recordedRuns(host)).map((run) => run.toReplay().options.mode))
      .toEqual(['party']);
  } finally {
    await server.stop();
  }
});

test('a static host offers no rooms', async ({ page, staticHost }) => {
  await page.goto(staticHost.url);
  await expect(button(page, 'Play together')).toBeVisible();
  await expect(button(page, 'Play across devices')).toBeHidden();
});
