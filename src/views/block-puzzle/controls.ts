import { signal } from '@preact/signals';
import { type Direction, DX, DY, type Point } from '../../engine/board/grid.ts';
import { fitsAnywhere } from '../../games/block-puzzle/rules/board.ts';
import type {
  WallKit,
  BlockPuzzleDetail,
  Laws,
  Piece,
} from '../../games/block-puzzle/rules/types.ts';
import { type BoardContext, moveCursor, type Pointer, tileUnder } from '../../stage/board.ts';
import { type Intent, isDirection } from '../../stage/input/intents.ts';
import { device } from '../../stage/preferences.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { blocksAt, carried, covering, keptOnBoard, landing, nearestFit } from './aim.ts';
import { describeAim, describePiece, describeTray } from './words/narrator.ts';
import { words } from './words/play.ts';

interface Drag {
  readonly from: Pointer;
  at: Pointer;
  /** Until then it may be only a tap that chooses the piece. */
  hasMoved: boolean;
}

const DRAG_SLOP = 0.3;

/** The chosen piece and where the player is holding it, by any device. */
export class PieceControls {
  drag: Drag | undefined;
  usesKeys = device.peek() !== 'touch';
  hint: { readonly slot: number; readonly corner: Point } | undefined;
  readonly #context: BoardContext<WallKit>;
  readonly #laws: Laws;
  readonly #slot = signal(0);
  #pointed: Point | undefined;
  #keyCorner: Point;
  /** Each move tells of the next piece, so only the first has to be introduced. */
  #hasSpoken = false;
  #asking = new AbortController();

