import type { Page } from '@playwright/test';
import { passTicks, stopClock } from './support/clock.ts';
import { fingersOn } from './support/fingers.ts';
import { expectUsable } from './support/fit.ts';
import { openLobby, plugInPads, savedActions, startMatch } from './support/party.ts';
import {
  boardIsReady,
  button,
  expectPhase,
  heading,
  openGame,
  outcome,
  phaseOf,
} from './support/screen.ts';
import { exportEverything, localText, recordedRuns } from './support/stored.ts';
import { expect, PHONE, test } from './support/test.ts';

const COUNTDOWN = 200;
const RESUMING = 160;
/** Two lanes, so that whichever start a seat has, he can walk left and right and plant beside him. */
const LANES = ['#######', '#..1..#', '#######', '#..2..#', '#######', '#3###4#', '#######'].join(
  '\n',
);

test.beforeEach(({ page }) => stopClock(page, 10));

async function playUntilRoundEnds(page: Page) {
  for (let seconds = 0; seconds < 90 && (await phaseOf(page)) === 'running'; seconds++) {
    await passTicks(page, 100);
  }
}

async function onLanes(page: Page) {
  await page.goto(`#/bombardero-party/play?${new URLSearchParams({ board: LANES, wins: '2' })}`);
  await boardIsReady(page);
}

interface Hands {
  /** Both players turn to the side, the first to the left, at the same time. */
  turnBoth(): Promise<unknown>;
  secondPlants(): Promise<unknown>;
  resume(): Promise<unknown>;
}

/** The second player blows himself up twice, and the page is reloaded in the second round. */
async function playWholeMatch(page: Page, hands: Hands, winner = 'Red') {
  await onLanes(page);
  await passTicks(page, COUNTDOWN + 10);
  await hands.turnBoth();
  await passTicks(page, 50);
  await hands.secondPlants();
  await playUntilRoundEnds(page);
  await expect(page.locator('.round-card')).toContainText(`A win for ${winner}`);
  await passTicks(page, 250 + COUNTDOWN);

  await page.reload();
  await expectPhase(page, 'paused');
  expect(await savedActions(page, 'bombardero')).toEqual(
    expect.arrayContaining(['move left', '@1 move right', '@1 bomb', 'next']),
  );
  expect(await savedActions(page, 'bombardero')).not.toContain('bomb');
  await hands.resume();
  await passTicks(page, RESUMING + 50);
  await hands.turnBoth();
  await passTicks(page, 50);
  await hands.secondPlants();
  await playUntilRoundEnds(page);

  await expect(await outcome(page)).toContainText(`${winner} wins!`);
  await expect
    .poll(async () => (await recordedRuns(page)).map((run) => run.observe()))
    .toMatchObject([{ status: 'won', winner: 0, seats: [{ wins: 2 }, { wins: 0 }] }]);
}

test('two key sets join, play a whole match over a reload, and have a rematch', async ({
  page,
}) => {
  const { keyboard } = page;
  await openLobby(page, 'bombardero');
  for (const key of ['ArrowUp', 'Space', 'KeyW', 'ArrowLeft']) await keyboard.press(key);
  await expect(page.locator('.seats .key-caps')).toHaveCount(2);
  await page.getByLabel('Red: name').pressSequentially('<b>Ilka');
  await expect(page.locator('.seats .key-caps')).toHaveCount(2);
  await expectUsable(page);

  await playWholeMatch(
    page,
    {
      async turnBoth() {
        for (const key of ['ArrowLeft', 'KeyD']) await keyboard.down(key);
        await passTicks(page, 10);
        // Solo shortcuts: start again, pause, undo.
        for (const key of ['KeyR', 'KeyP', 'KeyZ']) await keyboard.press(key);
        for (const key of ['ArrowLeft', 'KeyD']) await keyboard.up(key);
      },
      secondPlants: () => keyboard.press('Space'),
      resume: () => keyboard.press('Enter'),
    },
    '<b>Ilka',
  );
  await expectUsable(page);
  await passTicks(page, 60);
  await keyboard.press('Enter');
  await expectPhase(page, 'running');
  await expect(page.getByRole('img', { name: 'Wins: 0 of 2' })).toHaveCount(2);
  await expectUsable(page);

  await page.goto('#/bombardero-party/history');
  await button(page, /^Watch/).click();
  await expect(page.locator('.standings b')).toHaveText(['<b>Ilka', 'Blue']);
});

