import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type { GameId, Replay } from '../src/index.ts';
import { passTicks, skipStill, stopClock } from './support/clock.ts';
import { fingersOn } from './support/fingers.ts';
import { listed, MINES, rows } from './support/games.ts';
import { mouse, perform } from './support/players.ts';
import {
  boardIsReady,
  button,
  expectPhase,
  figure,
  openGame,
  tilePoint,
} from './support/screen.ts';
import { openSave, savedRun } from './support/stored.ts';
import { expect, PHONE, test } from './support/test.ts';

const ROOM = { board: rows('#########', '#       #', '#@    $.#', '#       #', '#########') };
/** A corridor with one side path, four tiles from the miner. The monster is walled off. */
const CORRIDOR = {
  board: rows(
    '#########',
    '#P......#',
    '#####.###',
    '#####.###',
    '#########',
    '#M.######',
    '#########',
  ),
};
const COUNTDOWN_TICKS = 150;

test.beforeEach(({ page }) => stopClock(page));

/** Pauses, unless that is done, and plays the save again under Node. */
async function runSoFar<Id extends GameId>(page: Page, game: Id) {
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  return savedRun(page, game);
}

async function actionsTaken(page: Page, game: GameId) {
  return (await runSoFar(page, game)).toReplay().actions.map(([, action]) => action);
}

/** A recorded campaign, up to the end of its first level. */
function quarryCleared(): Replay {
  const path = new URL('../src/games/bombardero/recordings/campaign.json', import.meta.url);
  const { result: _, ...replay } = JSON.parse(readFileSync(path, 'utf8')) as Replay;
  const next = replay.actions.findIndex(([, action]) => action === 'next');
  return { ...replay, actions: replay.actions.slice(0, next), tick: replay.actions[next]![0] };
}

async function centreOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Sends a key as another layout would. */
function sendKey(page: Page, key: KeyboardEventInit) {
  const init = { ...key, bubbles: true, cancelable: true };
  return page.evaluate(
    (sent) => document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', sent)),
    init,
  );
}

test.describe('a press meant for the last screen', () => {
  test('a double click on Play opens no tile, and a click after a rest does', async ({ page }) => {
    // At this size the board comes to lie where the button was.
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto('#/zapador');
    const { x, y } = await centreOf(button(page, 'Play'));
    await page.mouse.click(x, y);
    await boardIsReady(page);
    await passTicks(page, 15);
    await page.mouse.click(x, y);
    await perform(page, 'wait 50; mark 0 0', mouse(page));
    await page.mouse.click(x, y);
    expect(await actionsTaken(page, 'zapador')).toEqual([
      'mark 0 0',
      expect.stringMatching(/^open/),
    ]);
  });

  for (const name of ['Play', 'Next level']) {
    test(`a double click on ${name} plants no bomb, and a click in play does`, async ({ page }) => {
      if (name === 'Play') await page.goto('#/bombardero');
      else await openSave(page, quarryCleared());
      const { x, y } = await centreOf(button(page, name));
      await page.mouse.click(x, y);
      await boardIsReady(page);
      await passTicks(page, 15);
      await page.mouse.click(x, y);
      await passTicks(page, 100);
      await expectPhase(page, 'waiting');
      await perform(page, 'face down');
      await page.mouse.click(x, y);
      const taken = await actionsTaken(page, 'bombardero');
      expect(taken.slice(taken.indexOf('next') + 1)).toEqual(['face down', 'stop', 'bomb']);
    });
  }

  test('Enter twice on Play, or a click on the banner, plants no bomb', async ({ page }) => {
    await page.goto('#/bombardero');
    await button(page, 'Play').press('Enter');
    await boardIsReady(page);
    await passTicks(page, 15);
    await page.keyboard.press('Enter');
    await passTicks(page, 100);
    await expectPhase(page, 'waiting');
    const { x, y } = await centreOf(page.getByText('Press an arrow'));
    await page.mouse.click(x, y);
    await perform(page, 'face down');
    expect(await actionsTaken(page, 'bombardero')).toEqual(['face down', 'stop']);
  });

  test('a double click on a dialog’s button does nothing to the board under it', async ({
    page,
  }) => {
    await openGame(page, 'zapador');
    await page.keyboard.press('KeyP');
    await button(page, 'Continue').dblclick();
    await perform(page, 'wait 50; mark 0 0', mouse(page));
    expect(await actionsTaken(page, 'zapador')).toEqual(['mark 0 0']);
  });

  test('clicks that go on after the last wave stay off the result until they rest', async ({
    page,
  }) => {
    const { options, script } = listed('burbujas').loss;
    await openGame(page, 'burbujas', options);
    await perform(page, script, mouse(page));
    await expectPhase(page, 'frozen');
    for (let clicks = 0; clicks < 4; clicks++) {
      await page.mouse.click(300, 300);
      await passTicks(page, 30);
    }
    const { x, y } = await centreOf(button(page, 'Play again'));
    for (let clicks = 0; clicks < 3; clicks++) {
      await page.mouse.click(x, y);
      await passTicks(page, 30);
    }
    await expectPhase(page, 'ended');
    await passTicks(page, 30);
    await page.mouse.click(x, y);
    await expectPhase(page, 'banner');
  });
});

