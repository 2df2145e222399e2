import { chromium, type Browser, type Page } from '@playwright/test';
import { startStaticHost } from '../../e2e/support/hosts.ts';
import { findOrInstallBrowser } from '../../scripts/lib/browser.mjs';
import { build } from '../../scripts/lib/build.mjs';
import { modesOf } from '../../src/engine/contract/ruleset.ts';
import { findGame } from '../../src/games/index.ts';

const PRESS_EVERY_MS = 330;
/** Round and round: the worm lives long on this, and the others keep moving. */
const KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** Builds the app, serves it on loopback and opens a browser, for as long as `work` takes. */
export async function withArcade(
  work: (browser: Browser, url: string) => Promise<void>,
): Promise<void> {
  build();
  const host = await startStaticHost();
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];
  const browser = await chromium.launch({ executablePath: await findOrInstallBrowser(), args });
  try {
    await work(browser, host.url);
  } finally {
    await browser.close();
    host.stop();
  }
}

export function newPage(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
}

/** Plays a real-time game on its last level, by real key presses, and again whenever it ends. */
export class Player {
  readonly #page: Page;
  readonly #address: string;
  readonly #id: string;
  #presses = 0;
  #games = 0;

  constructor(page: Page, url: string, id: string) {
    const { levels, progression } = modesOf(findGame(id)).original!;
    this.#page = page;
    this.#id = id;
    // The worm's circle needs an open bed.
    this.#address = `${url}#/${id}/play?level=${progression === 'endless' ? 1 : levels}`;
  }

  async isRunning(): Promise<boolean> {
    return this.#page.evaluate<boolean>(
      'document.querySelector(".play")?.dataset.phase === "running"',
    );
  }

  async ensureRunning(): Promise<void> {
    if (await this.isRunning()) return;
    await this.#page.goto(`${this.#address}&seed=${++this.#games}&fresh=1`);
    await this.#page.locator('.play[data-phase=waiting], .play[data-phase=running]').waitFor();
    // Lumbricina's banner is part of its play.
    if (this.#id === 'lumbricina') await this.#page.waitForTimeout(1400);
    this.#presses = 0;
    await this.play(PRESS_EVERY_MS * 2);
  }

  async play(ms: number): Promise<void> {
    for (const end = Date.now() + ms; Date.now() < end;) {
      const key = KEYS[this.#presses++ % KEYS.length]!;
      await this.#page.keyboard.down(key);
      if (this.#id === 'burbujas') await this.#page.keyboard.press('Space');
      await new Promise((resolve) => setTimeout(resolve, PRESS_EVERY_MS));
      await this.#page.keyboard.up(key);
    }
  }
}
