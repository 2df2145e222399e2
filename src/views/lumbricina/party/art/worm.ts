import { manhattan, type Point, pointOf } from '../../../../engine/board/grid.ts';
import { isUnder } from '../../../../games/lumbricina/party/rules/board.ts';
import type {
  ArenaDetail,
  Worm,
  WormParty,
} from '../../../../games/lumbricina/party/rules/types.ts';
import type { Frame } from '../../../../stage/board.ts';
import { disc, INK, SHADOW } from '../../../../stage/drawing/art.ts';
import { clamp } from '../../../../stage/drawing/motion.ts';
import { SEATS } from '../../../../stage/party/seats.ts';
import { PILL_COLOURS } from '../../art/palette.ts';
import { pillArt } from '../../art/pill.ts';
import {
  gazeOf,
  isBlinking,
  LAG,
  type Mood,
  spineOf,
  stampOnTrack,
  strokeSpine,
  type Track,
  trackOf,
  turnAt,
} from '../../art/worm.ts';
import { headArt, patternArt } from './skins.ts';

const WIDTH = 0.78;
const PATTERN_GAP = 0.7;
export const HEAD_SCALE = 1.06;
/** Over its last steps an effect's border draws in, which announces its end. */
const WANING_STEPS = 12;

/** A swallowed pill, this many tiles behind the head. */
export interface Lump {
  readonly behind: number;
  readonly colour: string;
}

/** Where a worm lies in this frame: from `front` to `back` along its track. */
interface Lie {
  readonly track: Track;
  readonly front: number;
  readonly back: number;
}

function lieOf({ sight, between }: Frame<WormParty>, worm: Worm): Lie {
  const { detail, status } = sight;
  const body = worm.body.map((tile) => pointOf(detail, tile));
  const track = trackOf({ ...worm, body, trail: pointOf(detail, worm.trail) });
  const last = body.length - 1;
  if (worm.crash) return { track, front: 0, back: last };
  const isMoving = status === 'playing' && detail.match.countdown === 0;
  const stride = Math.min(1, (worm.progress + (isMoving ? between * worm.speed : 0)) / 100);
  // Before its first step there is no tile behind a worm for it to be coming from.
  if (detail.match.elapsed * worm.speed < 100) {
    const lead = stride * (1 - LAG);
    return { track, front: -lead, back: last - lead };
  }
  const tailStands = worm.trail === worm.body[last];
  return { track, front: LAG - stride, back: last + LAG - (tailStands ? 1 : stride) };
}

/** The tile, with its fractions, on which a worm's head is drawn. */
export function headOf(frame: Frame<WormParty>, worm: Worm): Point {
  const { track, front } = lieOf(frame, worm);
  const { x, y } = track(front);
  return { x: x - 0.5, y: y - 0.5 };
}

function moodOf(worm: Worm, detail: ArenaDetail, now: number): Mood {
  if (worm.crash) return 'dazed';
  if (isUnder(worm, 'green')) return 'dizzy';
  const pills = detail.bonus ? [...detail.reds, detail.bonus.tile] : detail.reds;
  if (pills.some((tile) => manhattan(detail, tile, worm.body[0]!) <= 2)) return 'hungry';
  return detail.match.countdown === 0 && isBlinking(now) ? 'blinking' : 'awake';
}

export function drawWorm(frame: Frame<WormParty>, seat: number, lumps: readonly Lump[]): void {
  const { paint, sight, now } = frame;
  const worm = sight.detail.worms[seat]!;
  const { track, front, back } = lieOf(frame, worm);
  const { main } = SEATS[seat]!;
  const { spine, pen } = spineOf(paint, track, front, back);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  strokeSpine(pen, spine, SHADOW, WIDTH, 0.1);
  const effect = worm.crash ? undefined : worm.effects.at(-1);
  if (effect) {
    const border = (1 - WIDTH) * clamp(effect.steps / WANING_STEPS, 0.3, 1);
    strokeSpine(pen, spine, PILL_COLOURS[effect.pill].face, WIDTH + border, 0);
  }
  strokeSpine(pen, spine, INK, WIDTH, 0);
  strokeSpine(pen, spine, main, WIDTH - 0.12, 0);
  for (let behind = front + 0.95; behind < back + 0.1; behind += PATTERN_GAP) {
    const { x, y } = track(behind);
    paint.stamp(patternArt(seat, turnAt(track, behind)), x - 0.5, y - 0.5);
  }
  for (const { behind, colour } of lumps) {
    const { x, y } = track(Math.min(back, front + behind));
    disc(pen, INK, x, y, 0.52);
    disc(pen, main, x, y, 0.45);
    disc(pen, colour, x, y, 0.2);
  }
  // Each blinks at a time of its own.
  const mood = moodOf(worm, sight.detail, now + 900 * seat);
  const head = headArt(seat, mood, gazeOf(worm), isUnder(worm, 'white'));
  stampOnTrack(paint, head, track, front, HEAD_SCALE);
}

/** Each effect's own pill, small, floats by the head: a border's colour alone would not tell. */
export function drawEffects(frame: Frame<WormParty>, worm: Worm): void {
  if (worm.effects.length === 0) return;
  const { x, y } = headOf(frame, worm);
  const top = Math.max(y - 0.85, frame.visible.top - 0.2);
  worm.effects.forEach(({ pill }, index) => {
    const across = 0.7 * (index - (worm.effects.length - 1) / 2);
    frame.paint.stamp(pillArt(pill), x + across, top, { scale: 0.7 });
  });
}