test.describe('a direction while time stands still', () => {
  async function pauseWorm(page: Page) {
    await openGame(page, 'lumbricina');
    await passTicks(page, 160);
    await page.keyboard.press('KeyP');
  }

  test('pressed in the countdown, it turns the worm', async ({ page }) => {
    await pauseWorm(page);
    for (const key of ['ArrowDown', 'KeyP', 'ArrowUp']) await page.keyboard.press(key);
    await passTicks(page, COUNTDOWN_TICKS + 10);
    expect(await runSoFar(page, 'lumbricina').then((run) => run.toReplay().actions)).toEqual([
      [160, 'move up'],
    ]);
  });

  test('held from under the pause menu, it turns the worm', async ({ page }) => {
    await pauseWorm(page);
    await page.keyboard.down('ArrowUp');
    await page.keyboard.press('KeyP');
    await passTicks(page, COUNTDOWN_TICKS + 10);
    expect(await actionsTaken(page, 'lumbricina')).toEqual(['move up']);
  });

  for (const how of ['press', 'down'] as const) {
    test(`after a lost life, a key’s ${how} sets the eater going again`, async ({ page }) => {
      await openGame(page, 'gloton', listed('gloton').loss.options);
      await page.keyboard[how]('ArrowRight');
      await passTicks(page, 40);
      await expectPhase(page, 'held');
      if (how === 'press') await page.keyboard.press('ArrowRight');
      await passTicks(page, 110);
      expect(await actionsTaken(page, 'gloton')).toEqual(['move right', 'move right']);
    });
  }

  test('P pauses between two levels of Lumbricina', async ({ page }) => {
    const { options, script } = listed('lumbricina').clear;
    await openGame(page, 'lumbricina', options);
    await perform(page, script);
    await expectPhase(page, 'frozen');
    await page.keyboard.press('KeyP');
    await skipStill(page);
    await expectPhase(page, 'paused');
    expect((await savedRun(page, 'lumbricina')).observe()).toMatchObject({
      level: 2,
      status: 'playing',
    });
  });
});

test.describe('Bombardero’s early turn', () => {
  async function miner(page: Page) {
    const { x, y, facing } = (await runSoFar(page, 'bombardero')).observe().detail.bomber;
    return { x: x / 10_000, y: y / 10_000, facing };
  }

  test.beforeEach(async ({ page }) => {
    await openGame(page, 'bombardero', CORRIDOR);
    await page.keyboard.down('ArrowRight');
    await passTicks(page, 10);
  });

  test('with both keys down he walks on to the side path, and takes it', async ({ page }) => {
    await page.keyboard.down('ArrowDown');
    await passTicks(page, 160);
    expect(await miner(page)).toEqual({ x: 5, y: 3, facing: 'down' });
  });

  test('a tapped turn is kept, and is one step before the held key counts again', async ({
    page,
  }) => {
    await page.keyboard.press('ArrowDown');
    await passTicks(page, 160);
    expect(await miner(page)).toEqual({ x: 5, y: 2, facing: 'right' });
  });

  test('with the turn’s key alone he goes one tile further for an opening', async ({ page }) => {
    await perform(page, 'wait 50; move down');
    await page.keyboard.up('ArrowRight');
    await passTicks(page, 100);
    expect(await miner(page)).toEqual({ x: 5, y: 3, facing: 'down' });
  });

  test('far from an opening, the turn’s key alone stops him facing the rock', async ({ page }) => {
    await page.keyboard.down('ArrowDown');
    await page.keyboard.up('ArrowRight');
    await passTicks(page, 100);
    expect(await miner(page)).toEqual({ x: 2, y: 1, facing: 'down' });
  });
});

