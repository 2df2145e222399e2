// The README's pictures of whole screens, taken from the built arcade on its own server.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { HOME_NETWORK, startServer } from '../../e2e/support/hosts.ts';
import { button } from '../../e2e/support/screen.ts';
import { botWords } from '../../src/app/bots/words.ts';
import { classWords } from '../../src/app/classroom/words.ts';
import { roomWords } from '../../src/app/rooms/words.ts';
import { makePlan } from '../../src/classroom/plan.ts';
import { handIn, reportOn } from '../../src/classroom/testing.ts';
import { finish } from '../../src/engine/run/playback.ts';
import type { Replay } from '../../src/engine/run/replay.ts';
import { findGame } from '../../src/games/index.ts';
import { language } from '../../src/stage/words.ts';
import { ROOT } from '../lib/run.mjs';
import { savePicture, sideBySide } from './sheet.ts';

const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
const LAPTOP = { viewport: { width: 1200, height: 680 } };
const NAMES = ['Ana', 'Biel', 'Carla', 'Dani', 'Elena', 'Ferran', 'Gema'];
/** For art and scenery, which are painted after a screen shows. */
const SETTLE_MS = 3000;

async function snap(page: Page): Promise<Buffer> {
  await page.waitForTimeout(SETTLE_MS);
  return page.screenshot({ animations: 'disabled' });
}

async function home(page: Page): Promise<Buffer> {
  await page.goto('#/');
  return snap(page);
}

async function adventureMap(page: Page): Promise<Buffer> {
  await page.goto('#/gloton-adventure?level=3');
  return snap(page);
}

/** Opens one of the tests' recordings at a tick, as a saved game, with the pause menu hidden. */
async function midPlay(page: Page, recording: string, tick: number, info = {}): Promise<Buffer> {
  const whole = JSON.parse(readFileSync(join(ROOT, 'src/games', recording), 'utf8')) as Replay;
  const actions = whole.actions.filter(([at]) => at <= tick);
  const replay = { ...whole, actions, tick, result: undefined };
  const id = `${whole.game}-${String(whole.options.mode)}`;
  const save = { version: 1, value: { ticket: { id: 'picture', ...info }, replay } };
  await page.addInitScript(
    ([key, text]) => localStorage.setItem(key!, text!),
    [`recuadro.save.${id}`, JSON.stringify(save)],
  );
  await page.goto(`#/${id}/paused`);
  await page.locator('dialog').waitFor();
  await page.locator('dialog').evaluate((menu) => (menu.style.display = 'none'));
  return snap(page);
}

function adventureLevel(page: Page): Promise<Buffer> {
  return midPlay(page, 'lumbricina/adventure/recordings/level-17.json', 2000);
}

async function room(page: Page): Promise<Buffer> {
  const words = roomWords();
  await page.goto('#/room');
  await page.getByLabel(words.yourName).fill(NAMES[0]!);
  await button(page, words.open).click();
  await page.waitForURL(/code=/);
  for (const name of NAMES.slice(1, 3)) {
    const guest = await page.context().browser()!.newPage({ locale: language.value });
    page.once('close', () => void guest.close());
    await guest.goto(page.url());
    await guest.getByLabel(words.yourName).fill(name);
    await button(guest, words.join).click();
    await page.locator('.members').getByText(name).waitFor();
  }
  return snap(page);
}

function match(page: Page): Promise<Buffer> {
  const bot = { input: { kind: 'bot', skill: 'good' } };
  const players = [{ name: NAMES[0], input: { kind: 'touch', index: 0 } }, bot, bot, bot];
  return midPlay(page, 'bombardero/party/recordings/four-seats.json', 1500, { players });
}

async function choose(page: Page, label: string, texts: readonly string[]): Promise<void> {
  const picker = page.waitForEvent('filechooser');
  await button(page, label).click();
  const files = texts.map((text, index) => ({
    name: `${index}.json`,
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  }));
  await (await picker).setFiles(files);
}

/** A class in which each student has reported some of their faults. */
async function grading(page: Page): Promise<Buffer> {
  const game = findGame('lumbricina');
  await page.setViewportSize({ ...LAPTOP.viewport, width: 660 });
  await page.goto('#/classroom');
  const plan = finish(makePlan(game, { names: NAMES, faultsEach: 5, seed: 7, url: page.url() }));
  const handIns = plan.students.map(({ releases }, index) => {
    const { build } = releases[0]!;
    const faults = game.builds.faultsIn(build).filter(({ witness }) => witness);
    const reports = faults
      .slice(0, 2 + ((index + 1) % 3))
      .map((fault) => reportOn(game, build, fault, { title: fault.title[language.value] }));
    return handIn(game, build, reports);
  });
  await choose(page, classWords().openPlan, [JSON.stringify(plan)]);
  await choose(page, classWords().openHandIns, handIns);
  const student = page.locator('.marks > li').last();
  await student.locator('summary > span:not(.soft, .student)').waitFor();
  await student.locator('summary').click();
  await page.locator('.marks').evaluate((marks) => marks.closest('section')!.scrollIntoView());
  return snap(page);
}

async function botEditor(page: Page): Promise<Buffer> {
  const words = botWords();
  await page.goto('#/lumbricina/bot');
  await button(page, words.score).click();
  await page.locator('.ten-seeds progress').waitFor();
  await page.locator('.ten-seeds progress').waitFor({ state: 'detached' });
  await button(page, words.step).click();
  await page.getByRole('slider').fill('45');
  await page.getByRole('slider').blur();
  return snap(page);
}

type Screen = (page: Page) => Promise<Buffer>;

const SHEETS: Record<string, { device: BrowserContextOptions; screens: Screen[] }> = {
  phones: { device: PHONE, screens: [home, adventureMap, adventureLevel, room, match] },
  classroom: { device: LAPTOP, screens: [grading, botEditor] },
};

/** The browser must take `HOME_NETWORK` to be this machine: a room on localhost shows a warning. */
export async function photographScreens(
  browser: Browser,
  isWanted: (sheet: string) => boolean,
): Promise<void> {
  const server = await startServer();
  const baseURL = server.url.replace('127.0.0.1', HOME_NETWORK);
  try {
    for (const locale of ['en', 'es'] as const) {
      language.value = locale;
      for (const [name, { device, screens }] of Object.entries(SHEETS)) {
        if (!isWanted(name)) continue;
        const shots = [];
        for (const screen of screens) {
          const page = await browser.newPage({
            ...device,
            baseURL,
            locale,
            deviceScaleFactor: 1.5,
          });
          page.setDefaultTimeout(120_000);
          shots.push(await screen(page));
          await page.close();
        }
        await savePicture(`${name}.${locale}`, await sideBySide(shots));
      }
    }
  } finally {
    await server.stop();
  }
}
