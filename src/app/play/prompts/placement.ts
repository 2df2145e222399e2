import type { Size } from '../../../engine/board/grid.ts';
import type { Extent } from '../../../stage/board.ts';
import { clamp } from '../../../stage/drawing/motion.ts';

// Everything here is in CSS pixels.

export interface Surroundings {
  readonly screen: Extent;
  readonly board: Extent;
  /** What must stay in sight: the player, what is spoken of, figures and buttons. */
  readonly obstacles: readonly Extent[];
  /** The prompt's size when it may be so wide. */
  measure(maxWidth: number): Size;
}

export interface Place extends Extent {
  /** Which of the possible places this is. */
  readonly index: number;
  readonly maxWidth: number;
}

const GAP = 6;
const NARROWEST = 120;
/** How much worse it is to cover an obstacle than some other part of the board. */
const OBSTACLE_COST = 1000;

const rightOf = ({ left, width }: Extent): number => left + width;
const bottomOf = ({ top, height }: Extent): number => top + height;

export function overlap(a: Extent, b: Extent): number {
  const across = Math.min(rightOf(a), rightOf(b)) - Math.max(a.left, b.left);
  const down = Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

/**
 * Against the board's edge where there is room, and else on a part of it where nothing is going on.
 * It keeps its `last` place for as long as that is clear, so that it can be read.
 */
export function placePrompt(around: Surroundings, last?: number): Place {
  const places = placesAround(around);
  const covered = (place: Extent): number =>
    around.obstacles.reduce((sum, obstacle) => sum + overlap(place, obstacle), 0);
  const kept = places.find(({ index }) => index === last);
  if (kept && covered(kept) === 0) return kept;
  const costOf = (place: Extent): number =>
    OBSTACLE_COST * covered(place) + overlap(place, around.board);
  return places.reduce((best, place) => (costOf(place) < costOf(best) ? place : best));
}

/** Best first. */
function placesAround(around: Surroundings): Place[] {
  const { screen, board } = around;
  const places: Place[] = [];
  const add = (maxWidth: number, size: Size, left: number, top: number): void => {
    places.push({
      ...size,
      maxWidth,
      index: places.length,
      left: clamp(left, screen.left + GAP, rightOf(screen) - GAP - size.width),
      top: clamp(top, screen.top + GAP, bottomOf(screen) - GAP - size.height),
    });
  };

  const span = Math.min(Math.max(board.width, 2 * NARROWEST), screen.width) - 2 * GAP;
  const wide = around.measure(span);
  const centred = board.left + (board.width - wide.width) / 2;
  add(span, wide, centred, board.top - GAP - wide.height);
  add(span, wide, centred, bottomOf(board) + GAP);

  const sides = { right: rightOf(screen) - rightOf(board), left: board.left - screen.left };
  for (const [side, room] of Object.entries(sides)) {
    const maxWidth = room - 2 * GAP;
    if (maxWidth < NARROWEST) continue;
    const size = around.measure(maxWidth);
    const left = side === 'right' ? rightOf(board) + GAP : board.left - GAP - size.width;
    add(maxWidth, size, left, board.top);
    add(maxWidth, size, left, bottomOf(board) - size.height);
  }

  add(span, wide, centred, board.top - wide.height / 2);
  add(span, wide, centred, bottomOf(board) - wide.height / 2);
  for (const share of [0, 1, 0.25, 0.75, 0.5]) {
    add(span, wide, centred, board.top + share * (board.height - wide.height));
  }
  return places;
}