test.describe('keys', () => {
  test('R asks before it throws a game away, and a second R answers', async ({ page }) => {
    await openGame(page, 'gloton');
    await perform(page, 'move left; wait 20');
    await page.keyboard.press('KeyR');
    await expect(page.getByRole('dialog', { name: 'Start again?' })).toBeVisible();
    await page.keyboard.press('Escape');
    await passTicks(page, COUNTDOWN_TICKS + 10);
    await expectPhase(page, 'running');
    for (const key of ['KeyR', 'KeyR']) await page.keyboard.press(key);
    await expectPhase(page, 'waiting');
    await expect(figure(page, 'Score')).toHaveText('0');
  });

  test('Ctrl+Z undoes, even the restart that R makes at once; Ctrl+Y redoes', async ({ page }) => {
    await openGame(page, 'almacenero', ROOM);
    const keys = ['KeyD', 'KeyR', 'Control+z', 'Meta+z', 'Control+y', 'Control+Shift+Z'];
    for (const key of keys) await page.keyboard.press(key);
    expect(await actionsTaken(page, 'almacenero')).toEqual([
      'move right',
      'restart',
      'undo',
      'undo',
      'redo',
      'redo',
    ]);
  });

  test('a key that is let go unheard, under Cmd, does not walk on', async ({ page }) => {
    await openGame(page, 'almacenero', ROOM);
    await page.keyboard.down('KeyD');
    await page.keyboard.press('Meta');
    await passTicks(page, 100);
    expect(await actionsTaken(page, 'almacenero')).toEqual(['move right']);
  });

  test('are named by the layout that the browser tells', async ({ page }) => {
    await page.addInitScript(() => {
      const azerty = new Map(Object.entries({ KeyW: 'z', KeyZ: 'w', KeyA: 'q', KeyQ: 'a' }));
      Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => azerty } });
    });
    await page.goto('#/settings');
    for (const name of ['Up: Z', 'Left: Q', 'Undo: W'])
      await expect(button(page, name)).toBeVisible();
  });

  test('are named by what they type, for good, where the browser tells nothing', async ({
    page,
  }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'keyboard', { value: undefined }),
    );
    await page.goto('#/settings');
    await button(page, 'Hint: H').click();
    await sendKey(page, { code: 'Semicolon', key: 'ñ' });
    await page.reload();
    await expect(button(page, 'Hint: Ñ')).toBeVisible();
  });

  test('no action is left without one: they are exchanged, or the key is refused', async ({
    page,
  }) => {
    await page.goto('#/settings');
    await button(page, 'Hint: none').click();
    await page.keyboard.press('KeyY');
    await expect(page.getByRole('dialog')).toContainText('Y is the only key for “Redo”');
    await page.keyboard.press('Escape');
    await button(page, 'Hint: H').click();
    await page.keyboard.press('KeyY');
    await expect(page.getByText('Y was for “Redo”, which is now on H.')).toBeVisible();
    for (const name of ['Hint: Y', 'Redo: H']) await expect(button(page, name)).toBeVisible();
  });
});

test('Ctrl+click, a Mac’s secondary click, marks', async ({ page }) => {
  await openGame(page, 'zapador', { board: MINES });
  await perform(page, 'open 4 0', mouse(page));
  await page.keyboard.down('Control');
  await perform(page, 'open 3 0', mouse(page));
  expect(await actionsTaken(page, 'zapador')).toEqual(['open 4 0', 'mark 3 0']);
});

