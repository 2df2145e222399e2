import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page, Request } from '@playwright/test';
import type { Drawing } from './belongings.ts';

const LONGEST_WAIT_MS = 60_000;
/** The requests of a worker that is ended while it loads are never said to be over. */
const LONGEST_LOAD_MS = 10_000;

/** What a tab shows. */
export interface Screen {
  readonly address: string;
  /** Of play, while no dialog covers the board. */
  readonly phase?: string;
  /** The labels of the buttons and links that can be pressed. */
  readonly controls: readonly string[];
  readonly asksName: boolean;
  /** In the editor. */
  readonly drawing?: Drawing;
}

declare global {
  /** The buttons and links of the last `look`. */
  var walkControls: HTMLElement[];
}

/** Runs in the page: its seeds and ids come from the walk's seed, also after a reload. */
function seedPage(seed: number) {
  crypto.getRandomValues = (array) => {
    for (const index of (array as Uint32Array).keys()) {
      const last = Number(sessionStorage.getItem('walk') ?? seed);
      const next = (Math.imul(last, 1_664_525) + 1_013_904_223) >>> 0;
      sessionStorage.setItem('walk', String(next));
      (array as Uint32Array)[index] = next;
    }
    return array;
  };
}

/** Runs in the page. Gives nothing while a screen is still arriving. */
async function readScreen(): Promise<Screen | undefined> {
  const before = document.body.innerHTML;
  // A screen that waits for the database has its answer after this one.
  await indexedDB.databases();
  if (!document.querySelector('main') || document.body.innerHTML !== before) return undefined;

  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const root = dialog ?? document;
  window.walkControls = [...root.querySelectorAll<HTMLElement>('a, button:enabled')].filter(
    (control) => control.checkVisibility(),
  );
  const field = (label: string) =>
    [...root.querySelectorAll('label')].find((each) => each.textContent.startsWith(label))
      ?.control as HTMLInputElement | undefined;
  const board = field('The board as text')?.value.split('\n');
  return {
    address: location.hash,
    phase: dialog ? undefined : document.querySelector<HTMLElement>('main.play')?.dataset.phase,
    controls: walkControls.map((each) => each.ariaLabel ?? each.textContent.trim()),
    asksName: Boolean(field('Your name')),
    drawing: board && { game: location.hash.split('/')[1]!, name: field('Name')!.value, board },
  };
}

/** One tab of the walk. It asks the page as little as it can, since that is what a step costs. */
export class Tab {
  readonly page: Page;
  readonly #url: string;
  /** Each request under way, with when it began. */
  readonly #loading = new Map<Request, number>();

  constructor(page: Page, url: string) {
    this.page = page;
    this.#url = url;
    page.on('request', (request) => this.#loading.set(request, Date.now()));
    page.on('requestfinished', (request) => this.#loading.delete(request));
    page.on('requestfailed', (request) => this.#loading.delete(request));
  }

  static async open(context: BrowserContext, url: string, seed: number) {
    const tab = new Tab(await context.newPage(), url);
    await tab.page.addInitScript(seedPage, seed);
    await tab.visit('#/');
    return tab;
  }

  async visit(address: string) {
    await this.page.goto(this.#url + address);
  }

  async reload() {
    this.#loading.clear();
    await this.page.reload();
  }

  /** Back out of the arcade comes straight in again. */
  async back() {
    await this.page.goBack();
    if (!this.page.url().startsWith(this.#url)) await this.page.goForward();
  }

  /** The screen, once it has arrived. */
  async look() {
    for (const end = Date.now() + LONGEST_WAIT_MS; Date.now() < end; await sleep(15)) {
      if (this.#isLoading()) continue;
      const screen = await this.page.evaluate(readScreen);
      if (screen && !this.#isLoading()) return screen;
      // A screen that only leads to another does so after a frame.
      if (this.page.url().includes('/challenge?')) await this.page.clock.runFor(200);
    }
    throw new Error(`Nothing is shown at ${this.page.url()}`);
  }

  /** Clicks where one of the last look's controls is. The later clicks land on whatever follows. */
  async press(index: number, clickCount = 1) {
    const { x, y } = await this.page.evaluate((at) => {
      const control = walkControls[at]!;
      control.scrollIntoView({ block: 'center', behavior: 'instant' });
      const box = control.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, index);
    await this.page.mouse.click(x, y, { clickCount });
  }

  #isLoading() {
    return [...this.#loading].some(
      ([request, began]) =>
        request.resourceType() === 'script' && Date.now() - began < LONGEST_LOAD_MS,
    );
  }
}
