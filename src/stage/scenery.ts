import type { Art } from './drawing/art.ts';

/** The place that goes on round a board, quieter than the board. */
export interface Scenery {
  /** Near the paper of each theme in lightness, so that the page's ink reads on it. */
  readonly ground: { readonly light: string; readonly dark: string };
  /** Small marks in the ground itself: furrows, planks, ripples. */
  readonly texture: readonly Art[];
  /** Things that stand about, each on no ground of its own. */
  readonly props: readonly Art[];
}