test('Block Puzzle’s chosen piece outlasts a reload', async ({ page }) => {
  await openGame(page, 'block-puzzle', { mode: 'tray' });
  await perform(page, 'place 1 1', mouse(page));
  await page.keyboard.press('KeyF');
  await page.reload();
  await button(page, 'Continue').click();
  await page.keyboard.press('Space');
  expect((await runSoFar(page, 'block-puzzle')).toReplay().actions.at(-1)![1]).toMatch(
    /^place \d \d 2$/,
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Zapador’s marking mode and zoom outlast the instructions and a reload', async ({
    page,
  }) => {
    await openGame(page, 'zapador', { level: 4 });
    const fingers = await fingersOn(page);
    for (const name of ['Mark', 'Zoom in']) await button(page, name).tap();
    await fingers.down({ x: 250, y: 300 });
    await fingers.move({ x: 60, y: 200 });
    // The finger lifts on the move, which must not cost the next tap.
    await fingers.up();
    await passTicks(page, 5);
    const framed = await tilePoint(page, 20, 20);

    async function expectAsLeft() {
      await page.getByRole('dialog').waitFor();
      await passTicks(page, 60);
      await button(page, 'Continue').tap();
      await passTicks(page, 60);
      await expect(button(page, 'Mark')).toHaveAttribute('aria-pressed', 'true');
      expect(await tilePoint(page, 20, 20)).toEqual(framed);
    }

    for (const name of ['Pause', 'Instructions']) await button(page, name).tap();
    await expect(page.getByRole('radio', { name: 'Touch' })).toBeChecked();
    await page.goBack();
    await expectAsLeft();
    await page.reload();
    await expectAsLeft();
    await openGame(page, 'zapador', { level: 4, seed: 2 });
    await expect(button(page, 'Mark')).toHaveAttribute('aria-pressed', 'false');
  });

  test('a second finger plants during a swipe', async ({ page }) => {
    await openGame(page, 'bombardero', CORRIDOR);
    const fingers = await fingersOn(page);
    await fingers.down({ x: 100, y: 300 });
    await fingers.move({ x: 130, y: 300 });
    await fingers.down({ x: 250, y: 300 }, 1);
    expect(await actionsTaken(page, 'bombardero')).toEqual(['move right', 'bomb', 'stop']);
  });

  test('a second finger pauses while an arrow is held, which is not held after', async ({
    page,
  }) => {
    await openGame(page, 'bombardero', CORRIDOR);
    const fingers = await fingersOn(page);
    await fingers.down(await centreOf(button(page, 'Right')));
    await passTicks(page, 10);
    await fingers.down(await centreOf(button(page, 'Pause')), 1);
    await fingers.up(1);
    await expectPhase(page, 'paused');
    await fingers.up();
    await button(page, 'Continue').tap();
    await passTicks(page, COUNTDOWN_TICKS + 50);
    expect(await actionsTaken(page, 'bombardero')).toEqual(['move right', 'stop', 'stop']);
  });

  test('Undo takes one step for a tap, and repeats while it is held', async ({ page }) => {
    await openGame(page, 'almacenero', ROOM);
    await perform(page, 'move right; move right; move right; move right');
    await button(page, 'Undo').tap();
    await passTicks(page, 50);
    await expect(figure(page, 'Steps')).toHaveText('3');
    const fingers = await fingersOn(page);
    await fingers.down(await centreOf(button(page, 'Undo')));
    await passTicks(page, 50);
    await expect(figure(page, 'Steps')).toHaveText('0');
    await fingers.up();
    await perform(page, 'move right; wait 50');
    await expect(figure(page, 'Steps')).toHaveText('1');
  });

  test('in a zoomed warehouse one finger walks and two pan', async ({ page }) => {
    const wall = '#'.repeat(30);
    const floor = (start: string) => `${start.padEnd(29)}#`;
    await openGame(page, 'almacenero', {
      board: rows(wall, floor('#@'), floor('#  $.'), floor('#'), wall),
    });
    await expect(button(page, 'Zoom out')).toBeVisible();
    const fingers = await fingersOn(page);
    await fingers.down({ x: 100, y: 100 });
    await fingers.move({ x: 130, y: 100 });
    await fingers.up();
    await passTicks(page, 30);
    const before = await tilePoint(page, 10, 1);
    await fingers.down({ x: 200, y: 100 });
    await fingers.down({ x: 200, y: 420 }, 1);
    await fingers.move({ x: 150, y: 100 });
    await fingers.move({ x: 150, y: 420 }, 1);
    await passTicks(page, 5);
    expect((await tilePoint(page, 10, 1)).x).toBeLessThan(before.x - 40);
    expect(await actionsTaken(page, 'almacenero')).toEqual(['move right']);
  });
});

