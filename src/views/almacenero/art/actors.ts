import { type Direction, DIRECTIONS, type Point, tileAt } from '../../../engine/board/grid.ts';
import type { GameEvent, Sight } from '../../../engine/contract/game.ts';
import { isWall } from '../../../games/almacenero/rules/board.ts';
import type { Almacenero } from '../../../games/almacenero/rules/types.ts';
import type { Frame } from '../../../stage/board.ts';
import { easeOut, mix, progress } from '../../../stage/drawing/motion.ts';
import { reducesMotion } from '../../../stage/preferences.ts';
import { ahead, type Crate, crateAt, isSame, isSealed } from '../places.ts';
import { crateArt, lostArt, placedArt, sealArt, strappedArt, warningArt } from './crate.ts';
import { RED } from './palette.ts';
import { porterArt, type Stance } from './porter.ts';
import { isVisible } from './warehouse.ts';

export const GLIDE_MS = 110;
const SEAL_MS = 220;
const FALL_MS = 380;
const BUMP_MS = 160;
/** In tiles: how far the porter steps up to a crate to lay his hands on it. */
const LEAN = 0.12;
const PORTER = -1;

export interface Glide {
  readonly from: Point;
  readonly to: Point;
  readonly began: number;
}

export function placeOn({ from, to, began }: Glide, now: number): Point {
  const share = progress(now, began, GLIDE_MS);
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** The porter and the crates, as they are on screen: a little behind the rules. */
export class Actors {
  /** The last move of each crate, by its place in `boxes`, and of the porter. */
  readonly #glides = new Map<number, Glide>();
  #bump: { readonly dir: Direction; readonly began: number } | undefined;
  #busyUntil = 0;

  onEvent(event: GameEvent<Almacenero>, now: number): void {
    if (event.type === 'stepped' || event.type === 'pushed') {
      const who = event.type === 'pushed' ? event.box : PORTER;
      const last = this.#glides.get(who);
      this.#glides.set(who, {
        from: last ? placeOn(last, now) : event.from,
        to: event.to,
        began: now,
      });
      this.#bump = undefined;
      this.#stayBusy(now + GLIDE_MS);
    } else if (event.type === 'delivered' || event.type === 'box-lost') {
      this.#stayBusy(now + GLIDE_MS + (event.type === 'delivered' ? SEAL_MS : FALL_MS));
    } else if (event.type === 'jumped' || event.type === 'restarted') {
      this.#glides.clear();
      this.#bump = undefined;
    }
  }

  /** The porter turns to what stands in his way, and nudges it. */
  bump(dir: Direction, now: number): void {
    this.#bump = { dir, began: now };
    this.#stayBusy(now + BUMP_MS);
  }

  /** Returns true while any of them moves. */
  draw(frame: Frame<Almacenero>, hopeless: readonly number[]): boolean {
    const { sight, visible, paint, now } = frame;
    const { boxes, porter, heading } = sight.detail;
    const isLost = sight.status === 'lost' && sight.cause !== 'ended';
    boxes.forEach((crate, index) => {
      if (isLost && isSame(crate, ahead(porter, heading))) this.#drawLostCrate(frame, crate, index);
      else if (isVisible(crate, visible)) this.#drawCrate(frame, crate, index);
    });
    this.#drawPorter(frame);
    for (const index of hopeless) {
      const { x, y } = this.#placeOf(index, boxes[index]!, now);
      paint.stamp(warningArt, x, y);
    }
    return now < this.#busyUntil;
  }

  #stayBusy(until: number): void {
    this.#busyUntil = Math.max(this.#busyUntil, until);
  }

  #placeOf(who: number, resting: Point, now: number): Point {
    const glide = this.#glides.get(who);
    return glide ? placeOn(glide, now) : resting;
  }

  /** Milliseconds since it came to rest: below zero while it glides. */
  #restOf(who: number, now: number): number {
    return now - GLIDE_MS - (this.#glides.get(who)?.began ?? -Infinity);
  }

  #drawCrate({ paint, sight, now }: Frame<Almacenero>, crate: Crate, index: number): void {
    const { x, y } = this.#placeOf(index, crate, now);
    const rest = this.#restOf(index, now);
    if (!crate.delivered || rest < 0) return paint.stamp(crateArt, x, y);
    paint.stamp(sight.detail.classic ? placedArt : strappedArt, x, y);
    const share = reducesMotion.peek() ? 1 : progress(rest, 0, SEAL_MS);
    const stamping = { scale: mix(2.4, 1, easeOut(share)), alpha: 3 * share };
    paint.stamp(sealArt, x, y, share < 1 ? stamping : undefined);
  }

  #drawLostCrate(frame: Frame<Almacenero>, crate: Crate, index: number): void {
    const { paint, sight, now } = frame;
    const { x, y } = this.#placeOf(index, crate, now);
    const share = easeOut(progress(this.#restOf(index, now), 0, FALL_MS));
    const fallen = sight.cause === 'pothole' ? share : 0;
    paint.stamp(crateArt, x, y + 0.06 * fallen, { scale: 1 - 0.4 * fallen, turn: 0.4 * fallen });
    if (share === 0) return;
    if (sight.cause === 'cornered') drawCorner(frame, crate);
    paint.stamp(lostArt, x, y, { alpha: share });
  }

  #drawPorter({ paint, sight, now }: Frame<Almacenero>): void {
    const rest = this.#restOf(PORTER, now);
    const dir = this.#bump?.dir ?? sight.detail.heading;
    const stance = stanceOf(sight, dir, rest < 0);
    const facing = stance === 'cheering' || stance === 'dismayed' ? 'down' : dir;
    const stride = rest < 0 ? 2 * (sight.stats.steps % 2) - 1 : 0;
    const bumped =
      this.#bump && !reducesMotion.peek() ? progress(now, this.#bump.began, BUMP_MS) : 0;
    const forward = (stance === 'pushing' ? LEAN : 0) + 0.1 * Math.sin(Math.PI * bumped);
    const { x, y } = ahead(this.#placeOf(PORTER, sight.detail.porter, now), dir, forward);
    paint.stamp(porterArt(facing, stance, stride), x, y);
  }
}

function stanceOf(
  { status, stats, detail }: Sight<Almacenero>,
  dir: Direction,
  isMoving: boolean,
): Stance {
  if (!isMoving && status !== 'playing') return status === 'lost' ? 'dismayed' : 'cheering';
  const crate = stats.steps > 0 && crateAt(detail, ahead(detail.porter, dir));
  return crate && (isMoving || !isSealed(detail, crate)) ? 'pushing' : 'standing';
}

/** S5: the walls that hold a cornered crate. */
function drawCorner({ paint: { pen }, sight: { detail } }: Frame<Almacenero>, crate: Point): void {
  pen.beginPath();
  for (const dir of DIRECTIONS) {
    const next = ahead(crate, dir);
    if (!isWall(detail, tileAt(detail, next.x, next.y))) continue;
    const edge = ahead(crate, dir, 0.5);
    const [width, height] = next.x === crate.x ? [1.14, 0.14] : [0.14, 1.14];
    pen.roundRect(edge.x + 0.5 - width / 2, edge.y + 0.5 - height / 2, width, height, 0.07);
  }
  pen.strokeStyle = 'white';
  pen.lineWidth = 0.08;
  pen.stroke();
  pen.fillStyle = RED;
  pen.fill();
}
