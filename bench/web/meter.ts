import type { CDPSession, Page } from '@playwright/test';

/** What a page has spent, or spends in a stretch of time. */
export interface Sample {
  /** Processor time of the main thread's tasks, so other programs on the machine add nothing. */
  readonly busyMs: number;
  readonly seconds: number;
  /** Those that the page itself asked for. */
  readonly frames: number;
}

export function total(samples: readonly Sample[]): Sample {
  const sum = (name: keyof Sample): number => samples.reduce((all, each) => all + each[name], 0);
  return { busyMs: sum('busyMs'), seconds: sum('seconds'), frames: sum('frames') };
}

const COUNT_FRAMES = `{
  const request = requestAnimationFrame;
  window.framesAsked = 0;
  window.requestAnimationFrame = (draw) => (framesAsked++, request(draw));
}`;

/** Reads a page's main-thread time, frames and memory through the DevTools protocol. */
export class Meter {
  readonly #session: CDPSession;

  private constructor(session: CDPSession) {
    this.#session = session;
  }

  /** For the document that the page has now. */
  static async on(page: Page): Promise<Meter> {
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    await page.evaluate(COUNT_FRAMES);
    return new Meter(session);
  }

  async sample(during: () => Promise<unknown>): Promise<Sample> {
    const before = await this.#spent();
    await during();
    const after = await this.#spent();
    return {
      busyMs: after.busyMs - before.busyMs,
      seconds: after.seconds - before.seconds,
      frames: after.frames - before.frames,
    };
  }

  async slowDown(rate: number): Promise<void> {
    await this.#session.send('Emulation.setCPUThrottlingRate', { rate });
  }

  /** What is still held after collecting the garbage. */
  async memory(): Promise<{ megabytes: number; nodes: number; listeners: number }> {
    await this.#session.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await this.#metrics();
    return { megabytes: JSHeapUsedSize! / 1e6, nodes: Nodes!, listeners: JSEventListeners! };
  }

  async #spent(): Promise<Sample> {
    const [{ TaskDuration, DevToolsCommandDuration, Timestamp }, { result }] = await Promise.all([
      this.#metrics(),
      this.#session.send('Runtime.evaluate', { expression: 'framesAsked' }),
    ]);
    // Answering these very questions is no work of the page's.
    const busyMs = 1000 * (TaskDuration! - DevToolsCommandDuration!);
    return { busyMs, seconds: Timestamp!, frames: result.value as number };
  }

  async #metrics(): Promise<Record<string, number>> {
    const { metrics } = await this.#session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
}
