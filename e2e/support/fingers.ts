import type { Page } from '@playwright/test';

interface Point {
  readonly x: number;
  readonly y: number;
}

export type Fingers = Awaited<ReturnType<typeof fingersOn>>;

/** Real touches, which unlike Playwright's own can rest, move and be two at once. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touching = new Map<number, Point>();

  async function put(type: 'touchStart' | 'touchMove', at: Point, finger: number) {
    touching.set(finger, at);
    const touchPoints = [...touching].map(([id, point]) => ({ id, ...point }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  return {
    down: (at: Point, finger = 0) => put('touchStart', at, finger),
    async move(to: Point, finger = 0) {
      // A move reaches the page with the next real frame, which may be after it is acknowledged.
      const move = await page.evaluateHandle(() => ({
        arrived: new Promise((resolve) => addEventListener('pointermove', resolve, { once: true })),
      }));
      await put('touchMove', to, finger);
      await move.evaluate(async ({ arrived }) => void (await arrived));
    },
    async up(finger = 0) {
      const at = touching.get(finger);
      if (!at) return;
      touching.delete(finger);
      const touchPoints = [{ id: finger, ...at }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
    },
  };
}
