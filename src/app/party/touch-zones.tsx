import { Move } from 'lucide-preact';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Direction, Point } from '../../engine/board/grid.ts';
import type { HeldKeys } from '../../stage/input/held-keys.ts';
import { seatBadge } from '../../stage/party/seats.ts';
import type { PartyView } from '../../stage/party/view.ts';
import { Picture } from '../../stage/ui/picture.tsx';
import { seatStyle } from './scoreboard.tsx';
import type { SeatInput } from './seat-input.ts';
import { partyWords } from './words.ts';

/** In CSS pixels: how far a finger moves for a direction. */
const SWIPE = 16;

/** Whole, in halves or in quarters: as the players who touch it need. */
function splitFor(slots: readonly number[]): string | undefined {
  if (slots.length === 0) return undefined;
  if (slots.length === 1) return 'whole';
  return slots.some((slot) => slot > 1) ? 'quarters' : 'halves';
}

interface ZonesProps {
  readonly view: PartyView;
  readonly input: SeatInput;
  nameOf(this: void, seat: number): string;
}

/** Each player's side of a touch screen. A finger belongs to the side on which it came down. */
export function TouchZones({ view, input, nameOf }: ZonesProps): JSX.Element | null {
  const zones = input.players.value.flatMap((player, seat) =>
    player?.input.kind === 'touch' ? [{ seat, slot: player.input.index }] : [],
  );
  const split = splitFor(zones.map(({ slot }) => slot));
  if (!split) return null;
  return (
    <div class="zones" data-split={split}>
      {zones.map(({ seat, slot }) => (
        <Zone
          key={seat}
          view={view}
          keys={input.keysOf(seat)}
          seat={seat}
          slot={split === 'whole' ? 0 : slot}
          name={nameOf(seat)}
        />
      ))}
    </div>
  );
}

interface ZoneProps {
  readonly view: PartyView;
  readonly keys: HeldKeys;
  readonly seat: number;
  readonly slot: number;
  readonly name: string;
}

type Touch = TargetedPointerEvent<HTMLElement>;

const sourceOf = (event: PointerEvent): string => `pointer ${event.pointerId}`;

function directionOf(dx: number, dy: number): Direction | undefined {
  if (Math.max(Math.abs(dx), Math.abs(dy)) < SWIPE) return undefined;
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? 'left' : 'right';
  return dy < 0 ? 'up' : 'down';
}

function Zone({ view, keys, seat, slot, name }: ZoneProps): JSX.Element {
  const fingers = useRef(new Map<number, Point & { dir?: Direction }>()).current;

  function onPointerDown(event: Touch): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  // Each stretch starts where the last ended, so a thumb steers without lifting.
  function onPointerMove(event: Touch): void {
    const last = fingers.get(event.pointerId);
    const dir = last && directionOf(event.clientX - last.x, event.clientY - last.y);
    if (!dir) return;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, dir });
    if (dir !== last.dir) keys.press(dir, sourceOf(event));
  }

  // On the window, since a zone under a dialog does not hear a finger lift.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    function onPointerEnd(event: PointerEvent): void {
      if (fingers.delete(event.pointerId)) keys.release(sourceOf(event));
    }
    addEventListener('pointerup', onPointerEnd, options);
    addEventListener('pointercancel', onPointerEnd, options);
    return () => listening.abort();
  }, [fingers, keys]);

  function pressButton(): void {
    keys.press('primary', 'button');
    keys.release('button');
  }

  return (
    <div
      class="zone"
      data-slot={slot}
      style={seatStyle(seat)}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      // Chromium would take a flick for a fling, and spend the next tap on ending it.
      onTouchMove={(event) => event.cancelable && event.preventDefault()}
    >
      <div class="thumb-rest">
        <span>
          <Picture art={seatBadge(seat)} size={28} />
          <Move aria-hidden />
          <b>{partyWords().swipe}</b>
        </span>
        {view.button && (
          <button
            type="button"
            aria-label={`${name}: ${view.button.label()}`}
            onPointerDown={(event) => {
              event.stopPropagation();
              pressButton();
            }}
            onClick={(event) => event.detail === 0 && pressButton()}
          >
            <Picture art={view.button.art} size={48} />
          </button>
        )}
      </div>
    </div>
  );
}
