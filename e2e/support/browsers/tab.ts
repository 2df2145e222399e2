import type { Point } from '../../../src/engine/board/grid.ts';
import { resume, type GameId, type Replay } from '../../../src/index.ts';
import { expect } from '../test.ts';
import type { Driver } from './driver.ts';

/** Left alone, polling slows to once a second. */
export const OFTEN = { intervals: [50] };

/** The arcade's screens, read and pressed through a driver. */
export class Tab {
  readonly driver: Driver;
  readonly #faults: string[];

  constructor(driver: Driver, faults: string[]) {
    this.driver = driver;
    this.#faults = faults;
  }

  async open(url: string) {
    await this.driver.goTo('about:blank');
    await this.driver.goTo(url);
    await this.#watchForFaults();
  }

  async reload() {
    await this.collectFaults();
    await this.driver.reload();
    await this.#watchForFaults();
  }

  /** Adds the page's uncaught errors to the test's faults. */
  async collectFaults() {
    this.#faults.push(...((await this.driver.evaluate('window.faults.splice(0)')) as string[]));
  }

  /** The phase of play, the score over the board, and the game's save as it ends under Node. */
  async look(game: GameId) {
    const { save, ...shown } = await this.#run((id) => {
      const figures = Array.from(document.querySelectorAll('.strip > div'));
      const score = figures.find((each) => each.querySelector('dt')!.textContent === 'Score');
      return {
        phase: document.querySelector<HTMLElement>('main.play')?.dataset.phase,
        score: score?.querySelector('dd')!.textContent,
        save: localStorage.getItem(`recuadro.save.${id}`),
      };
    }, game);
    const stored = JSON.parse(save ?? 'null') as { value: { replay: Replay<GameId> } } | null;
    return { ...shown, saved: stored ? resume(stored.value.replay) : undefined };
  }

  texts(selector: string) {
    return this.#run(
      (all) => Array.from(document.querySelectorAll(all), (each) => each.textContent),
      selector,
    );
  }

  /** How many colours the board has, up to a hundred. One that was never drawn has one. */
  countColours() {
    return this.#run(() => {
      const colours = new Set<number>();
      for (const canvas of document.querySelectorAll<HTMLCanvasElement>('.surface canvas')) {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        for (const pixel of new Uint32Array(data.buffer)) {
          if (colours.size < 100) colours.add(pixel);
        }
      }
      return colours.size;
    });
  }

  /** Clicks the first element that matches and holds the text, and tells whether there was one. */
  async tryClick(selector: string, text: string) {
    const centre = await this.#run(
      (wanted) => {
        const all = Array.from(document.querySelectorAll(wanted.selector));
        const element = all.find((each) => each.textContent.includes(wanted.text));
        // While a dialog comes in, its buttons move.
        if (!element || element.closest('dialog')?.getAnimations().length) return null;
        element.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = element.getBoundingClientRect();
        return width > 0 ? { x: x + width / 2, y: y + height / 2 } : null;
      },
      { selector, text },
    );
    if (centre) await this.driver.click(centre);
    return centre !== null;
  }

  click(selector: string, text = '') {
    return expect.poll(() => this.tryClick(selector, text), OFTEN).toBe(true);
  }

  /** Types in a field, over whatever it holds. */
  async fill(selector: string, text: string) {
    await this.click(selector);
    await this.#run((field) => document.querySelector<HTMLInputElement>(field)!.select(), selector);
    await this.driver.type(text);
  }

  async clickTile(tile: Point) {
    await expect.poll(() => this.texts('.surface[data-view]')).toHaveLength(1);
    const centre = await this.#run(({ x, y }) => {
      const surface = document.querySelector<HTMLElement>('.surface[data-view]')!;
      const [left = 0, top = 0, side = 0] = surface.dataset.view!.split(' ').map(Number);
      const box = surface.getBoundingClientRect();
      return { x: box.x + (x + 0.5 - left) * side, y: box.y + (y + 0.5 - top) * side };
    }, tile);
    await this.driver.click(centre);
  }

  /** WebKit's driver reports no errors, so the page keeps them. */
  #watchForFaults() {
    return this.#run(() => {
      const faults: string[] = [];
      Object.assign(window, { faults });
      addEventListener('error', ({ message }) => faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
      addEventListener('securitypolicyviolation', ({ blockedURI }) => faults.push(blockedURI));
    });
  }

  #run<T, A>(inPage: (argument: A) => T, argument?: A) {
    const call = `(${inPage.toString()})(${JSON.stringify(argument)})`;
    return this.driver.evaluate(call) as Promise<T>;
  }
}

export type Sight = Awaited<ReturnType<Tab['look']>>;
