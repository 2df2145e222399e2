import { fitsAnywhere } from '../../../games/block-puzzle/rules/board.ts';
import type { WallKit, Laws, Piece } from '../../../games/block-puzzle/rules/types.ts';
import type { Frame } from '../../../stage/board.ts';
import { box } from '../../../stage/drawing/art.ts';
import { easeOut, mix, progress } from '../../../stage/drawing/motion.ts';
import { isDark, reducesMotion } from '../../../stage/preferences.ts';
import { carried } from '../aim.ts';
import type { PieceControls } from '../controls.ts';
import { type Layout, type Placing, resting } from '../layout.ts';
import { DAY, NIGHT, SAFFRON } from './palette.ts';
import { drawPiece, drawShadow } from './piece.ts';
import { clashArt } from './tile.ts';

const SLIDE_MS = 150;

/** The pieces that wait in the tray, and the one that is being carried out of it. */
export class Tray {
  /** By slot: where its piece set out from, towards the hand or towards its rest. */
  readonly #slides = new Map<number, { readonly from: Placing; readonly began: number }>();
  readonly #laws: Laws;

  constructor(laws: Laws) {
    this.#laws = laws;
  }

  slide(slot: number, from: Placing, now: number): void {
    // A little is already done, so that a press shows in the very next frame.
    if (!reducesMotion.peek()) this.#slides.set(slot, { from, began: now - SLIDE_MS / 6 });
  }

  /** New pieces grow from the middle of their slots. */
  deal(layout: Layout, now: number): void {
    layout.slots.forEach(({ left, top, width, height }, slot) => {
      this.slide(slot, { x: left + width / 2, y: top + height / 2, scale: 0 }, now + slot * 60);
    });
  }

  /** Returns true while a piece slides. */
  draw(
    { paint, sight, now }: Frame<WallKit>,
    layout: Layout,
    controls: PieceControls | undefined,
  ): boolean {
    const { detail } = sight;
    for (const [slot, { began }] of this.#slides) {
      if (now >= began + SLIDE_MS) this.#slides.delete(slot);
    }
    if (controls && detail.tray.length > 1) {
      const { left, top, width, height } = layout.slots[controls.slot]!;
      const { plaster } = isDark.peek() ? NIGHT : DAY;
      box(paint.pen, plaster, left + 0.1, top + 0.14, width - 0.2, height - 0.24, 0.45);
      paint.pen.strokeStyle = SAFFRON;
      paint.pen.lineWidth = 0.08;
      paint.pen.stroke();
    }
    detail.tray.forEach((piece, slot) => {
      if (!piece || (controls?.drag && controls.slot === slot)) return;
      const placing = this.#onTheWay(slot, resting(layout, slot, piece), now);
      const hasRoom = fitsAnywhere(this.#laws, detail, piece);
      if (hasRoom) drawShadow(paint, piece, placing, 0.07);
      drawPiece(paint, piece, placing, hasRoom || sight.status === 'lost' ? 1 : 0.45);
      if (!hasRoom) paint.stamp(clashArt, ...badgeOf(piece, placing), { scale: 1.3 });
    });
    if (controls?.drag) {
      const placing = this.#onTheWay(
        controls.slot,
        { ...carried(controls.piece, controls.drag.at), scale: 1 },
        now,
      );
      drawShadow(paint, controls.piece, placing, 0.2);
      drawPiece(paint, controls.piece, placing);
    }
    return this.#slides.size > 0;
  }

  #onTheWay(slot: number, to: Placing, now: number): Placing {
    const slide = this.#slides.get(slot);
    if (!slide) return to;
    const { from } = slide;
    const share = easeOut(progress(now, slide.began, SLIDE_MS));
    return {
      x: mix(from.x, to.x, share),
      y: mix(from.y, to.y, share),
      scale: mix(from.scale, to.scale, share),
    };
  }
}

function badgeOf({ width, height }: Piece, { x, y, scale }: Placing): [number, number] {
  return [x + (width * scale - 1) / 2, y + (height * scale - 1) / 2];
}
