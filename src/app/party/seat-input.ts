import { signal, type Signal } from '@preact/signals';
import type { Move } from '../../engine/contract/actions.ts';
import { connectedPads, padOf } from '../../stage/input/gamepad.ts';
import { HeldKeys } from '../../stage/input/held-keys.ts';
import { type Intent, isDirection } from '../../stage/input/intents.ts';
import { isTyping, pressesControl } from '../../stage/input/keyboard.ts';
import type { PartyView } from '../../stage/party/view.ts';
import { lendGamepad } from '../devices/devices.ts';
import type { Player } from '../storage/saves.ts';
import { type Input, isHuman, meaningOf, seatWith } from './players.ts';

interface Target {
  /** The action carries its seat. It may be refused. */
  act(action: Move): void;
  /** Escape, Start, or a gamepad that dropped out. */
  pause(): void;
  /** The seat for an input that is nobody's own, if it has one. */
  seatFor?(input: Input): number | undefined;
}

/** Turns what each player does on his own keys, gamepad or side of the screen into his actions. */
export class SeatInput {
  /** By seat; none for a seat that is played elsewhere. A gamepad may come back under another number. */
  readonly players: Signal<readonly (Player | undefined)[]>;
  /** The seats whose gamepad is not there. */
  readonly unplugged = signal<readonly number[]>([]);
  readonly #view: PartyView;
  readonly #target: Target;
  readonly #keys: readonly HeldKeys[];

  constructor(view: PartyView, players: readonly (Player | undefined)[], target: Target) {
    this.players = signal(players);
    this.#view = view;
    this.#target = target;
    this.#keys = players.map(
      (_, seat) =>
        new HeldKeys({
          steers: () => true,
          steer: (dir, isPress) => this.#act(seat, view.steer(dir, isPress)),
          press: () => this.#act(seat, view.button?.action),
        }),
    );
  }

  /** Until the signal aborts. */
  listen(signal: AbortSignal): void {
    const release = (source: string): void => this.#keys.forEach((keys) => keys.release(source));
    addEventListener('keydown', (event) => this.#onKeyDown(event), { signal });
    addEventListener('keyup', ({ code }) => release(code), { signal, capture: true });
    addEventListener('blur', () => this.letGo(), { signal });
    lendGamepad({ press: (intent, source) => this.#onPad(intent, source), release }, signal);
    addEventListener('gamepadconnected', () => this.#countPads(), { signal });
    addEventListener('gamepaddisconnected', () => this.#onUnplugged(), { signal });
    this.#countPads();
  }

  keysOf(seat: number): HeldKeys {
    return this.#keys[seat]!;
  }

  /** As time starts to run: what is held now counts, and what was let go meanwhile does not. */
  steerAsHeld(): void {
    for (const [seat, player] of this.players.peek().entries()) {
      const { direction } = this.keysOf(seat);
      if (player && isHuman(player))
        this.#act(seat, this.#view.steer(direction, direction !== undefined));
    }
  }

  letGo(): void {
    for (const keys of this.#keys) keys.letGo();
  }

  #keysFor(input: Input): HeldKeys | undefined {
    const own = this.#keys[seatWith(this.players.peek(), input)];
    return own ?? this.#keys[this.#target.seatFor?.(input) ?? -1];
  }

  #act(seat: number, action: Move | undefined): void {
    if (action) this.#target.act({ ...action, seat });
  }

  #onKeyDown(event: KeyboardEvent): void {
    // While Cmd is down, macOS tells of no other key that is let go.
    if (event.key === 'Meta') this.letGo();
    if (event.defaultPrevented || isTyping(event) || pressesControl(event)) return;
    const isUnderDialog = document.querySelector('dialog[open]') !== null;
    if (event.key === 'Escape' && !isUnderDialog && !event.repeat) {
      event.preventDefault();
      return this.#target.pause();
    }
    const meaning = meaningOf(event);
    if (!meaning) return;
    if (!isUnderDialog) event.preventDefault();
    const keys = this.#keysFor(meaning.input);
    const { intent } = meaning;
    if (isUnderDialog) {
      if (isDirection(intent)) keys?.hold(intent, event.code);
    } else if (!event.repeat || (isDirection(intent) && keys?.hold(intent, event.code))) {
      // A repeat that is news is of a key that went down before this screen opened.
      keys?.press(intent, event.code);
    }
  }

  #onPad(intent: Intent, source: string): void {
    if (intent === 'pause') return this.#target.pause();
    this.#countPads();
    const keys = this.#keysFor({ kind: 'pad', index: padOf(source) });
    if (isDirection(intent)) keys?.press(intent, source);
    else if (intent === 'primary' || intent === 'secondary') keys?.press('primary', source);
  }

  #onUnplugged(): void {
    const before = this.unplugged.peek().length;
    this.#countPads();
    if (this.unplugged.peek().length > before) this.#target.pause();
  }

  /** A gamepad that nobody has takes the place of one that is gone. */
  #countPads(): void {
    const present = connectedPads().map(({ index }) => index);
    const spare = present.filter(
      (index) => seatWith(this.players.peek(), { kind: 'pad', index }) < 0,
    );
    const isGone = (player?: Player): boolean =>
      player?.input.kind === 'pad' && !present.includes(player.input.index);
    if (spare.length > 0 && this.players.peek().some(isGone)) {
      this.players.value = this.players
        .peek()
        .map((player) =>
          isGone(player) && spare.length > 0
            ? { ...player, input: { kind: 'pad', index: spare.shift()! } }
            : player,
        );
    }
    const gone = this.players.peek().flatMap((player, seat) => (isGone(player) ? [seat] : []));
    if (gone.join() !== this.unplugged.peek().join()) this.unplugged.value = gone;
  }
}
