// A frame wipes and draws only what has changed. These tests hold it against a whole new picture.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { pack } from '../src/app/sharing/packing.ts';
import { FRAME_TICKS, passTicks, stopClock } from './support/clock.ts';
import { GAMES } from './support/games.ts';
import { perform } from './support/players.ts';
import { boardIsReady, button, goTo, openGame } from './support/screen.ts';
import { expect, test } from './support/test.ts';

const LOOKS = 12;
const TICKS_BETWEEN_LOOKS = 13 * FRAME_TICKS;
const SHADES = 2;
/** All of a quarry's rock is one shape. */
const QUARRY_SHADES = 32;
const KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

const WATCHED = [
  'lumbricina/recordings/lap',
  'burbujas/recordings/campaign',
  'bombardero/recordings/campaign',
  'gloton/recordings/campaign',
  'caputxeta/recordings/campaign',
  'lumbricina/party/recordings/four-seats',
  'bombardero/party/recordings/four-seats',
  'caputxeta/party/recordings/four-seats',
  'lumbricina/adventure/recordings/level-23',
  'block-puzzle/adventure/recordings/level-23',
  'bombardero/adventure/recordings/level-23',
  'gloton/adventure/recordings/level-23',
];

// Tiles and their edges fall on fractions of a CSS pixel.
test.use({ viewport: { width: 480, height: 640 }, deviceScaleFactor: 1.5 });

test.beforeEach(async ({ page }) => {
  await stopClock(page);
  await page.context().addInitScript(drawOnDemand);
});

/** Lets the event `draw` bring on the frames that were asked for, while the clock stands still. */
function drawOnDemand() {
  const asked = new Map<number, FrameRequestCallback>();
  const drawAll = () => {
    for (const [request, draw] of Array.from(asked)) {
      cancelAnimationFrame(request);
      draw(performance.now());
    }
  };
  window.requestAnimationFrame = (draw) => {
    const request = window.setTimeout(drawAll, 50);
    asked.set(request, draw);
    return request;
  };
  window.cancelAnimationFrame = (request) => {
    window.clearTimeout(request);
    asked.delete(request);
  };
  addEventListener('draw', drawAll);
}

/** Where the board differs from the same instant drawn from nothing, as after a lost canvas. */
function stalePixels(page: Page) {
  // Under a clip, an edge is smoothed a shade differently: the more so, the larger its shape.
  const tolerance = page.url().includes('bombardero') ? QUARRY_SHADES : SHADES;
  return page.locator('.surface').evaluate((surface, shades) => {
    const picture = () => {
      // An animation's last frame hands what has come to rest to a layer, in the one after it.
      for (let frame = 0; frame < 2; frame++) dispatchEvent(new Event('draw'));
      const canvas = surface.querySelector('canvas')!;
      const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
      pen.drawImage(canvas, 0, 0);
      return pen.getImageData(0, 0, canvas.width, canvas.height);
    };
    const { data: shown, width } = picture();
    const canvas = surface.querySelector('canvas')!;
    canvas.getContext('2d')!.reset();
    canvas.dispatchEvent(new Event('contextrestored'));
    const { data: afresh } = picture();
    const stale = [];
    for (let at = 0; at < shown.length && stale.length < 5; at++) {
      if (Math.abs(shown[at]! - afresh[at]!) <= shades) continue;
      const [x, y] = [(at >> 2) % width, Math.floor(at / 4 / width)];
      stale.push(`(${x}, ${y}) has ${shown[at]} for ${afresh[at]}`);
    }
    return stale;
  }, tolerance);
}

async function expectFreshThrough(page: Page, looks: number, act?: (look: number) => unknown) {
  for (let look = 0; look < looks; look++) {
    await act?.(look);
    await passTicks(page, TICKS_BETWEEN_LOOKS);
    expect(await stalePixels(page), `look ${look} at ${page.url().slice(0, 60)}`).toEqual([]);
  }
}

function recording(name: string) {
  return readFileSync(new URL(`../src/games/${name}.json`, import.meta.url), 'utf8');
}

const roam = (page: Page) => (look: number) => page.keyboard.press(KEYS[look % KEYS.length]!);

for (const name of WATCHED) {
  test(`nothing stale stays on the board of ${name}`, async ({ page }) => {
    const part = name.split('/recordings')[0]!.replace('/', '-');
    await page.goto(`#/${part}/watch?replay=${pack(recording(name))}`);
    await expect(async () => {
      await passTicks(page, FRAME_TICKS);
      expect(await page.locator('.surface[data-view]').count()).toBe(1);
    }).toPass({ intervals: [50], timeout: 30_000 });
    await expectFreshThrough(page, LOOKS);
  });
}

test('nor in any game’s own play, through a change of theme and of size', async ({ page }) => {
  for (const [index, { id, opening }] of GAMES.entries()) {
    await openGame(page, id);
    await perform(page, opening);
    await expectFreshThrough(page, 2, roam(page));
    await page.emulateMedia({ colorScheme: index % 2 ? 'light' : 'dark' });
    await expectFreshThrough(page, 1, roam(page));
    await page.setViewportSize({ width: index % 2 ? 480 : 411, height: 640 });
    await expectFreshThrough(page, 1, roam(page));
  }
});

test('nor under a camera that zooms, and follows the cursor', async ({ page }) => {
  await openGame(page, 'zapador', { level: 4 });
  await page.keyboard.press('Enter');
  await expectFreshThrough(page, 1, () => button(page, 'Zoom in').click());
  await expectFreshThrough(page, 3, async () => {
    for (let step = 0; step < 5; step++) await page.keyboard.press('ArrowLeft');
  });
});

test('nor behind a race’s ghost', async ({ page }) => {
  for (const name of ['lumbricina/recordings/lap', 'gloton/recordings/campaign']) {
    const game = name.split('/')[0]!;
    const replay: unknown = JSON.parse(recording(name));
    const challenge = { kind: 'recuadro-challenge', format: 2, game, name: 'Ana', replay };
    await goTo(page, `#/${game}/challenge?data=${pack(JSON.stringify(challenge))}`);
    await button(page, 'Start the race').click();
    await boardIsReady(page);
    await expectFreshThrough(page, 4, roam(page));
  }
});
