import { type Direction, DX, DY } from '../../engine/board/grid.ts';
import { HeldKeys } from '../../stage/input/held-keys.ts';
import { type Intent, isDirection } from '../../stage/input/intents.ts';

const FOCUSABLE = 'a[href], summary, select, textarea, :is(button, input):enabled';
/** How much more a step aside counts than a step ahead, when choosing the next control. */
const SIDEWAYS_COST = 3;
const SCROLL_PX = 120;

/** A gamepad in the menus: the cross moves the focus, A presses and B goes back. */
export const menuKeys = new HeldKeys({ steers: () => false, steer() {}, press });

function press(intent: Intent): void {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const focused = document.activeElement as HTMLElement;
  // A control may take a press for itself, as a lesson's lawn does.
  const offer = new CustomEvent('intent', { detail: intent, bubbles: true, cancelable: true });
  if (!focused.dispatchEvent(offer)) return;
  if (isDirection(intent)) {
    if (!adjust(focused, DX[intent])) moveFocus(dialog ?? document.body, focused, intent);
  } else if (intent === 'primary') {
    focused.click();
  } else if (intent === 'secondary' || intent === 'pause') {
    if (dialog) dialog.dispatchEvent(new Event('cancel', { cancelable: true }));
    else document.querySelector<HTMLElement>('[data-back] .button')?.click();
  }
}

/** Left and right change a slider, a number or a list in place. */
function adjust(control: HTMLElement, by: number): boolean {
  if (by === 0) return false;
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && ['range', 'number'].includes(control.type)) {
    control.stepUp(by);
  } else {
    return false;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function moveFocus(scope: Element, focused: HTMLElement, dir: Direction): void {
  const controls = [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => control.offsetWidth > 0,
  );
  if (!controls.includes(focused)) {
    (controls.find((control) => control.matches('.main')) ?? controls[0])?.focus();
    return;
  }
  const from = focused.getBoundingClientRect();
  const [nearest] = controls
    .map((control) => ({ control, cost: costTo(from, control.getBoundingClientRect(), dir) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  if (nearest) nearest.control.focus();
  else (scope === document.body ? window : scope).scrollBy(0, DY[dir] * SCROLL_PX);
}

function costTo(from: DOMRect, to: DOMRect, dir: Direction): number {
  const across = to.x + to.width / 2 - (from.x + from.width / 2);
  const down = to.y + to.height / 2 - (from.y + from.height / 2);
  const ahead = across * DX[dir] + down * DY[dir];
  const gapAcross = Math.max(0, to.left - from.right, from.left - to.right);
  const gapDown = Math.max(0, to.top - from.bottom, from.top - to.bottom);
  const isSideways = DX[dir] !== 0;
  const halfOfSelf = (isSideways ? from.width : from.height) / 2;
  if (ahead < halfOfSelf) return Infinity;
  return ahead + SIDEWAYS_COST * (isSideways ? gapDown : gapAcross);
}