test.describe('what the browser does', () => {
  test('of a gamepad of unknown layout, only the stick and two buttons are read', async ({
    page,
  }) => {
    await openGame(page, 'almacenero', ROOM);
    await page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index > 1 }));
      const pad = { mapping: '', buttons, axes: [1, 0] };
      navigator.getGamepads = () => [pad as unknown as Gamepad];
      dispatchEvent(new Event('gamepadconnected'));
    });
    await expectPhase(page, 'running');
    expect(await actionsTaken(page, 'almacenero')).toEqual(['move right']);
  });

  test('the arcade plays under a policy that forbids gamepads and the rest', async ({ page }) => {
    const policy = 'gamepad=(), keyboard-map=(), autoplay=(), clipboard-write=()';
    await page.route('/', async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        headers: { ...response.headers(), 'permissions-policy': policy },
      });
    });
    await openGame(page, 'almacenero', ROOM);
    await perform(page, 'move right');
    await expect(figure(page, 'Steps')).toHaveText('1');
  });

  test('every canvas is painted again after its context was lost', async ({ page }) => {
    await page.addInitScript(() => {
      const canvases = new Set<HTMLCanvasElement>();
      const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
      Reflect.set(
        HTMLCanvasElement.prototype,
        'getContext',
        function (this: HTMLCanvasElement, ...given: unknown[]) {
          canvases.add(this);
          return Reflect.apply(getContext, this, given);
        },
      );
      // As after a crash of the graphics process: all come back blank, shown or not.
      addEventListener('crash', () => {
        const lost = [...canvases];
        for (const canvas of lost) canvas.getContext('2d')!.reset();
        for (const canvas of lost) canvas.dispatchEvent(new Event('contextrestored'));
      });
    });
    const pictures = () =>
      page
        .locator('canvas')
        .evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()));
    for (const address of ['#/zapador/play?seed=1', '#/almacenero/warehouses']) {
      await page.goto(address);
      await page
        .locator(address.includes('play') ? '.surface canvas' : '.thumbnail')
        .first()
        .waitFor();
      await passTicks(page, 20);
      const before = await pictures();
      await page.evaluate(() => dispatchEvent(new Event('crash')));
      await passTicks(page, 20);
      expect(
        (await pictures()).map((picture, index) => picture === before[index]),
        address,
      ).toEqual(before.map(() => true));
    }
  });

  test('Android, asked for a desktop site, still gets a canvas that cannot flicker', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      const userAgent = 'Mozilla/5.0 (X11; Linux x86_64) Chrome/130.0.0.0 Safari/537.36';
      Object.defineProperties(navigator, {
        userAgent: { value: userAgent },
        maxTouchPoints: { value: 5 },
      });
    });
    await openGame(page, 'gloton');
    const attributes = await page
      .locator('.surface canvas')
      .evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d')!.getContextAttributes());
    expect(attributes.desynchronized).toBe(false);
  });

  test.describe('where audio starts only inside a tap, as in WebKit', () => {
    test.use(PHONE);

    test.beforeEach(({ page }) =>
      page.addInitScript(() => {
        const audio = { isRunning: false, isAllowed: false, outputs: new Set<AudioNode>() };
        Object.assign(window, { audio });
        Object.defineProperty(AudioContext.prototype, 'state', {
          get: () => (audio.isRunning ? 'running' : 'suspended'),
        });
        AudioContext.prototype.suspend = async () => void (audio.isRunning = false);
        AudioContext.prototype.resume = () => {
          audio.isAllowed ||=
            ['touchend', 'click'].includes(window.event?.type ?? '') && !hasSwiped;
          audio.isRunning = audio.isAllowed;
          return audio.isRunning ? Promise.resolve() : new Promise(() => {});
        };
        let hasSwiped = false;
        addEventListener('pointerdown', () => (hasSwiped = false), true);
        addEventListener('pointermove', () => (hasSwiped = true), true);
        Object.assign(AudioNode.prototype, {
          connect(this: AudioNode, to: AudioNode) {
            if (to instanceof AudioDestinationNode) audio.outputs.add(this);
            return to;
          },
          disconnect(this: AudioNode) {
            audio.outputs.delete(this);
          },
        });
      }),
    );

    async function swipeAndListen(page: Page) {
      const fingers = await fingersOn(page);
      await fingers.down({ x: 200, y: 100 });
      await fingers.move({ x: 150, y: 100 });
      await fingers.up();
      await passTicks(page, 40);
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      await passTicks(page, 40);
      await expect(figure(page, 'Score')).not.toHaveText('0');
      return page.evaluate(() => {
        const { isRunning, outputs } = Reflect.get(window, 'audio');
        return { isRunning, hasNotes: outputs.size > 0 };
      });
    }

    test('the tap on Play lets swipes sound', async ({ page }) => {
      await page.goto('#/gloton');
      await button(page, 'Play').tap();
      await boardIsReady(page);
      await passTicks(page, 200);
      expect(await swipeAndListen(page)).toEqual({ isRunning: true, hasNotes: true });
    });

    test('notes that could not sound do not wait to sound together', async ({ page }) => {
      await openGame(page, 'gloton');
      expect(await swipeAndListen(page)).toEqual({ isRunning: false, hasNotes: false });
    });
  });
});
