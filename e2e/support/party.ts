import type { Page } from '@playwright/test';
import { FRAME_TICKS, passTicks } from './clock.ts';
import { boardIsReady, button } from './screen.ts';
import { localText } from './stored.ts';

const BUTTONS = { a: 0, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Gamepads that are there again after a reload. Call it before the first `goto`. */
export async function plugInPads(page: Page, count: number) {
  await page.addInitScript((length) => {
    const pads = Array.from({ length }, (_, index) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      return { index, mapping: 'standard', buttons, axes: [0, 0] };
    });
    navigator.getGamepads = () => pads as unknown as Gamepad[];
  }, count);

  async function set(pad: number, name: keyof typeof BUTTONS, pressed: boolean) {
    await page.evaluate(
      (to) =>
        Object.assign(navigator.getGamepads()[to.pad]!.buttons[to.button]!, {
          pressed: to.pressed,
        }),
      { pad, button: BUTTONS[name], pressed },
    );
    await passTicks(page, 2 * FRAME_TICKS);
  }

  async function press(pad: number, name: keyof typeof BUTTONS) {
    await set(pad, name, true);
    await set(pad, name, false);
  }

  /** With a new number, it is plugged in again under that. */
  function unplug(pad: number, again?: number) {
    return page.evaluate(
      ([from, to]) => {
        const pads: (Gamepad | null)[] = navigator.getGamepads();
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
        pads[from!] = null;
        if (to !== undefined)
          pads[to] = { index: to, mapping: 'standard', buttons, axes: [0, 0] } as never;
        dispatchEvent(new Event(to === undefined ? 'gamepaddisconnected' : 'gamepadconnected'));
      },
      [pad, again],
    );
  }

  return { set, press, unplug };
}

export async function openLobby(page: Page, game: string, query = 'wins=2&level=1') {
  await page.goto(`#/${game}-party?${query}`);
  await page.locator('.seats').waitFor();
}

export async function startMatch(page: Page) {
  await button(page, /^Play( against a bot)?$/).click();
  await boardIsReady(page);
}

/** The saved match's actions, as text. */
export async function savedActions(page: Page, game: string): Promise<string[]> {
  const { value } = JSON.parse((await localText(page, `save.${game}-party`))!);
  return value.replay.actions.map(([, action]: [number, string]) => action);
}
