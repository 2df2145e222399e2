import { type Direction, DX, DY, type Point } from '../../../engine/board/grid.ts';
import type { LumbricinaDetail } from '../../../games/lumbricina/rules/types.ts';
import { covering } from '../../../stage/drawing/areas.ts';
import {
  type Art,
  cutOut,
  disc,
  eye,
  INK,
  line,
  oval,
  type Pen,
  SHADOW,
  shape,
  turned,
  variants,
  WHITE,
} from '../../../stage/drawing/art.ts';
import { clamp, mix } from '../../../stage/drawing/motion.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { WORM } from './palette.ts';

export type Mood = 'awake' | 'blinking' | 'hungry' | 'dizzy' | 'dazed';

const BLINK_EVERY_MS = 3400;
const BLINK_MS = 130;

export const isBlinking = (now: number): boolean => now % BLINK_EVERY_MS < BLINK_MS;

/** Eyes and mouth, heading right. `gaze` is −1 toward its left hand, 1 toward its right. */
export function drawFace(pen: Pen, mood: Mood, gaze: number, hasTeeth: boolean): void {
  if (mood === 'hungry' || hasTeeth) {
    oval(pen, '#8E2F4C', 79, 50, 14, 20);
    if (hasTeeth) shape(pen, WHITE, 'M68 36l14 5-14 6 14 3-14 4 14 5-14 5z', 1.5);
  } else {
    line(pen, '#8E2F4C', 4.5, 'M80 40q8 10 0 20');
  }
  for (const y of [29, 71]) {
    if (mood === 'blinking') {
      line(pen, INK, 5, `M46 ${y - 10}q9 10 0 20`);
    } else if (mood === 'dazed') {
      disc(pen, WHITE, 48, y, 18);
      line(pen, INK, 5.5, `M40 ${y - 8}l16 16m0-16l-16 16`);
    } else if (mood === 'dizzy') {
      disc(pen, WHITE, 48, y, 18);
      line(pen, '#1B7535', 4.5, `M48 ${y}a3 3 0 0 1 6 0a7 7 0 0 1-14 0a10.5 10.5 0 0 1 20-3`);
    } else {
      eye(pen, 48, y, 18, gaze === 0 ? 1 : 0.4, gaze);
    }
  }
}

const faceArt = variants((mood: Mood, gaze: number, hasTeeth: boolean): Art => (pen) => {
  disc(pen, WORM.outline, 52, 50, 50);
  disc(pen, WORM.skin, 50, 50, 46);
  drawFace(pen, mood, gaze, hasTeeth);
});

/** The whole worm, for the instructions and the start screen. */
export const wormPortrait: Art = cutOut((pen) => {
  const body = 'M4 84c16 10 30 4 30-12s-6-34 22-36';
  line(pen, WORM.ring, 30, body);
  line(pen, WORM.skin, 23, body);
  line(pen, WORM.ring, 3, 'M17 77l-2 21M22 70l23 5M22 56l22 1');
  disc(pen, WORM.ring, 66, 37, 29);
  disc(pen, WORM.skin, 66, 35, 26);
  eye(pen, 57, 29, 10.5, 0.6, 0.2);
  eye(pen, 78, 29, 10.5, 0.6, 0.2);
  line(pen, '#8E2F4C', 3.5, 'M60 46q8 8 16 0');
});

export interface WormLook {
  /** How far the head is past the centre of its tile; below 0, it is still coming in. */
  readonly lead: number;
  /** The same for the tail, which stands still while the worm grows. */
  readonly tailLead: number;
  readonly mood: Mood;
  /** The colour of its rings, which shows an effect. */
  readonly rings: string;
  /** Swallowed pills, each this many tiles behind the head. */
  readonly lumps: readonly { readonly behind: number; readonly colour: string }[];
}

type Shape = Pick<LumbricinaDetail, 'body' | 'trail' | 'heading'> & {
  readonly turns: readonly Direction[];
};

/** A place on a worm's way, by its distance behind the head's tile. */
export type Track = (behind: number) => Point;

/** The head is drawn this far behind the rules, so that it meets a pill just as it eats it. */
export const LAG = 0.75;
const WIDTH = 0.8;
/** Nothing of a worm but its head lies further from where it enters or leaves a tile. */
const REACH = 0.8;
const SADDLE_BEHIND = 1.05;

/** Straight through tiles, and round at bends. */
export function trackOf({ body, trail, heading, turns }: Shape): Track {
  const head = body[0]!;
  const dir = turns[0] ?? heading;
  const tiles = [{ x: head.x + DX[dir], y: head.y + DY[dir] }, ...body, trail];
  const tile = (index: number): Point => tiles[clamp(index + 1, 0, tiles.length - 1)]!;
  return (behind) => {
    const index = Math.round(behind);
    const share = behind - index + 0.5;
    const ahead = tile(index - 1);
    const { x, y } = tile(index);
    const after = tile(index + 1);
    return { x: curve(ahead.x, x, after.x, share), y: curve(ahead.y, y, after.y, share) };
  };
}

