import { DX, DY, type Point } from '../../../../engine/board/grid.ts';
import type {
  BombarderoParty,
  MinerDetail,
} from '../../../../games/bombardero/party/rules/types.ts';
import { PATH } from '../../../../games/bombardero/rules/board.ts';
import type { Frame } from '../../../../stage/board.ts';
import { box } from '../../../../stage/drawing/art.ts';
import { clamp } from '../../../../stage/drawing/motion.ts';
import { glideWalker, placeOf, swingOf } from '../../../../stage/maze/walkers.ts';
import { symbolAt } from '../../../../stage/maze/walls.ts';
import { drawWallWarning } from '../../../../stage/party/round.ts';
import { reducesMotion } from '../../../../stage/preferences.ts';
import { aimArt, FUSE_STAGES } from '../../art/bomb.ts';
import { drawBombs, drawFlames } from '../../art/scene.ts';
import { lostHatArt, seatMinerArt } from './miners.ts';
import { findArt, seatBombArt } from './things.ts';

type Scene = Frame<BombarderoParty>;

/** A fallen miner is shown, with what felled him, for this long; he fades in the last part. */
const FALLEN_TICKS = 170;
const FADING_TICKS = 30;
/** In tiles: how far apart miners on one spot are drawn, so that none is hidden. */
const ELBOW_ROOM = 0.28;

/** Where each seat's miner is on screen, in tiles. */
export function placesOfMiners({ sight, before, between }: Scene): Point[] {
  const { miners, width } = sight.detail;
  const exact = miners.map((miner, seat) => {
    // One who fell between two tiles is shown on the one that killed him.
    return miner.fall
      ? tileUnder(miner)
      : glideWalker(before.detail.miners[seat], miner, between, width);
  });
  return exact.map(({ x, y }, seat) => {
    let aside = 0;
    for (const [other, at] of exact.entries()) {
      if (!isInSight(miners[other]!)) continue;
      const overlap = clamp(1 - 2 * Math.hypot(at.x - x, at.y - y), 0, 1);
      aside += Math.sign(seat - other) * overlap * ELBOW_ROOM;
    }
    return { x: x + aside, y };
  });
}

/** A4: half way between two tiles, he is on the one that he enters. */
function tileUnder({ x, y, heading }: MinerDetail): Point {
  const place = placeOf({ x: x + DX[heading], y: y + DY[heading] });
  return { x: Math.round(place.x), y: Math.round(place.y) };
}

function isInSight({ fall }: MinerDetail): boolean {
  return !fall || fall.ago < FALLEN_TICKS;
}

/** What lies flat: hats, the tile that each standing miner aims at, and the wall's warnings. */
export function drawGroundMarks(frame: Scene): void {
  const { paint, sight } = frame;
  const { detail } = sight;
  const isPlaying = sight.status === 'playing';
  for (const [seat, miner] of detail.miners.entries()) {
    const { fall, moving, facing, bombsLeft } = miner;
    const { x, y } = tileUnder(miner);
    const [aimX, aimY] = [x + DX[facing], y + DY[facing]];
    if (fall) {
      const isLeft = fall.ago > FALLEN_TICKS - FADING_TICKS && symbolAt(detail, x, y) === PATH;
      if (isLeft) paint.stamp(lostHatArt(seat), x, y);
    } else if (isPlaying && !moving && bombsLeft > 0 && symbolAt(detail, aimX, aimY) === PATH) {
      paint.stamp(aimArt, aimX, aimY);
    }
  }
  for (const { at, left } of detail.marked) {
    drawWallWarning(frame, at, 1 - left / detail.wallWarningTicks);
  }
}

/** Walls that a bomb will break are left unmarked, since with stripes they would pass for paths. */
export function drawSeatBombs({ paint, sight: { detail } }: Scene): void {
  const bombs = detail.bombs.map((bomb) => ({
    ...bomb,
    hits: bomb.hits.filter(({ x, y }) => symbolAt(detail, x, y) === PATH),
  }));
  drawBombs(paint, { bombs, fuseTicks: detail.fuseTicks }, (stage, seconds, { seat }) =>
    seatBombArt(seat, stage, seconds === 1),
  );
}

export function drawFinds({ paint, sight }: Scene): void {
  for (const { at, kind } of sight.detail.finds) {
    const bob = reducesMotion.value ? 0 : 0.04 * Math.sin(sight.tick / 16 + at.x + at.y);
    paint.stamp(findArt(kind), at.x, at.y + bob);
  }
}

/** The fallen first, and then from the back of the board to its front. */
export function drawMiners(frame: Scene, places: readonly Point[]): void {
  const { miners } = frame.sight.detail;
  for (const [seat, { fall }] of miners.entries()) {
    if (fall && fall.ago < FALLEN_TICKS) drawFallen(frame, seat, fall, places[seat]!);
  }
  const standing = [...miners.keys()].filter((seat) => !miners[seat]!.fall);
  for (const seat of standing.sort((one, other) => places[one]!.y - places[other]!.y)) {
    drawStanding(frame, seat, places[seat]!);
  }
}

function drawStanding({ paint, sight }: Scene, seat: number, { x, y }: Point): void {
  const miner = sight.detail.miners[seat]!;
  if (sight.detail.match.takers.includes(seat)) {
    return paint.stamp(seatMinerArt(seat, 'down', 0, 'glad'), x, y - 0.1, { scale: 1.25 });
  }
  const { moving, bombWaits, heading, facing } = miner;
  const way = moving && !bombWaits ? heading : facing;
  paint.stamp(seatMinerArt(seat, way, swingOf(miner, 3), 'keen'), x, y);
  if (!bombWaits) return;
  const bomb = seatBombArt(seat, FUSE_STAGES, false);
  paint.stamp(bomb, x + 0.4 * DX[way], y + 0.1 + 0.3 * DY[way], { scale: 0.6 });
}

/** Once the round is over, dims all but the flames that ended it. The miners are drawn after. */
export function drawRoundEnd({ paint, sight }: Scene): void {
  if (sight.status === 'playing') return;
  const { miners, width, height } = sight.detail;
  box(paint.pen, 'rgba(29, 26, 36, 0.35)', 0, 0, width, height);
  drawFlames(
    paint,
    miners.flatMap(({ fall }) => (fall?.ago === 0 ? fall.blasts : [])),
  );
}

/** Sooty, with the bomb that did it shown where it burst; or flattened by the wall. */
function drawFallen(
  { paint }: Scene,
  seat: number,
  { cause, ago, blasts }: NonNullable<MinerDetail['fall']>,
  { x, y }: Point,
): void {
  const alpha = (FALLEN_TICKS - ago) / FADING_TICKS;
  if (cause === 'wall') {
    const pose = { alpha, scaleX: 1.3, scaleY: 0.6 };
    return paint.stamp(seatMinerArt(seat, 'down', 0, 'dazed'), x, y + 0.15, pose);
  }
  for (const { seat: owner, at } of blasts) {
    paint.stamp(seatBombArt(owner, 1, false), at.x, at.y, { alpha: Math.min(alpha, 2 - ago / 50) });
  }
  paint.stamp(seatMinerArt(seat, 'down', 0, 'sooty'), x, y, { alpha, turn: -0.35 });
}
