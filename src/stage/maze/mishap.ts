import type { Point } from '../../engine/board/grid.ts';
import { TILE_UNITS } from '../../engine/board/maze/walker.ts';
import type { Kit } from '../../engine/contract/game.ts';
import type { BoardContext, Extent, Frame } from '../board.ts';
import { WHITE, type Art } from '../drawing/art.ts';
import { clamp } from '../drawing/motion.ts';
import { sounds } from '../sound/sounds.ts';
import { drawSpotlight } from './marks.ts';
import { placeOf } from './walkers.ts';

const HOLD_MS = 1100;
/** In tiles. The two meet closer than this, where one would hide the other. */
const APART = 0.85;

/** A walker as it is to be shown, at its exact place. */
export interface Actor extends Point {
  readonly art: Art;
}

/**
 * A lost life. The rules send the player back at once, so the meeting is shown from here while the
 * board holds. The last one stays as the rules left it: `drawMeeting` shows that.
 */
export class Mishap<K extends Kit> {
  readonly #context: BoardContext<K>;
  #shown: { player: Actor; enemy: Actor } | undefined;
  #timer = 0;

  constructor(context: BoardContext<K>) {
    this.#context = context;
  }

  begin(player: Actor, enemy: Actor, livesLeft: number): void {
    const context = this.#context;
    context.effects.burst(placeOf(player), [WHITE, '#FFD45E'], 10);
    context.effects.shake();
    if (livesLeft === 0) return;
    sounds.hurt();
    // A replay does not hold, and must go on showing what happens.
    if (!context.interactive) return;
    this.#shown = { player, enemy };
    // The picture is still, so a timer takes it down and no frames are spent on it.
    this.#timer = window.setTimeout(() => {
      this.end();
      context.redraw();
    }, HOLD_MS);
    context.hold(HOLD_MS);
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#shown = undefined;
  }

  /** Returns true if it has drawn, in place of the walkers. */
  draw(frame: Frame<K>): boolean {
    if (!this.#shown) return false;
    drawMeeting(frame, this.#shown.player, this.#shown.enemy);
    return true;
  }
}

/** Where to show two that have met: side by side and whole, even at the two ends of a tunnel. */
export function posePair(player: Point, enemy: Point, visible: Extent): [Point, Point] {
  const [here, there] = [placeOf(player), placeOf(enemy)];
  const isAcrossTunnel = Math.abs(there.x - here.x) > 1;
  const angle = Math.atan2(there.y - here.y, (there.x - here.x) * (isAcrossTunnel ? -1 : 1));
  const [byX, byY] = [APART * Math.cos(angle), APART * Math.sin(angle)];
  const last = visible.left + visible.width - 1;
  const x = clamp(here.x, visible.left - Math.min(0, byX), last - Math.max(0, byX));
  return [
    { x, y: here.y },
    { x: x + byX, y: here.y + byY },
  ];
}

export function drawMeeting(
  frame: Pick<Frame<Kit>, 'paint' | 'visible'>,
  player: Actor,
  enemy: Actor,
): void {
  const { paint, visible } = frame;
  const [here, there] = posePair(player, enemy, visible);
  drawSpotlight(paint.pen, visible, here);
  paint.stamp(enemy.art, there.x, there.y);
  paint.stamp(player.art, here.x, here.y);
}

/** The enemy that stands nearest the player, across a tunnel too. */
export function nearest<Enemy extends Point>(
  player: Point,
  enemies: Enemy[],
  boardWidth: number,
): Enemy | undefined {
  const away = ({ x, y }: Point): number => {
    const across = Math.abs(x - player.x);
    return Math.hypot(Math.min(across, boardWidth * TILE_UNITS - across), y - player.y);
  };
  return enemies.toSorted((one, other) => away(one) - away(other))[0];
}