test('whoever seats only bots plays those very bots, with any keys', async ({ page }) => {
  await openLobby(page, 'bombardero');
  for (let bots = 0; bots < 3; bots++) await button(page, 'Join: Bot').press('Enter');
  await button(page, 'Remove Blue').dblclick();
  await page.getByLabel('Red: the bot’s strength').selectOption('best');
  await startMatch(page);
  await page.keyboard.press('KeyA');
  await page.keyboard.press('Escape');

  const { ticket } = JSON.parse((await localText(page, 'save.bombardero-party'))!).value;
  expect(ticket.players).toEqual([
    { input: { kind: 'bot', skill: 'best' } },
    { input: { kind: 'bot', skill: 'good' } },
    { input: { kind: 'keys', index: 0 } },
  ]);
  expect(await savedActions(page, 'bombardero')).toContain('@2 move left');
});

test('a match does not start without a gamepad that joined earlier', async ({ page }) => {
  const pads = await plugInPads(page, 1);
  await openLobby(page, 'bombardero');
  await pads.press(0, 'a');
  await pads.unplug(0);
  await startMatch(page);
  await expect(page.getByRole('dialog')).toContainText('The gamepad of Red is not there');
});

test('two gamepads play a whole match, and one that drops out pauses it', async ({ page }) => {
  const pads = await plugInPads(page, 2);
  await openLobby(page, 'bombardero');
  await pads.press(0, 'a');
  await pads.press(1, 'left');
  await expect(page.locator('.seats .input-sign')).toHaveText(['Gamepad 1', 'Gamepad 2']);
  await playWholeMatch(page, {
    async turnBoth() {
      for (const pressed of [true, false]) {
        await pads.set(0, 'left', pressed);
        await pads.set(1, 'right', pressed);
      }
    },
    secondPlants: () => pads.press(1, 'a'),
    resume: () => pads.press(0, 'start'),
  });

  await passTicks(page, 60);
  await pads.press(1, 'a');
  await expectPhase(page, 'running');
  await pads.unplug(1);
  await expect(page.getByRole('dialog')).toContainText('The gamepad of Blue is not there');
  await pads.unplug(1, 2);
  await expect(page.getByRole('alert')).toBeHidden();
  await pads.press(0, 'start');
  await passTicks(page, RESUMING + COUNTDOWN + 20);
  await pads.press(2, 'left');
  await pads.press(2, 'start');
  expect(await savedActions(page, 'bombardero')).toContain('@1 move left');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two fingers down at once play a whole match', async ({ page }) => {
    await openLobby(page, 'bombardero');
    await button(page, 'Join: Side 1').tap();
    await passTicks(page, 60);
    await button(page, 'Join: Side 2').tap();
    await expectUsable(page);
    const fingers = await fingersOn(page);
    await playWholeMatch(page, {
      async turnBoth() {
        await fingers.down({ x: 150, y: 600 }, 0);
        await fingers.down({ x: 200, y: 110 }, 1);
        await fingers.move({ x: 120, y: 600 }, 0);
        await fingers.move({ x: 230, y: 110 }, 1);
        await passTicks(page, 10);
        await fingers.up(0);
        await fingers.up(1);
      },
      secondPlants: () => button(page, /^Blue: /).tap(),
      resume: () => button(page, 'Continue').tap(),
    });
    await expectUsable(page);
  });

  test('a finger that lifts during a pause is not held afterwards', async ({ page }) => {
    await onLanes(page);
    const fingers = await fingersOn(page);
    await fingers.down({ x: 150, y: 600 });
    await fingers.move({ x: 120, y: 600 });
    await page.keyboard.press('Escape');
    await expectPhase(page, 'paused');
    await fingers.up();
    await page.keyboard.press('Escape');
    await passTicks(page, RESUMING + 10);
    await page.keyboard.press('Escape');
    const own = (await savedActions(page, 'bombardero')).filter((text) => !text.startsWith('@'));
    expect(own.slice(-2)).toEqual(['move left', 'stop']);
  });
});

