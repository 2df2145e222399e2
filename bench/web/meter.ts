import type { CDPSession, Page } from '@playwright/test';

/** Reads a page's main-thread time, frame rate and memory through the DevTools protocol. */
export class Meter {
  readonly #page: Page;
  readonly #session: CDPSession;

  private constructor(page: Page, session: CDPSession) {
    this.#page = page;
    this.#session = session;
  }

  static async on(page: Page): Promise<Meter> {
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    return new Meter(page, session);
  }

  /** Milliseconds of `TaskDuration` a second, while `during` goes on. */
  async busy(during: () => Promise<unknown>): Promise<number> {
    const before = await this.#read();
    await during();
    const after = await this.#read();
    return (
      (1000 * (after.TaskDuration! - before.TaskDuration!)) / (after.Timestamp! - before.Timestamp!)
    );
  }

  async framesPerSecond(during: () => Promise<unknown>): Promise<number> {
    await this.#page.evaluate(`window.stamps = [];
      requestAnimationFrame(function count(now) { stamps.push(now); window.counting = requestAnimationFrame(count); });`);
    await during();
    const stamps = await this.#page.evaluate<number[]>('cancelAnimationFrame(counting), stamps');
    return (1000 * (stamps.length - 1)) / (stamps.at(-1)! - stamps[0]!);
  }

  async slowDown(rate: number): Promise<void> {
    await this.#session.send('Emulation.setCPUThrottlingRate', { rate });
  }

  /** What is still held after collecting the garbage. */
  async memory(): Promise<{ megabytes: number; nodes: number; listeners: number }> {
    await this.#session.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await this.#read();
    return { megabytes: JSHeapUsedSize! / 1e6, nodes: Nodes!, listeners: JSEventListeners! };
  }

  async #read(): Promise<Record<string, number>> {
    const { metrics } = await this.#session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
}
