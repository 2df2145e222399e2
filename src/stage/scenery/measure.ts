import type { Extent } from '../board.ts';
import { isDark } from '../preferences.ts';
import type { Setting } from '../scenery.ts';
import type { Stage } from '../stage.ts';

/** What no prop may stand under. */
const CONTENT = 'header > *, .beside > *, .thumb-rest, .pad, .card, a, button, h2, h3, p';
/** What lies over the screen for a while, and so has no say in where props stand. */
const PASSING = 'dialog, dialog *, .board *';

/** The element's size, and where the stage's board is on it. */
export function settingOf(element: HTMLElement, stage?: Stage): Setting {
  const { width, height } = element.getBoundingClientRect();
  const unit = 28 + Math.sqrt(Math.min(width, innerWidth) * Math.min(height, innerHeight)) / 14;
  const screen = { left: 0, top: 0, width, height };
  return { screen, board: stage && boardOf(element, stage), unit, isDark: isDark.peek() };
}

export function contentOver(element: HTMLElement): Extent[] {
  return [...(element.parentElement?.querySelectorAll(CONTENT) ?? [])]
    .filter((each) => !each.matches(PASSING))
    .map((each) => placeOn(element, each))
    .filter(({ width, height }) => width > 1 && height > 1);
}

/** Found from the middle of its room, since the board itself may be in mid-shake. */
function boardOf(element: HTMLElement, { surface, viewport }: Stage): Setting['board'] {
  const area = surface.element.parentElement;
  if (!viewport.camera || !area) return undefined;
  const { visible, tileCss } = viewport.camera;
  const room = placeOn(element, area);
  const [width, height] = [visible.width * tileCss, visible.height * tileCss];
  const left = room.left + (room.width - width) / 2;
  const top = room.top + (room.height - height) / 2;
  return { left, top, width, height, visible };
}

function placeOn(element: Element, other: Element): Extent {
  const origin = element.getBoundingClientRect();
  const { left, top, width, height } = other.getBoundingClientRect();
  return { left: left - origin.left, top: top - origin.top, width, height };
}
