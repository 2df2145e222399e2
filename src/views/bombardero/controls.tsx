import { signal } from '@preact/signals';
import { Compass } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Bombardero } from '../../games/bombardero/rules/types.ts';
import type { Board } from '../../stage/board.ts';
import { device } from '../../stage/preferences.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { Picture } from '../../stage/ui/picture.tsx';
import { bombArt, FUSE_STAGES } from './art/bomb.ts';
import { type Hands, Steering } from './steering.ts';
import { words } from './words/play.ts';
import './controls.css';

type Controls = Pick<Board<Bombardero>, 'steer' | 'onTime' | 'press' | 'tap' | 'Buttons'>;

/** A second finger makes no click, so these act as they are touched. A key's click has no detail. */
function onPress(act: () => void): Record<string, (event: MouseEvent) => void> {
  return { onPointerDown: act, onClick: (event) => event.detail === 0 && act() };
}

export function createControls(context: Hands): Controls {
  /** Lasts for one turn only: left on, it would keep him from running from his own bomb. */
  const turnsOnly = signal(false);
  const steering = new Steering(context);

  function plant(): void {
    turnsOnly.value = false;
    steering.faceTurn();
    if (!context.act({ type: 'bomb' })) sounds.refuse();
  }

  function TouchButtons(): JSX.Element | null {
    if (device.value !== 'touch' && !matchMedia('(pointer: coarse)').matches) return null;
    return (
      <div class="bomb-buttons" data-no-gestures>
        <button
          type="button"
          class="button icon"
          aria-label={words().turn}
          aria-pressed={turnsOnly.value}
          {...onPress(() => (turnsOnly.value = !turnsOnly.value))}
        >
          <Compass aria-hidden strokeWidth={2.5} />
        </button>
        <button type="button" class="button plant" aria-label={words().plant} {...onPress(plant)}>
          <Picture art={bombArt(FUSE_STAGES, 0)} size={68} margin={14} />
        </button>
      </div>
    );
  }

  return {
    steer(dir, isPress) {
      if (!dir) turnsOnly.value = false;
      if (!dir || turnsOnly.peek() || context.isHeld('secondary')) steering.stand(dir);
      else steering.walk(dir, isPress);
    },
    onTime: () => steering.followTurn(),
    press: (intent) => intent === 'primary' && plant(),
    tap: (_, button) => button === 'primary' && plant(),
    Buttons: TouchButtons,
  };
}