  constructor(context: BoardContext<WallKit>) {
    this.#context = context;
    this.#laws = context.laws;
    const { width, height } = this.#detail;
    this.#keyCorner = { x: (width >> 1) - 1, y: (height >> 1) - 1 };
    this.refresh();
    context.keep('slot', this.#slot);
    this.#choose(this.slot);
  }

  get slot(): number {
    return this.#slot.peek();
  }

  get piece(): Piece {
    return this.#detail.tray[this.slot]!;
  }

  /** The corner that the piece is shown at, and that placing it will use. It may not fit there. */
  get aim(): Point | undefined {
    const { drag, piece } = this;
    if (drag)
      return drag.hasMoved
        ? landing(this.#laws, this.#detail, piece, carried(piece, drag.at))
        : undefined;
    if (this.usesKeys) return this.#keyCorner;
    return this.#pointed && this.#cornerFor(this.#pointed);
  }

  /** The board has changed: takes up the first piece that fits, and forgets any hint. */
  refresh(): void {
    const detail = this.#detail;
    const fitting = detail.tray.findIndex(
      (piece) => piece && fitsAnywhere(this.#laws, detail, piece),
    );
    this.dispose();
    this.hint = undefined;
    this.drag = undefined;
    this.#pointed = undefined;
    this.#choose(fitting >= 0 ? fitting : detail.tray.findIndex(Boolean));
  }

  dispose(): void {
    this.#asking.abort();
  }

  press(intent: Intent): void {
    if (this.drag) return;
    if (intent === 'hint') return void this.#askHint();
    if (intent === 'tertiary')
      return this.#context.announce(describeTray(this.#laws, this.#detail));
    // A key places the piece where it is shown, which may be under the mouse.
    if (intent === 'primary') return this.#place(this.aim ?? this.#showKeys());
    const isNew = !this.#hasSpoken || intent === 'secondary';
    this.#hasSpoken = true;
    this.#showKeys();
    if (isDirection(intent)) this.#move(intent);
    else this.#chooseNext();
    const aim = describeAim(this.#laws, this.#detail, this.piece, this.#keyCorner);
    this.#context.announce(isNew ? `${describePiece(this.piece)}. ${aim}` : aim);
  }

  hover(pointer: Pointer | undefined): void {
    this.#pointed = pointer && tileUnder(pointer, this.#detail);
    if (this.#pointed) this.usesKeys = false;
  }

  tap(pointer: Pointer, button: string): void {
    const tile = tileUnder(pointer, this.#detail);
    if (button === 'secondary') this.#chooseNext();
    else if (button === 'primary' && tile) this.#place(this.#cornerFor(tile));
  }

  grab(slot: number, at: Pointer): boolean {
    if (!this.#detail.tray[slot]) return false;
    this.#choose(slot);
    this.usesKeys = false;
    this.#pointed = undefined;
    this.drag = { from: at, at, hasMoved: false };
    sounds.tick();
    return true;
  }

  carry(at: Pointer): void {
    const { drag } = this;
    if (!drag) return;
    drag.at = at;
    drag.hasMoved ||= Math.hypot(at.x - drag.from.x, at.y - drag.from.y) > DRAG_SLOP;
  }

  /** Lands on the last preview, wherever the finger rolled as it lifted. True if it was placed. */
  release(isWanted: boolean): boolean {
    const corner = this.drag && isWanted ? this.aim : undefined;
    this.drag = undefined;
    if (corner) this.#place(corner);
    return corner !== undefined;
  }

  get #detail(): BlockPuzzleDetail {
    return this.#context.look().detail;
  }

  /** Any tile of a hint stands for the whole of it. */
  #cornerFor(tile: Point): Point {
    const hinted = this.hint?.slot === this.slot ? this.hint.corner : undefined;
    const blocks = hinted ? blocksAt(this.piece, hinted) : [];
    const isHinted = blocks.some(({ x, y }) => x === tile.x && y === tile.y);
    return isHinted ? hinted! : covering(this.#laws, this.#detail, this.piece, tile);
  }

  #showKeys(): Point {
    this.usesKeys = true;
    return this.#keyCorner;
  }

  /** For the keys, a piece starts at the nearest place where it fits. */
  #choose(slot: number, near: Point = this.#keyCorner): void {
    // An adventure's list comes to an end.
    if (!this.#detail.tray[slot]) return;
    this.#slot.value = slot;
    const { piece } = this;
    this.#keyCorner =
      nearestFit(this.#laws, this.#detail, piece, near) ?? keptOnBoard(this.#detail, piece, near);
    this.#context.cursor.value = this.#keyCorner;
  }

  #chooseNext(): void {
    const { tray } = this.#detail;
    const later = tray.findIndex((piece, slot) => piece && slot > this.slot);
    this.#choose(later >= 0 ? later : tray.findIndex(Boolean));
    if (tray.length > 1) sounds.tick();
  }

  /** The piece stops at the edge; the cursor goes on inside it, so a screen reader meets every tile. */
  #move(dir: Direction): void {
    const { x, y } = this.#keyCorner;
    this.#keyCorner = keptOnBoard(this.#detail, this.piece, { x: x + DX[dir], y: y + DY[dir] });
    moveCursor(this.#context.cursor, dir, this.#detail);
  }

  #place({ x, y }: Point): void {
    const slot = this.#detail.tray.length > 1 ? { slot: this.slot } : {};
    if (this.#context.act({ type: 'place', x, y, ...slot })) return;
    sounds.refuse();
    this.#context.announce(words().refused);
  }

  async #askHint(): Promise<void> {
    this.dispose();
    this.#asking = new AbortController();
    const { signal: cancelled } = this.#asking;
    const advice = await this.#context.ask(null, { signal: cancelled });
    if (!advice || cancelled.aborted) return;
    const { x, y, slot = 0 } = advice.action;
    const piece = this.#detail.tray[slot]!;
    this.hint = { slot, corner: { x, y } };
    this.#pointed = undefined;
    if (!this.drag) this.#choose(slot, { x, y });
    const where = describeAim(this.#laws, this.#detail, piece, { x, y });
    this.#context.announce(`${words().hint}: ${describePiece(piece)}. ${where}`);
    this.#context.redraw();
  }
}
