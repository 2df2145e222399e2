import type { Page } from '@playwright/test';

interface Point {
  readonly x: number;
  readonly y: number;
}

const ARRIVES_AS = { touchStart: 'pointerdown', touchMove: 'pointermove', touchEnd: 'pointerup' };

/** Real touches, which unlike Playwright's own can rest, move and be two at once. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touching = new Map<number, Point>();

  /** The browser may acknowledge a touch before the page has had it. */
  async function send(type: keyof typeof ARRIVES_AS, touches: [number, Point][]) {
    const listener = await page.evaluateHandle(
      (name) => ({
        heard: new Promise<void>((resolve) =>
          addEventListener(name, () => resolve(), { once: true, capture: true }),
        ),
      }),
      ARRIVES_AS[type],
    );
    const touchPoints = touches.map(([id, point]) => ({ id, ...point }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await listener.evaluate(({ heard }) => heard);
  }

  return {
    down: (at: Point, finger = 0) => send('touchStart', [...touching.set(finger, at)]),
    move: (to: Point, finger = 0) => send('touchMove', [...touching.set(finger, to)]),
    async up(finger = 0) {
      const at = touching.get(finger);
      touching.delete(finger);
      if (at) await send('touchEnd', [[finger, at]]);
    },
  };
}
