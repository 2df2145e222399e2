import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from '@playwright/test';
import {
  chance,
  createDice,
  pick,
  pickWeighted,
  randomBelow,
  type Dice,
} from '../../src/engine/board/random.ts';
import { stopClock } from '../support/clock.ts';
import { watchForFaults } from '../support/test.ts';
import { belongingsIn, lossesBetween, readStored, type Belongings } from './belongings.ts';
import { STEPS, type Done } from './steps.ts';
import { Tab, type Screen } from './tab.ts';

/** Longer than a double click, and shorter than the stall that pauses a game. */
const BETWEEN_STEPS_MS = 600;
/** A run on its way from the save to the history is in neither for a moment. */
const LONGEST_MOVE_MS = 10_000;

/**
 * A careless player in two tabs. After each step there must have been no script error, and nothing
 * that the player had may be gone without their say.
 */
export class Walk {
  readonly url: string;
  /** Each step taken, in words. */
  readonly log: string[] = [];
  readonly exports: string[] = [];
  belongings: Belongings = { runs: [], drafts: [], shelf: new Map() };
  readonly #tabs: Tab[] = [];
  readonly #faults: string[] = [];
  readonly #dice: Dice;
  #current = 0;
  #names = 0;

  constructor(url: string, seed: number) {
    this.url = url;
    this.#dice = createDice(seed);
  }

  /** Gives what went wrong in the last step of the log. Nothing did, if all the steps were taken. */
  async run(context: BrowserContext, steps: number): Promise<string[]> {
    await this.#open(context);
    while (this.log.length < steps) {
      const problems = await this.#step().catch((error: unknown) => [`Stuck: ${String(error)}`]);
      const found = [...this.#faults.map((fault) => `Script error: ${fault}`), ...problems];
      if (found.length > 0) return found;
    }
    return [];
  }

  get tab() {
    return this.#tabs[this.#current]!;
  }

  note(what: string) {
    this.log.push(`${this.log.pop()} ${what};`);
  }

  chance(percent: number) {
    return chance(this.#dice, percent, 100);
  }

  pick<T>(items: readonly T[]) {
    return pick(this.#dice, items);
  }

  newName() {
    return `Ñ${++this.#names}`;
  }

  async changeTab(takesAddress = false) {
    const { hash } = new URL(this.tab.page.url());
    // Under automation every tab keeps the focus.
    await this.tab.page.evaluate(() => dispatchEvent(new Event('blur')));
    this.#current = 1 - this.#current;
    if (takesAddress) await this.tab.visit(hash);
  }

  async #open(context: BrowserContext) {
    await watchForFaults(context, this.#faults);
    // tsx wraps named functions in this call, also those that are sent to the page.
    await context.addInitScript('window.__name = (named) => named');
    const blank = await context.newPage();
    await stopClock(blank, 10);
    await blank.close();
    while (this.#tabs.length < 2) {
      this.#tabs.push(await Tab.open(context, this.url, randomBelow(this.#dice, 2 ** 31)));
    }
  }

  async #step() {
    this.log.push(`${this.log.length + 1}. Tab ${this.#current + 1}`);
    const screen = await this.tab.look();
    this.note(`at ${screen.address.split('?')[0]}`);
    const done = (await this.#choose(screen).take(this, screen)) ?? {};
    await this.tab.page.clock.fastForward(BETWEEN_STEPS_MS);
    return this.#check(done);
  }

  #choose(screen: Screen) {
    const weighed = STEPS.map(({ take, weight }) => ({ take, weight: weight(screen) }));
    return pickWeighted(this.#dice, weighed);
  }

  async #check(done: Done) {
    const before = this.belongings;
    for (const end = Date.now() + LONGEST_MOVE_MS; ; await sleep(100)) {
      this.belongings = belongingsIn(await readStored(this.tab.page));
      const problems = problemsOf(before, this.belongings, done);
      if (problems.length === 0 || Date.now() > end) return problems;
    }
  }
}

function problemsOf(before: Belongings, after: Belongings, done: Done) {
  const { name, imported, exported } = done;
  const inFile = (text: string) => belongingsIn(JSON.parse(text));
  const problems = lossesBetween(before, after, done).map((loss) => `Lost: ${loss}`);
  if (name && !after.runs.some((run) => run.name === name))
    problems.push(`Lost: the name "${name}"`);
  if (imported) {
    // A run that has been given another name since keeps that one.
    const dropped = lossesBetween(inFile(imported), after, { isRenamedTo: () => true });
    problems.push(...dropped.map((loss) => `Not imported: ${loss}`));
  }
  if (exported) {
    problems.push(
      ...lossesBetween(before, inFile(exported)).map((loss) => `Not exported: ${loss}`),
    );
  }
  return problems;
}
