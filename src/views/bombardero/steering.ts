import { DX, DY, OPPOSITE, type Direction, type Point } from '../../engine/board/grid.ts';
import { PASSAGE, PATH } from '../../games/bombardero/rules/board.ts';
import type { Bombardero, BombarderoDetail } from '../../games/bombardero/rules/types.ts';
import type { BoardContext } from '../../stage/board.ts';
import { placeOf } from '../../stage/maze/walkers.ts';
import { symbolAt } from '../../stage/maze/walls.ts';
import type { Seen } from './art/scene.ts';

/** What the controls need of a board's context, in the solo game or its adventure. */
export type Hands = Pick<BoardContext<Bombardero>, 'act' | 'isHeld'> & { look(): Seen };

/**
 * Turns held directions into the miner's actions. By B2 a turn toward a wall stops him, so a turn
 * that is pressed early is kept here, and given on the way to the tile where it can be taken.
 */
export class Steering {
  readonly #context: Hands;
  /** The direction that is held, while he is to walk. */
  #held: Direction | undefined;
  /** The turn that he has yet to take. */
  #turn: Direction | undefined;

  constructor(context: Hands) {
    this.#context = context;
  }

  walk(dir: Direction, isPress: boolean): void {
    const wasWalking = this.#held !== undefined;
    this.#held = dir;
    // Letting go of the turn's key brings back the earlier one, which must not call the turn off.
    if (!isPress && this.#turn) return;
    const { moving, heading } = this.#detail.bomber;
    const isTurn = wasWalking && moving && dir !== heading && dir !== OPPOSITE[heading];
    this.#turn = isTurn ? dir : undefined;
    if (isTurn) this.followTurn();
    else this.#move(dir);
  }

  /** Turns him without a step; with no direction, only stops him. */
  stand(dir?: Direction): void {
    this.#held = undefined;
    this.#turn = undefined;
    this.#context.act(dir ? { type: 'face', dir } : { type: 'stop' });
  }

  /** Makes him face the way that was last asked for, wall or not: a bomb is meant to go there. */
  faceTurn(): void {
    const turn = this.#turn;
    this.#turn = undefined;
    if (turn && turn !== this.#detail.bomber.facing) this.#move(turn);
  }

  /** To be called as time passes. */
  followTurn(): void {
    const turn = this.#turn;
    if (!turn) return;
    const { moving, heading, facing } = this.#detail.bomber;
    if (moving && heading !== turn) {
      const way = this.#goesPast(turn) ? heading : turn;
      if (way !== facing) this.#move(way);
      return;
    }
    this.#turn = undefined;
    if (moving && this.#held && this.#held !== turn) this.walk(this.#held, false);
  }

  /**
   * Whether he walks on from the tile ahead, where the turn is closed. With the turn's key alone he
   * does so only for an opening one tile further: otherwise the player means to face the rock.
   */
  #goesPast(turn: Direction): boolean {
    const detail = this.#detail;
    const { heading } = detail.bomber;
    const tile = tileAhead(detail.bomber);
    const further = beside(tile, heading);
    if (isOpen(detail, beside(tile, turn)) || !isOpen(detail, further)) return false;
    return this.#context.isHeld(heading) || isOpen(detail, beside(further, turn));
  }

  #move(dir: Direction): void {
    this.#context.act({ type: 'move', dir });
  }

  get #detail(): BombarderoDetail {
    return this.#context.look().detail;
  }
}

/** The tile whose centre he is on, or comes to next. */
function tileAhead(bomber: BombarderoDetail['bomber']): Point {
  const { x, y } = placeOf(bomber);
  const onward = bomber.heading === 'right' || bomber.heading === 'down' ? Math.ceil : Math.floor;
  return { x: onward(x), y: onward(y) };
}

function beside({ x, y }: Point, dir: Direction): Point {
  return { x: x + DX[dir], y: y + DY[dir] };
}

function isOpen(detail: BombarderoDetail, { x, y }: Point): boolean {
  const hasBomb = detail.bombs.some(({ at }) => at.x === x && at.y === y);
  return (PATH + PASSAGE).includes(symbolAt(detail, x, y)) && !hasBomb;
}
