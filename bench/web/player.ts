import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { modesOf } from '../../src/engine/contract/ruleset.ts';
import { findGame } from '../../src/games/index.ts';

export const PRESS_EVERY_MS = 330;
/** Round and round: the worm lives long on this, and the others keep moving. */
const KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
/** Time runs under these, but nobody moves: Lumbricina's banner, a round's count and its tags. */
const OPENING_MS = { banner: 1400, round: 2000 };

/** Once the player is out, a round is hurried to its end. */
const PHASE = `(document.querySelector('.standings li:first-child[data-out=true]')
  ? 'out'
  : document.querySelector('.play')?.dataset.phase)`;
/** Not in each frame, which would be counted. */
const POLLED = { polling: 50 };

export const isParty = (id: string): boolean => id.endsWith('-party');

function optionsFor(id: string): string {
  if (isParty(id)) return 'players=4';
  const { levels, progression } = modesOf(findGame(id)).original!;
  // The worm's circle needs an open bed.
  return `level=${progression === 'endless' ? 1 : levels}`;
}

/**
 * Plays a real-time game on its last level, or a party against three bots, by real key presses, and
 * again whenever it ends.
 */
export class Player {
  readonly #page: Page;
  readonly #address: string;
  readonly #id: string;
  #presses = 0;
  #games = 0;

  constructor(page: Page, url: string, id: string) {
    this.#page = page;
    this.#id = id;
    this.#address = `${url}#/${id}/play?${optionsFor(id)}`;
  }

  async isRunning(): Promise<boolean> {
    return (await this.#page.evaluate(PHASE)) === 'running';
  }

  async ensureRunning(): Promise<void> {
    const phase = await this.#page.evaluate(PHASE);
    if (phase === 'running') return;
    if (phase !== 'paused') return this.#startAfresh();
    await this.#page.keyboard.press('Escape');
    await this.#page.waitForFunction(`${PHASE} !== 'paused'`, null, POLLED);
    await this.#waitForPlay();
  }

  /** Where the game has just ended, it pauses the next one. */
  async pause(): Promise<void> {
    while ((await this.#page.evaluate(PHASE)) !== 'paused') {
      if (!(await this.isRunning())) await this.#startAfresh();
      if (await this.isRunning()) await this.#page.keyboard.press('Escape');
    }
  }

  async play(ms: number): Promise<void> {
    for (let played = 0; played < ms; played += PRESS_EVERY_MS) {
      const key = KEYS[this.#presses++ % KEYS.length]!;
      await this.#page.keyboard.down(key);
      if (this.#id === 'burbujas') await this.#page.keyboard.press('Space');
      await sleep(PRESS_EVERY_MS);
      await this.#page.keyboard.up(key);
    }
  }

  async #startAfresh(): Promise<void> {
    await this.#page.evaluate('document.querySelector(".play")?.removeAttribute("data-phase")');
    await this.#page.goto(`${this.#address}&seed=${++this.#games}&fresh=1`);
    await this.#waitForPlay();
    if (this.#id === 'lumbricina') await sleep(OPENING_MS.banner);
    if (isParty(this.#id)) await sleep(OPENING_MS.round);
    this.#presses = 0;
    await this.play(PRESS_EVERY_MS * 2);
  }

  /** It need not be running then: on a busy machine a game pauses itself. */
  async #waitForPlay(): Promise<void> {
    const isOpen = `![undefined, 'banner', 'countdown'].includes(${PHASE})`;
    await this.#page.waitForFunction(isOpen, null, POLLED);
  }
}
