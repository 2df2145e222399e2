import { type Point, tileAt } from '../../engine/board/grid.ts';
import { TICK_MS } from '../../engine/limits.ts';
import { EMPTY, groupAt } from '../../games/burbujas/rules/board.ts';
import type {
  Burbujas,
  BurbujasDetail,
  Colour,
  Group,
  Laws,
  Rise,
} from '../../games/burbujas/rules/types.ts';
import { type BoardContext, moveCursor, type Pointer, tileUnder } from '../../stage/board.ts';
import { type Intent, isDirection } from '../../stage/input/intents.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { words } from './words/play.ts';

/** Longer than a burst takes at the slowest speed, and shorter than any way back from a pause. */
const LONGEST_WAIT_MS = 700;

interface Burst {
  readonly tiles: readonly Point[];
  readonly rises: readonly Rise[];
}

/** A game that is resumed in the middle of a burst shows its bubbles at rest. */
const UNSEEN_BURST: Burst = { tiles: [], rises: [] };

export const includes = (tiles: readonly Point[], { x, y }: Point): boolean =>
  tiles.some((tile) => tile.x === x && tile.y === y);

/**
 * Which bubble a tap meant, when it came while the last burst was still settling (U4). The player
 * may have aimed at the bubble that was there or at the one that is arriving, so it counts only if
 * both readings agree. A second tap on the group that has just burst means nothing.
 */
function meantBubble(
  laws: Laws,
  detail: BurbujasDetail,
  burst: Burst,
  tap: Point,
): Point | undefined {
  if (includes(burst.tiles, tap)) return undefined;
  const inColumn = burst.rises.filter(({ x }) => x === tap.x);
  const left = inColumn.find(({ from }) => from === tap.y);
  const bubble = { x: tap.x, y: left?.to ?? tap.y };
  const group = groupAt(laws, detail, bubble);
  if (!group) return undefined;
  const isReplaced = inColumn.some(({ to }) => to === tap.y);
  return !isReplaced || includes(group.tiles, tap) ? bubble : undefined;
}

/** Where the player is pointing, by any device, and the pops that come of it. */
export class PopControls {
  usesKeys = false;
  /** A bubble that was chosen a moment too soon, and will be popped as soon as the rules allow. */
  waiting: Point | undefined;
  readonly #context: BoardContext<Burbujas>;
  readonly #onHint: () => void;
  #hovered: Point | undefined;
  #lastBurst: Burst | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #known: { readonly key: string; readonly tiles: string; readonly group?: Group } | undefined;

  constructor(context: BoardContext<Burbujas>, onHint: () => void) {
    this.#context = context;
    this.#onHint = onHint;
    const { width, height } = this.#detail;
    context.cursor.value = { x: width >> 1, y: Math.min(1, height - 1) };
  }

  get at(): Point | undefined {
    return this.waiting ?? (this.usesKeys ? this.#context.cursor.peek() : this.#hovered);
  }

  /** The group that is pointed at, if it can be chosen there. It is the same object until it changes. */
  group(detail: BurbujasDetail): Group | undefined {
    const { at } = this;
    if (!at || includes(detail.fresh, at)) return undefined;
    const key = `${at.x} ${at.y}`;
    const known = this.#known?.tiles === detail.tiles ? this.#known : undefined;
    if (known && (known.key === key || includes(known.group?.tiles ?? [], at))) return known.group;
    this.#known = { key, tiles: detail.tiles, group: groupAt(this.#context.laws, detail, at) };
    return this.#known.group;
  }

  hover(pointer: Pointer | undefined): void {
    this.#hovered = pointer && tileUnder(pointer, this.#detail);
    if (this.#hovered) this.usesKeys = false;
  }

  tap(pointer: Pointer): void {
    const at = tileUnder(pointer, this.#detail);
    if (at) this.#choose(at);
  }

  press(intent: Intent): void {
    const { cursor } = this.#context;
    if (intent === 'hint') {
      // The hint moves the cursor, and a mouse at rest must not take it back.
      this.#hovered = undefined;
      return this.#onHint();
    }
    // The keys take over from where the mouse is.
    if (!this.usesKeys && this.#hovered) cursor.value = this.#hovered;
    this.usesKeys = true;
    if (intent === 'primary') return this.#choose(cursor.peek());
    if (isDirection(intent)) moveCursor(cursor, intent, this.#detail);
    this.#context.announce(this.#describe(cursor.peek()));
  }

  /** The board has changed under any tap that was waiting. */
  reset(burst?: Burst): void {
    clearTimeout(this.#timer);
    this.waiting = undefined;
    this.#lastBurst = burst;
  }

  get #detail(): BurbujasDetail {
    return this.#context.look().detail;
  }

  #choose(at: Point): void {
    if (this.#context.act({ type: 'pop', ...at })) return;
    const detail = this.#detail;
    if (detail.settling > 0) {
      const meant = meantBubble(this.#context.laws, detail, this.#lastBurst ?? UNSEEN_BURST, at);
      if (meant) this.#popLater(meant, this.#context.now() + LONGEST_WAIT_MS);
    } else if (detail.tiles[tileAt(detail, at.x, at.y)] !== EMPTY) {
      sounds.refuse();
      this.#context.announce(this.#describe(at));
    }
  }

  #popLater(at: Point, until: number): void {
    clearTimeout(this.#timer);
    this.waiting = at;
    this.#timer = setTimeout(() => {
      const isInTime = this.#context.now() < until;
      this.waiting = undefined;
      this.#context.redraw();
      if (!isInTime || this.#context.act({ type: 'pop', ...at })) return;
      if (this.#detail.settling > 0) this.#popLater(at, until);
    }, this.#detail.settling * TICK_MS);
  }

  #describe(at: Point): string {
    const detail = this.#detail;
    const colour = detail.tiles[tileAt(detail, at.x, at.y)]!;
    if (colour === EMPTY) return words().water;
    const name = words().creatures[colour as Colour];
    if (includes(detail.fresh, at)) return words().notReady(name);
    const group = groupAt(this.#context.laws, detail, at);
    return group ? words().group(name, group.tiles.length, group.points) : words().lone(name);
  }
}
