// Photographs the real app: each game's picture for the home screen, the README's pictures, and
// the icons. `npm run pictures [-- games|phones|classroom]`
import { join } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import { createServer } from 'vite';
import { toReplay } from '../../src/engine/run/replay.ts';
import { findGame } from '../../src/games/index.ts';
import { VIEWS } from '../../src/views/index.ts';
import { HOME_NETWORK } from '../../e2e/support/hosts.ts';
import { findOrInstallBrowser } from '../lib/browser.mjs';
import { build } from '../lib/build.mjs';
import { ROOT } from '../lib/run.mjs';
import { findMoment, type Moment } from './moments.ts';
import { photographScreens } from './screens.ts';
import { savePicture } from './sheet.ts';

const CARD = { width: 448, height: 336, quality: 36 };
const ICON_SIZES = [192, 512];

async function saveCard(id: string, dataUrl: string): Promise<void> {
  await sharp(Buffer.from(dataUrl.split(',')[1]!, 'base64'))
    .removeAlpha()
    .avif({ quality: CARD.quality, effort: 6, chromaSubsampling: '4:2:0' })
    .toFile(join(ROOT, `src/views/${id}/picture.avif`));
}

/** Opens the moment as a saved game, and copies its canvas: whole, and cropped for home. */
async function photograph(page: Page, url: string, { run, crop }: Moment) {
  const saved = JSON.stringify({
    version: 1,
    value: { ticket: { id: 'picture' }, replay: toReplay(run) },
  });
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key!, text!),
    [`recuadro.save.${run.game.id}`, saved],
  );
  await page.goto(`${url}#/${run.game.id}/paused`);
  await page.locator('dialog').waitFor();
  await page.waitForTimeout(1200);
  return page.locator('.surface').evaluate(
    (surface: HTMLElement, { crop, card }) => {
      const whole = surface.querySelector('canvas')!;
      const [left, top, tileCss] = surface.dataset.view!.split(' ').map(Number);
      const tile = tileCss! * devicePixelRatio;
      const cropped = Object.assign(document.createElement('canvas'), {
        width: card.width,
        height: card.height,
      });
      const pen = Object.assign(cropped.getContext('2d')!, { imageSmoothingQuality: 'high' });
      const [x, y] = [(crop.left - left!) * tile, (crop.top - top!) * tile];
      pen.drawImage(
        whole,
        x,
        y,
        crop.width * tile,
        crop.height * tile,
        0,
        0,
        card.width,
        card.height,
      );
      return { whole: whole.toDataURL(), cropped: cropped.toDataURL() };
    },
    { crop, card: CARD },
  );
}

async function makeContactSheet(
  page: Page,
  url: string,
  boards: { name: string; whole: string }[],
) {
  await page.goto(`${url}#/`);
  await page.locator('.home').waitFor();
  await page.evaluate((figures) => {
    const sheet = document.createElement('div');
    sheet.id = 'sheet';
    sheet.style.cssText =
      'display:flex;flex-wrap:wrap;justify-content:space-between;gap:18px 8px;width:1560px;padding:24px';
    for (const { name, whole } of figures) {
      const figure = sheet.appendChild(document.createElement('figure'));
      const image = Object.assign(document.createElement('img'), { src: whole });
      image.style.cssText = 'display:block;width:366px;height:330px;object-fit:contain';
      const caption = Object.assign(document.createElement('h2'), { textContent: name });
      caption.style.cssText = 'margin-top:8px;font-size:24px;text-align:center';
      figure.append(image, caption);
    }
    document.body.replaceChildren(sheet);
  }, boards);
  await savePicture('games', await page.locator('#sheet').screenshot());
}

/** The mark keeps to the middle, which is all that a round icon shows. */
async function makeIcon(size: number): Promise<void> {
  const margin = Math.round(size * 0.21);
  const mark = await sharp(join(ROOT, 'public/icon.svg'), { density: 400 })
    .resize(size - 2 * margin)
    .toBuffer();
  await sharp({ create: { width: size, height: size, channels: 3, background: '#FAF4E8' } })
    .composite([{ input: mark }])
    .png({ palette: true, colours: 64, dither: 0 })
    .toFile(join(ROOT, `public/icon-${size}.png`));
}

async function photographBoards(browser: Browser): Promise<void> {
  const server = await createServer({
    root: ROOT,
    logLevel: 'warn',
    server: { port: 0, hmr: false, watch: null },
  });
  await server.listen();
  const url = server.resolvedUrls!.local[0]!;
  try {
    const page = await browser.newPage({
      viewport: { width: 1600, height: 1000 },
      deviceScaleFactor: 1.5,
    });
    await page.goto(url);
    const boards = [];
    for (const { id, name } of VIEWS) {
      const { whole, cropped } = await photograph(page, url, await findMoment(findGame(id)));
      await saveCard(id, cropped);
      boards.push({ name, whole });
    }
    await makeContactSheet(page, url, boards);
  } finally {
    await server.close();
  }
}

const named = process.argv.slice(2);
const isWanted = (sheet: string): boolean => named.length === 0 || named.includes(sheet);
const browser = await chromium.launch({
  executablePath: await findOrInstallBrowser(),
  args: [`--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`],
});
try {
  if (isWanted('games')) {
    await photographBoards(browser);
    for (const size of ICON_SIZES) await makeIcon(size);
  }
  // Only now, since the home screen shows the pictures above.
  build();
  await photographScreens(browser, isWanted);
} finally {
  await browser.close();
}
