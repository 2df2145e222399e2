import type { Page } from '@playwright/test';
import { DX, DY, type Direction, type Point } from '../../src/engine/board/grid.ts';
import type { Move } from '../../src/engine/contract/actions.ts';
import { parseScript } from '../../src/engine/run/script.ts';
import { ALL_MOVES } from '../../src/games/index.ts';
import { passTicks, skipStill } from './clock.ts';
import { fingersOn } from './fingers.ts';
import { button, phaseOf, tilePoint } from './screen.ts';

/** Does on one device what a player does to take an action. */
export type Player = (action: Move) => Promise<unknown>;

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const SWIPE_PX = 24;
/** Of a pool of bubbles. */
const LONGEST_SIDE = 15;

/** Only Bombardero's miner walks for as long as a direction is held. */
const holdsDirections = (page: Page) => /#\/bombardero(-build-\w+)?\//.test(page.url());

/** Plays a script such as `move left; wait 20; open 3 4` by real events, with a stopped clock. */
export async function perform(page: Page, script: string, player: Player = keyboard(page)) {
  for (const step of parseScript(ALL_MOVES, script)) {
    if ('wait' in step) {
      await passTicks(page, step.wait);
      if ((await phaseOf(page)) === 'held') await skipStill(page);
    } else {
      await player(step.action);
    }
  }
}

export function keyboard(page: Page): Player {
  const keys = page.keyboard;
  let held: string | undefined;

  async function hold(key?: string) {
    if (key) await keys.down(key);
    if (held && held !== key) await keys.up(held);
    held = key;
  }

  async function step(dir: Direction, count: number) {
    for (let left = count; left > 0; left--) await keys.press(ARROWS[dir]);
  }

  /** A grid says where its cursor is. On any other board, this drives it into the first corner. */
  async function findCursor() {
    const cell = await page.locator('[data-board]').getAttribute('aria-activedescendant');
    const [, x = 0, y = 0] = cell?.split('-').map(Number) ?? [];
    if (!cell) for (const dir of ['left', 'up'] as const) await step(dir, LONGEST_SIDE);
    return { x, y };
  }

  async function pressOn(tile: Point, key: string) {
    const { x, y } = await findCursor();
    await step(tile.x < x ? 'left' : 'right', Math.abs(tile.x - x));
    await step(tile.y < y ? 'up' : 'down', Math.abs(tile.y - y));
    await keys.press(key);
  }

  return async (action) => {
    switch (action.type) {
      case 'move':
        return holdsDirections(page) ? hold(ARROWS[action.dir]) : keys.press(ARROWS[action.dir]);
      case 'face':
        return keys.press(`KeyF+${ARROWS[action.dir]}`);
      case 'stop':
        return hold();
      case 'bomb':
        return keys.press('Space');
      case 'open':
      case 'pop':
      case 'place':
        return pressOn(action, 'Space');
      case 'mark':
      case 'chord':
        return pressOn(action, 'KeyF');
      case 'undo':
        return keys.press('KeyZ');
      default:
        throw new Error(`No key is known for ${action.type}`);
    }
  };
}

export function mouse(page: Page): Player {
  return async (action) => {
    if (!('x' in action)) throw new Error(`A mouse cannot ${action.type}`);
    const { x, y } = await tilePoint(page, action.x, action.y);
    const buttons: Record<string, 'right' | 'middle'> = { mark: 'right', chord: 'middle' };
    await page.mouse.click(x, y, { button: buttons[action.type] });
  };
}

export async function touch(page: Page): Promise<Player> {
  const fingers = await fingersOn(page);

  async function tap(at: Point) {
    await fingers.down(at);
    await fingers.up();
  }

  async function tapOn(selector: string) {
    const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
    await tap({ x: x + width / 2, y: y + height / 2 });
  }

  async function swipe(dir: Direction, lifts: boolean) {
    // The strip is clear of buttons and of anything that a finger could pick up.
    const from = { x: page.viewportSize()!.width / 2, y: SWIPE_PX + 4 };
    await fingers.up();
    await fingers.down(from);
    await fingers.move({ x: from.x + DX[dir] * SWIPE_PX, y: from.y + DY[dir] * SWIPE_PX });
    if (lifts) await fingers.up();
  }

  return async (action) => {
    switch (action.type) {
      case 'move':
        return swipe(action.dir, !holdsDirections(page));
      case 'face':
        await tapOn('.bomb-buttons [aria-pressed]');
        return swipe(action.dir, true);
      case 'stop':
        return fingers.up();
      case 'bomb':
        return tapOn('.bomb-buttons .plant');
      case 'open':
      case 'pop':
      case 'place':
        return tap(await tilePoint(page, action.x, action.y));
      case 'undo':
        return button(page, 'Undo').tap();
      default:
        throw new Error(`No touch is known for ${action.type}`);
    }
  };
}
