import type { Point } from '../../../engine/board/grid.ts';
import type {
  CaputxetaParty,
  GirlDetail,
  WolfDetail,
} from '../../../games/caputxeta/party/rules/types.ts';
import type { Frame } from '../../../stage/board.ts';
import { WHITE } from '../../../stage/drawing/art.ts';
import { drawGlow, drawTimeRing } from '../../../stage/maze/marks.ts';
import { glideWalker, swingOf } from '../../../stage/maze/walkers.ts';
import type { Easing } from '../../../stage/party/easing.ts';
import { GOLD } from '../art/palette.ts';
import { NOBODY, seatGirlArt, seatPinArt, seatWolfArt } from './art.ts';

/** Of her safe moment, she spends this many ticks getting over the fright. */
const STARTLED_TICKS = 60;
/** In tiles. */
const PIN_LIFT = 0.95;

/** Where everyone is on screen, in tiles. */
export interface Places {
  readonly girl: Point;
  readonly wolves: readonly Point[];
  readonly bySeat: readonly Point[];
}

export function placesOf(frame: Frame<CaputxetaParty>, ease: Easing): Places {
  const { detail } = frame.sight;
  const before = [frame.before.detail.girl, ...frame.before.detail.wolves];
  const exact = [detail.girl, ...detail.wolves].map((walker, index) =>
    glideWalker(before[index], walker, frame.between, detail.width),
  );
  const [girl, ...wolves] = ease(exact, frame) as [Point, ...Point[]];
  const bySeat: Point[] = [];
  bySeat[detail.girl.seat] = girl;
  for (const [index, { seat }] of detail.wolves.entries()) {
    if (seat !== null) bySeat[seat] = wolves[index]!;
  }
  return { girl, wolves, bySeat };
}

/** Each player wears his sign over his head, and the game's own wolves wear none. */
export function drawCharacters(frame: Frame<CaputxetaParty>, places: Places): void {
  const { paint, sight, visible } = frame;
  const { girl, wolves, safeTicks } = sight.detail;
  drawHalo(frame, places.girl, girl.safeFor / safeTicks);
  for (const [seat, { x, y }] of places.bySeat.entries()) {
    // Under a thin outer wall there is no room over a head, so the pin is worn beside it.
    const short = Math.max(0, visible.top - (y - PIN_LIFT));
    paint.stamp(seatPinArt(seat), x + short, y - PIN_LIFT + short);
  }
  // Over the pins, one of which would else hide whoever is a step ahead.
  wolves.forEach((wolf, index) => drawWolf(frame, wolf, places.wolves[index]!));
  drawGirl(frame, girl, places.girl);
}

/** All eyes are on her, so she is always lit; while she is safe, within a ring that runs out. */
function drawHalo({ paint }: Frame<CaputxetaParty>, at: Point, safeShare: number): void {
  const light = safeShare > 0 ? WHITE : 'rgba(255, 255, 255, 0.65)';
  drawGlow(paint, at, light);
  if (safeShare > 0) drawTimeRing(paint, at, safeShare, GOLD);
}

function drawWolf({ paint }: Frame<CaputxetaParty>, wolf: WolfDetail, at: Point): void {
  paint.stamp(seatWolfArt(wolf.seat ?? NOBODY, wolf.heading, swingOf(wolf, 3)), at.x, at.y);
}

function drawGirl({ paint, sight }: Frame<CaputxetaParty>, girl: GirlDetail, at: Point): void {
  const isStartled = girl.safeFor > 0 && sight.detail.safeTicks - girl.safeFor < STARTLED_TICKS;
  const heading = sight.status === 'playing' ? girl.heading : 'down';
  const art = seatGirlArt(
    girl.seat,
    heading,
    swingOf(girl, 2.5),
    isStartled ? 'startled' : 'merry',
  );
  paint.stamp(art, at.x, at.y);
}
