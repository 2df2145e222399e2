import type { Point, Size } from '../../engine/board/grid.ts';
import { firstCharacters } from '../../engine/names.ts';
import type { PartyKit } from '../../engine/party/match.ts';
import type { BoardContext, Frame } from '../board.ts';
import { type Art, box, FONT, INK, line, type Pen, shape, twoTone, WHITE } from '../drawing/art.ts';
import { clamp, overshoot } from '../drawing/motion.ts';
import { reducesMotion } from '../preferences.ts';
import { colourOfSeat, seatBadge, SEATS } from './seats.ts';

// What every party's board draws over its own things.

const COUNT_FROM = 3;
/** The tags stay for this long after the round has set off. */
const TAG_TICKS = 60;
/** Browsers round tiny font sizes, so text is set large and scaled down. */
const TEXT_UNITS = 40;
/** A tag is as tall as a board's side over this, so that it reads on any arena. */
const TAGS_PER_SIDE = 15;

/**
 * Opens a round: counts down, and points each player to his own. `places` has each seat's tile.
 * Call it last in `draw`. The count stands at the height `countY`.
 */
export function drawRoundOpening<K extends PartyKit>(
  frame: Frame<K>,
  context: BoardContext<K>,
  board: Size,
  places: readonly (Point | undefined)[],
  countY: number = board.height / 2,
): void {
  const { countdown, countdownTicks, elapsed } = frame.sight.detail.match;
  if (elapsed >= TAG_TICKS) return;
  const { pen } = frame.paint;
  const unit = Math.max(1, Math.max(board.width, board.height) / TAGS_PER_SIDE);
  const countAt = { x: board.width / 2, y: countY };
  if (countdown > 0) drawCount(pen, countAt, unit, (COUNT_FROM * countdown) / countdownTicks);
  const bob = reducesMotion.value ? 0 : 0.08 * Math.sin(frame.now / 130);
  pen.save();
  pen.globalAlpha = clamp((2 * (TAG_TICKS - elapsed)) / TAG_TICKS, 0, 1);
  for (const [seat, at] of places.entries()) {
    const name = context.nameOf(seat) ?? colourOfSeat(seat);
    if (at) drawTag(frame, { seat, name, at, board, unit, bob });
  }
  pen.restore();
}

function drawCount(pen: Pen, at: Point, unit: number, left: number): void {
  const count = Math.ceil(left);
  const grown = reducesMotion.value ? 1 : overshoot(Math.min(1, 4 * (count - left)));
  const scale = (3.2 * unit * grown) / TEXT_UNITS;
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(scale, scale);
  pen.font = `900 ${TEXT_UNITS}px ${FONT}`;
  Object.assign(pen, {
    textAlign: 'center',
    lineJoin: 'round',
    lineWidth: 6,
    strokeStyle: INK,
    fillStyle: WHITE,
  });
  pen.strokeText(String(count), 0, 0.35 * TEXT_UNITS);
  pen.fillText(String(count), 0, 0.35 * TEXT_UNITS);
  pen.restore();
}

interface Tag {
  readonly seat: number;
  readonly name: string;
  readonly at: Point;
  readonly board: Size;
  /** Its height, in tiles. */
  readonly unit: number;
  readonly bob: number;
}

/** As much of a name as fits in that width, in the pen's font. */
function shortened(pen: Pen, name: string, width: number): string {
  const share = width / pen.measureText(name).width;
  if (share >= 1) return name;
  const characters = firstCharacters(name);
  const kept = characters.slice(0, Math.max(1, Math.floor(share * characters.length) - 1));
  return `${kept.join('').trimEnd()}…`;
}

/** A name with a tail that points at a tile, on the side that has more room. */
function drawTag<K extends PartyKit>(
  { paint }: Frame<K>,
  { seat, name, at, board, unit, bob }: Tag,
): void {
  const { pen } = paint;
  const textScale = (0.62 * unit) / TEXT_UNITS;
  pen.font = `900 ${TEXT_UNITS}px ${FONT}`;
  const text = shortened(pen, name, (0.3 * board.width) / textScale);
  const width = pen.measureText(text).width * textScale + 1.35 * unit;
  const side = at.y < board.height / 2 ? 1 : -1;
  const tip = { x: at.x + 0.5, y: at.y + 0.5 + side * (0.6 + bob) };
  const middle = tip.y + side * 0.85 * unit;
  const left = clamp(tip.x - width / 2, 0.5, board.width - width - 0.5);

  shape(pen, WHITE, `M${tip.x} ${tip.y}L${tip.x - 0.5 * unit} ${middle}h${unit}Z`, 0.04);
  box(pen, WHITE, left, middle - unit / 2, width, unit, unit / 2);
  paint.stamp(seatBadge(seat), left + 0.55 * unit - 0.5, middle - 0.5, { scale: 0.7 * unit });
  pen.save();
  pen.translate(left + unit, middle);
  pen.scale(textScale, textScale);
  Object.assign(pen, { textAlign: 'left', fillStyle: INK });
  pen.fillText(text, 0, 0.35 * TEXT_UNITS);
  pen.restore();
}

const warningArt: Art = (pen) => {
  box(pen, 'rgba(42, 36, 51, 0.45)', 4, 4, 92, 92, 14);
  line(pen, SEATS[2]!.light, 11, 'M22 48 48 22M26 74 74 26M52 78 78 52');
  pen.beginPath();
  pen.roundRect(6, 6, 88, 88, 14);
  twoTone(pen, [INK, 9], [WHITE, 4]);
};

/** P4: marks a tile that the wall is about to take. `share` of its warning has passed. */
export function drawWallWarning<K extends PartyKit>(
  { paint }: Frame<K>,
  at: Point,
  share: number,
): void {
  paint.stamp(warningArt, at.x, at.y, { alpha: 0.55 + 0.45 * share, scale: 0.7 + 0.3 * share });
}