test('one person plays a bot from home, and the solo game keeps its save and its tables', async ({
  page,
}) => {
  await openGame(page, 'lumbricina');
  await passTicks(page, 50);
  await page.keyboard.press('Escape');
  const solo = await localText(page, 'save.lumbricina');

  await page.goto('#/');
  await button(page, 'Play together').click();
  await page.getByLabel('Wins needed').selectOption('1');
  await startMatch(page);
  while ((await phaseOf(page)) !== 'ended') await passTicks(page, 100);
  await expect(heading(page, 'Blue wins!')).toBeVisible();
  expect(await localText(page, 'save.lumbricina')).toBe(solo);

  await page.goto('#/lumbricina/history');
  await expect(page.getByText('The games that you play will be here.')).toBeVisible();
  await page.goto('#/lumbricina-party/history');
  await expect(page.locator('.runs')).toContainText('Red 0 · Blue 1');
  await button(page, /^Watch/).click();
  await expect(page.locator('.standings li')).toHaveCount(2);
  await expectUsable(page);
});

test('P4: a round in which only bots are left is hurried', async ({ page }) => {
  await openLobby(page, 'bombardero');
  await page.keyboard.press('ArrowUp');
  for (let bots = 0; bots < 3; bots++) await button(page, 'Join: Bot').press('Enter');
  await startMatch(page);
  await passTicks(page, COUNTDOWN + 10);
  await page.keyboard.press('Enter');
  await expect(async () => {
    await passTicks(page, 50);
    expect(await page.locator('[data-out="true"]').count()).toBeGreaterThan(0);
  }).toPass({ intervals: [0] });

  const savedTick = async () => {
    await page.keyboard.press('Escape');
    return JSON.parse((await localText(page, 'save.bombardero-party'))!).value.replay.tick;
  };
  const before = await savedTick();
  await page.keyboard.press('Escape');
  await passTicks(page, 150 + 50);
  expect((await savedTick()) - before).toBeGreaterThan(150);
});

test('an unfinished match travels in the export, to its own save', async ({ page, freshPage }) => {
  await openLobby(page, 'lumbricina');
  await startMatch(page);
  await passTicks(page, 50);
  await page.keyboard.press('Escape');
  const saved = await localText(page, 'save.lumbricina-party');
  const buffer = Buffer.from(await exportEverything(page));

  const other = await freshPage();
  await other.goto(page.url());
  const choosing = other.waitForEvent('filechooser');
  await button(other, /^Import/).click();
  await (await choosing).setFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await expect
    .poll(async () => JSON.parse((await localText(other, 'save.lumbricina-party'))!))
    .toEqual(JSON.parse(saved!));
  expect(await localText(other, 'save.lumbricina')).toBeNull();
});

test('the editor draws an arena, which is tried as a match and is no solo draft', async ({
  page,
}) => {
  await page.goto('#/bombardero-party/editor');
  await page.getByLabel('The board as text').fill(LANES);
  await button(page, /^Try/).click();
  await boardIsReady(page);
  await expect(page.locator('.standings li')).toHaveCount(2);
  expect(await localText(page, 'draft.bombardero-party')).toContain('#..1..#');
  expect(await localText(page, 'draft.bombardero')).toBeNull();
});

test('nothing of parties or ghosts is fetched for solo play', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  for (const game of ['lumbricina', 'bombardero', 'caputxeta']) {
    await page.goto(`#/${game}`);
    await button(page, 'Play').click();
    await boardIsReady(page);
    await passTicks(page, 60);
  }
  // The start screen's worker asks for the same file.
  expect(new Set(fetched.filter((url) => url.includes('caputxeta-rules'))).size).toBe(1);
  expect(fetched.filter((url) => /party|ghost|race/.test(url))).toEqual([]);
});
