import type { Direction } from '../../engine/board/grid.ts';
import { type Intent, type IntentListener, isDirection } from './intents.ts';

const FIRST_REPEAT_MS = 240;
const REPEAT_MS = 95;

export interface HeldKeysListener {
  /** Whether directions are held, as in a maze, or pressed and repeated, as with a cursor. */
  steers(): boolean;
  steer(dir: Direction | undefined, isPress: boolean): void;
  press(intent: Intent): void;
}

/** Knows what is held down, on any device, and repeats it evenly. The latest press wins. */
export class HeldKeys implements IntentListener {
  readonly #listener: HeldKeysListener;
  #held: { readonly intent: Intent; readonly source: string }[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(listener: HeldKeysListener) {
    this.#listener = listener;
  }

  isHeld(intent: Intent): boolean {
    return this.#held.some((held) => held.intent === intent);
  }

  holds(source: string): boolean {
    return this.#held.some((held) => held.source === source);
  }

  press(intent: Intent, source: string): void {
    this.#held = [...this.#held.filter((held) => held.source !== source), { intent, source }];
    if (isDirection(intent) && this.#listener.steers()) {
      this.#listener.steer(intent, true);
      return;
    }
    this.#repeatAfter(FIRST_REPEAT_MS);
    this.#listener.press(intent);
  }

  /** Notes a steering key that is down, without acting on it. True if that is news. */
  hold(dir: Direction, source: string): boolean {
    if (!this.#listener.steers() || this.holds(source)) return false;
    this.#held.push({ intent: dir, source });
    return true;
  }

  release(source: string): void {
    const before = this.direction;
    const wasLatest = this.#held.at(-1)?.source === source;
    this.#held = this.#held.filter((held) => held.source !== source);
    if (wasLatest) this.#repeatAfter(FIRST_REPEAT_MS);
    if (this.direction !== before && this.#listener.steers()) {
      this.#listener.steer(this.direction, false);
    }
  }

  /** Forgets everything: a key let go while the window is away is never heard of. */
  letGo(): void {
    const wasSteering = this.direction !== undefined && this.#listener.steers();
    this.#held = [];
    clearTimeout(this.#timer);
    if (wasSteering) this.#listener.steer(undefined, false);
  }

  /** Forgets what would repeat. Steering keys stay held, to count again when play goes on. */
  stopRepeating(): void {
    this.#held = this.#held.filter(({ intent }) => !this.#repeats(intent));
    clearTimeout(this.#timer);
  }

  /** The direction that is held. */
  get direction(): Direction | undefined {
    return this.#held.map(({ intent }) => intent).findLast(isDirection);
  }

  #repeatAfter(ms: number): void {
    clearTimeout(this.#timer);
    const intent = this.#held.at(-1)?.intent;
    if (!intent || !this.#repeats(intent)) return;
    this.#timer = setTimeout(() => {
      this.#repeatAfter(REPEAT_MS);
      this.#listener.press(intent);
    }, ms);
  }

  #repeats(intent: Intent): boolean {
    return isDirection(intent) ? !this.#listener.steers() : intent === 'undo' || intent === 'redo';
  }
}