/** Along one axis, from the edge that a tile shares with the one ahead to that with the one after. */
function curve(ahead: number, centre: number, after: number, share: number): number {
  const entry = (ahead + centre) / 2;
  const exit = (after + centre) / 2;
  return mix(mix(entry, centre, share), mix(centre, exit, share), share) + 0.5;
}

/** A worm's middle line, and the pen to draw the worm with. */
export function spineOf(
  paint: Painter,
  track: Track,
  front: number,
  back: number,
): { spine: Path2D; pen: Pen } {
  const spine = new Path2D();
  const points = [track(front)];
  spine.moveTo(points[0]!.x, points[0]!.y);
  // On each tile the track is one parabola, or straight. A path of few parts is quick to stroke.
  let start = points[0]!;
  for (let from = front; from < back;) {
    const to = Math.min(back, Math.floor(from + 0.5) + 0.5);
    const end = track(to);
    if (start.x !== end.x && start.y !== end.y) {
      const middle = track((from + to) / 2);
      const pullX = 2 * middle.x - (start.x + end.x) / 2;
      const pullY = 2 * middle.y - (start.y + end.y) / 2;
      spine.lineTo(start.x, start.y);
      spine.quadraticCurveTo(pullX, pullY, end.x, end.y);
    }
    points.push(end);
    [from, start] = [to, end];
  }
  spine.lineTo(start.x, start.y);
  return { spine, pen: paint.penWithin(covering(points, REACH)) };
}

/** The way that the worm goes at a place on its track, in radians from the right. */
export function turnAt(track: Track, behind: number): number {
  const at = track(behind);
  const after = track(behind + 0.2);
  return Math.atan2(at.y - after.y, at.x - after.x);
}

/** Stamps art that heads right on the track, turned the way that the worm goes there. */
export function stampOnTrack(
  paint: Painter,
  art: Art,
  track: Track,
  behind: number,
  scale: number = 1,
): void {
  const { x, y } = track(behind);
  const turn = turnAt(track, behind);
  const isOnStraight = turn % (Math.PI / 2) === 0;
  if (isOnStraight) paint.stamp(turned(art, turn, scale), x - 0.5, y - 0.5);
  else paint.stamp(art, x - 0.5, y - 0.5, { turn, scale });
}

export function drawWorm(
  paint: Painter,
  detail: Shape & Pick<LumbricinaDetail, 'eatsObstacles'>,
  look: WormLook,
  track: Track = trackOf(detail),
): void {
  const front = -look.lead;
  const back = detail.body.length - 1 - look.tailLead;
  const { spine, pen } = spineOf(paint, track, front, back);

  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  strokeSpine(pen, spine, SHADOW, WIDTH, 0.12);
  strokeSpine(pen, spine, WORM.outline, WIDTH, 0.02);
  strokeSpine(pen, spine, WORM.skin, WIDTH - 0.1, -0.02);
  drawRings(pen, track, front, back, look.rings);
  for (const { behind, colour } of look.lumps) {
    const { x, y } = track(Math.min(back, front + behind));
    disc(pen, WORM.outline, x, y + 0.02, 0.5);
    disc(pen, WORM.skin, x, y - 0.02, 0.45);
    disc(pen, colour, x, y, 0.2);
  }

  stampOnTrack(paint, faceArt(look.mood, gazeOf(detail), detail.eatsObstacles), track, front);
}

export function strokeSpine(
  pen: Pen,
  spine: Path2D,
  colour: string,
  width: number,
  drop: number,
): void {
  pen.translate(0, drop);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(spine);
  pen.translate(0, -drop);
}

function drawRings(pen: Pen, track: Track, front: number, back: number, colour: string): void {
  const across = (behind: number, half: number): void => {
    const at = track(behind);
    const ahead = track(behind - 0.05);
    const length = Math.hypot(ahead.x - at.x, ahead.y - at.y) || 1;
    const x = ((ahead.y - at.y) / length) * half;
    const y = ((at.x - ahead.x) / length) * half;
    pen.moveTo(at.x - x, at.y - y);
    pen.lineTo(at.x + x, at.y + y);
  };
  pen.beginPath();
  for (let behind = front + 0.6; behind < back + 0.05; behind += 0.45) across(behind, 0.27);
  pen.strokeStyle = colour;
  pen.lineWidth = colour === WORM.ring ? 0.06 : 0.12;
  pen.stroke();
  if (front + SADDLE_BEHIND > back) return;
  pen.beginPath();
  across(front + SADDLE_BEHIND, 0.24);
  pen.strokeStyle = WORM.saddle;
  pen.lineWidth = 0.32;
  pen.stroke();
}

/** The eyes show a turn as soon as it is pressed, before the body can take it. */
export function gazeOf({ heading, turns: [turn] }: Pick<Shape, 'heading' | 'turns'>): number {
  return turn ? DX[heading] * DY[turn] - DY[heading] * DX[turn] || 0 : 0;
}
