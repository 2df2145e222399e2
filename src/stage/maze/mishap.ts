import type { Kit } from '../../engine/contract.ts';
import type { Point } from '../../engine/grid.ts';
import { WHITE, type Art } from '../art.ts';
import type { BoardContext, Frame } from '../board.ts';
import { sounds } from '../sounds.ts';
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
  #shown: { player: Actor; enemy: Actor; until: number } | undefined;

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
    this.#shown = { player, enemy, until: context.now() + HOLD_MS };
    context.hold(HOLD_MS);
  }

  end(): void {
    this.#shown = undefined;
  }

  /** Returns true if it has drawn, in place of the walkers. */
  draw(frame: Frame<K>): boolean {
    if (!this.#shown || frame.now >= this.#shown.until) return false;
    drawMeeting(frame, this.#shown.player, this.#shown.enemy);
    return true;
  }
}

export function drawMeeting<K extends Kit>(frame: Frame<K>, player: Actor, enemy: Actor): void {
  const { paint, visible } = frame;
  const [here, there] = [placeOf(player), placeOf(enemy)];
  const gap = Math.hypot(there.x - here.x, there.y - here.y);
  const stretch = gap > 0 ? Math.max(1, APART / gap) : 1;
  drawSpotlight(paint.pen, visible, here);
  paint.stamp(
    enemy.art,
    here.x + (there.x - here.x) * stretch,
    here.y + (there.y - here.y) * stretch,
  );
  paint.stamp(player.art, here.x, here.y);
}

/** The enemy that stands nearest the player. */
export function nearest<Enemy extends Point>(player: Point, enemies: Enemy[]): Enemy | undefined {
  const away = ({ x, y }: Point): number => Math.hypot(x - player.x, y - player.y);
  return enemies.toSorted((one, other) => away(one) - away(other))[0];
}
