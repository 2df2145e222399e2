import { listenToGamepads } from '../../stage/input/gamepad.ts';
import type { IntentListener } from '../../stage/input/intents.ts';
import { dropSpilledPresses, isGamepadSpill } from '../../stage/input/spill.ts';
import { device } from '../../stage/preferences.ts';
import { allowSound, unlockSound } from '../../stage/sound/synth.ts';
import { learnKeyboardLayout } from './keyboard-layout.ts';
import { menuKeys } from './menu-focus.ts';

let game: IntentListener | undefined;

/** Sends the gamepad to a game until the signal aborts. Menus and dialogs get it otherwise. */
export function lendGamepad(listener: IntentListener, signal: AbortSignal): void {
  game = listener;
  signal.addEventListener('abort', () => {
    if (game === listener) game = undefined;
  });
}

/** Notes which device is in use, so that instructions and the pad can suit it. */
export function watchDevices(): void {
  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  device.subscribe((name) => (document.documentElement.dataset.device = name));
  const onPress = (event: Event): void => {
    allowSound();
    const isTyping = event.target instanceof HTMLInputElement && event.type === 'keydown';
    const isTouch = event instanceof PointerEvent && event.pointerType !== 'mouse';
    // A phone's own keyboard does not make it a desktop.
    if (!isTyping) device.value = isTouch ? 'touch' : 'keyboard';
  };
  addEventListener('pointerdown', onPress, true);
  addEventListener('keydown', onPress, true);
  addEventListener('touchend', unlockSound, true);
  learnKeyboardLayout();
  dropSpilledPresses();

  listenToGamepads({
    press(intent, source) {
      const inGame = game && !document.querySelector('dialog[open]');
      const control = !inGame && intent === 'primary' ? document.activeElement : undefined;
      if (!isGamepadSpill(intent, source, control))
        (inGame ? game! : menuKeys).press(intent, source);
    },
    release(source) {
      game?.release(source);
      menuKeys.release(source);
    },
  });
}
