import { signal, type Signal } from '@preact/signals';
import type { Point } from '../../engine/board/grid.ts';
import type { Kit } from '../../engine/contract/game.ts';
import { startRun } from '../../engine/run/run.ts';
import { GameLoop } from '../../session/loop.ts';
import type { Board, Frame, Pointer } from '../../stage/board.ts';
import { clamp } from '../../stage/drawing/motion.ts';
import { Gestures } from '../../stage/input/gestures.ts';
import { pageClock, Stage } from '../../stage/stage.ts';
import type { View, ViewTools } from '../../stage/view.ts';
import type { Draft } from './draft.ts';
import { drawFaults, drawGrid, drawTiles } from './paint-area-art.ts';
import type { Review } from './review.ts';
import { lineBetween, painted, regionAt, type Sketch, tilesChanged } from './sketch.ts';

export type Tool = 'brush' | 'fill' | 'hand';

/** Up to this many changed tiles are drawn over the layer; past that, it is painted again. */
const MOST_PATCHES = 300;

const tileUnder = ({ x, y }: Pointer): Point => ({ x: Math.floor(x), y: Math.floor(y) });

/** The draft on a stage, to be painted on. */
export class PaintArea {
  readonly stage: Stage;
  readonly symbol: Signal<string>;
  readonly tool = signal<Tool>('brush');
  readonly review = signal<Review | undefined>(undefined);
  readonly showsCursor = signal(false);

  readonly #draft: Draft;
  readonly #tools: ViewTools;
  /** What the layer shows. Painting ten thousand tiles at each touch would not be smooth. */
  #layered: Sketch;
  /** A stroke reaches the draft only when it ends. */
  #stroke: { sketch: Sketch; at: Point } | undefined;
  #hovered: Point | undefined;

  constructor(view: View, tools: ViewTools, draft: Draft) {
    this.#draft = draft;
    this.#tools = tools;
    this.#layered = draft.sketch.peek();
    this.symbol = signal(draft.notation.symbols[1]!);
    // A stage gives the camera, the layers and the frames. Its run is never looked at.
    const areaView = { ...view, pans: true, createBoard: () => this.#createBoard() };
    const loop = new GameLoop(startRun(view.game), pageClock);
    this.stage = new Stage(areaView, loop, { act: () => false });
  }

  /** Takes pointers inside the element, and keeps the picture current, until the signal aborts. */
  listen(element: HTMLElement, signal: AbortSignal): void {
    const { stage } = this;
    const { viewport, surface } = stage;
    const gestures = new Gestures({
      viewport,
      board: () => (viewport.camera ? stage.board.peek() : undefined),
      locate: (x, y) => surface.locate(viewport.camera!, x, y),
    });
    gestures.listen(element, signal);
    for (const shown of [this.#draft.sketch, this.review, this.showsCursor]) {
      const stop = shown.subscribe(() => stage.redraw());
      signal.addEventListener('abort', stop);
    }
  }

  /** The keyboard's tile, which stays on the board when that shrinks. */
  get cursor(): Point {
    return this.#within(this.stage.cursor.value);
  }

  pointAt(at: Point): void {
    this.stage.cursor.value = this.#within(at);
    this.showsCursor.value = true;
  }

  /** Uses the tool in hand on one tile. */
  apply(at: Point): void {
    const sketch = this.#draft.sketch.peek();
    this.paint(this.tool.peek() === 'fill' ? regionAt(sketch, at) : [at], this.symbol.peek());
  }

  paint(points: readonly Point[], symbol: string): void {
    const draft = this.#draft;
    draft.draw(painted(draft.notation, draft.sketch.peek(), points, symbol));
  }

  #within({ x, y }: Point): Point {
    const { width, height } = this.#draft.sketch.peek();
    return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
  }

  #createBoard(): Board {
    const draft = this.#draft;
    const drawSettled = (frame: Frame<Kit>): void =>
      drawTiles(frame, this.#tools, draft.notation, this.#layered);
    return {
      extent() {
        const { width, height } = draft.sketch.peek();
        return { left: 0, top: 0, width, height };
      },
      layers: [{ key: () => this.#sketchForLayer(), draw: drawSettled }],
      draw: (frame) => this.#drawOver(frame),
      grab: (at) => this.#grab(tileUnder(at)),
      drag: (at) => this.#drag(tileUnder(at)),
      drop: (at) => this.#drop(at !== undefined),
      tap: (at, button) => {
        if (button === 'secondary') this.paint([tileUnder(at)], draft.notation.symbols[0]!);
      },
      hover: (at) => {
        const tile = at && !at.isTouch ? tileUnder(at) : undefined;
        if (tile?.x !== this.#hovered?.x || tile?.y !== this.#hovered?.y) this.stage.redraw();
        this.#hovered = tile;
      },
    };
  }

  #sketchForLayer(): Sketch {
    const sketch = this.#draft.sketch.peek();
    if (tilesChanged(this.#layered, sketch) > MOST_PATCHES) this.#layered = sketch;
    return this.#layered;
  }

  #drawOver(frame: Frame<Kit>): boolean {
    const { sketch, notation } = this.#draft;
    const stroke = this.#stroke;
    drawTiles(frame, this.#tools, notation, stroke?.sketch ?? sketch.peek(), this.#layered);
    drawGrid(frame, sketch.peek(), this.stage.viewport.camera!.tileCss);
    const review = this.review.peek();
    if (review) drawFaults(frame, review);
    const marked = [stroke?.at ?? this.#hovered, this.showsCursor.peek() && this.cursor];
    for (const at of marked) if (at) frame.paint.cursor(at.x, at.y);
    return false;
  }

  #grab(at: Point): boolean {
    const tool = this.tool.peek();
    if (tool === 'hand' && this.stage.viewport.canZoom.peek()) return false;
    this.showsCursor.value = false;
    if (tool === 'fill') this.apply(at);
    else this.#stroke = { sketch: this.#draft.sketch.peek(), at };
    this.#drag(at);
    return true;
  }

  #drag(at: Point): void {
    if (!this.#stroke) return;
    const { notation } = this.#draft;
    const symbol = this.symbol.peek();
    // A unique piece is carried, and leaves no trail of emptied tiles.
    const isCarried = notation.unique.some((group) => group.includes(symbol));
    const under = isCarried ? this.#draft.sketch.peek() : this.#stroke.sketch;
    const sketch = painted(notation, under, lineBetween(this.#stroke.at, at), symbol);
    this.#stroke = { sketch, at };
    this.stage.redraw();
  }

  #drop(isKept: boolean): void {
    if (this.#stroke && isKept) this.#draft.draw(this.#stroke.sketch);
    this.#stroke = undefined;
    this.#hovered = undefined;
    this.stage.redraw();
  }
}
