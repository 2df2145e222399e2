import type { Extent } from './board.ts';
import type { Art, Pen } from './drawing/art.ts';

/** What a place is painted to fit, in CSS pixels. */
export interface Setting {
  readonly screen: Extent;
  /** The board's canvas, and the tiles that it shows. None behind a map. */
  readonly board?: Extent & { readonly visible: Extent };
  /** The side of a middling prop. */
  readonly unit: number;
  readonly isDark: boolean;
}

/** The place that goes on round a board, quieter than the board. */
export interface Scenery {
  /** Near the paper of each theme in lightness, so that the page's ink reads on it. */
  readonly ground: { readonly light: string; readonly dark: string };
  /** Small marks in the ground itself: furrows, planks, ripples. */
  readonly texture: readonly Art[];
  /** Things that stand about, each on no ground of its own. */
  readonly props: readonly Art[];
  /**
   * What spans the screen, under the rest: a horizon, a path, a roof. It returns the parts that are
   * left for texture and props, if that is not all.
   */
  paint?(pen: Pen, setting: Setting): Extent | Extent[] | void;
  /** The board casts no shadow, and the place shows wherever the board paints nothing. */
  readonly isSeamless?: boolean;
}
