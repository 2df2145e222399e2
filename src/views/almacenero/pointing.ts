import type { Direction, Point } from '../../engine/board/grid.ts';
import type { Almacenero } from '../../games/almacenero/rules/types.ts';
import { type Puzzle, puzzleOf } from '../../games/almacenero/tools/puzzle.ts';
import { pushTargets, pushTo, walkTo } from '../../games/almacenero/tools/routes.ts';
import { type BoardContext, tileUnder } from '../../stage/board.ts';
import { INK } from '../../stage/drawing/art.ts';
import type { Painter } from '../../stage/drawing/painter.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { crateArt, targetArt } from './art/crate.ts';
import type { AutoWalk } from './auto-walk.ts';
import { ahead, crateAt, isSame, isSealed } from './places.ts';
import { narration } from './words/narrator.ts';
import { words } from './words/play.ts';

interface Chosen {
  readonly crate: Point;
  readonly targets: readonly Point[];
  /** The tiles that it would cross to the one under the pointer, that one included. */
  trail: readonly Point[];
}

/** Play by pointer: a tile to walk to, or a crate and then the tile to push it to. */
export class Pointing {
  readonly #context: BoardContext<Almacenero>;
  readonly #autoWalk: AutoWalk;
  #chosen: Chosen | undefined;
  /** The press under way is on the crate that was already chosen. */
  #isSecondPress = false;

  constructor(context: BoardContext<Almacenero>, autoWalk: AutoWalk) {
    this.#context = context;
    this.#autoWalk = autoWalk;
  }

  clear(): void {
    this.#chosen = undefined;
  }

  tap(at: Point): void {
    if (this.grab(at)) return this.drop(at);
    const { detail } = this.#context.look();
    const tile = tileUnder(at, detail);
    const crate = this.#chosen?.crate;
    this.clear();
    if (!tile) return;
    if (crate) this.#send(pushTo(this.#puzzle, crate, tile), words().noPush);
    else
      this.#send(
        walkTo(this.#puzzle, tile),
        crateAt(detail, tile) ? words().cannotMove : words().noWay,
      );
  }

  /** Chooses the crate under the pointer, if there is one that can go anywhere. */
  grab(at: Point): boolean {
    const { detail } = this.#context.look();
    const tile = tileUnder(at, detail);
    const crate = tile && crateAt(detail, tile);
    const targets = crate && !isSealed(detail, crate) ? pushTargets(this.#puzzle, crate) : [];
    if (!crate || targets.length === 0) return false;
    this.#isSecondPress = isSame(this.#chosen?.crate, crate);
    this.#chosen = { crate, targets, trail: [] };
    return true;
  }

  /** Shows the way that the chosen crate would take. */
  aim(at: Point | undefined): void {
    const chosen = this.#chosen;
    if (!chosen) return;
    const { detail } = this.#context.look();
    const tile = at && tileUnder(at, detail);
    if (tile && isSame(chosen.trail.at(-1), tile)) return;
    const isTarget = tile && chosen.targets.some((target) => isSame(target, tile));
    const moves = isTarget ? pushTo(this.#puzzle, chosen.crate, tile) : undefined;
    chosen.trail = trailOf(detail.porter, chosen.crate, moves ?? []);
  }

  /** Let go where it was taken, a crate stays chosen, for a tap to say where it goes. */
  drop(at: Point | undefined): void {
    const chosen = this.#chosen;
    const { detail } = this.#context.look();
    const tile = at && tileUnder(at, detail);
    this.clear();
    if (!chosen || !tile) return;
    if (!isSame(chosen.crate, tile)) {
      this.#send(pushTo(this.#puzzle, chosen.crate, tile), words().noPush);
    } else if (!this.#isSecondPress) {
      this.#chosen = { ...chosen, trail: [] };
      this.#context.announce(narration().chosen(chosen.targets.length));
      sounds.tick();
    }
  }

  draw(paint: Painter): void {
    if (!this.#chosen) return;
    const { crate, targets, trail } = this.#chosen;
    const end = trail.at(-1);
    for (const { x, y } of targets) paint.stamp(targetArt, x, y, { alpha: end ? 0.35 : 0.8 });
    paint.cursor(crate.x, crate.y);
    if (!end) return;
    drawTrail(paint, [crate, ...trail]);
    paint.stamp(crateArt, end.x, end.y, { alpha: 0.8 });
    // Wider than the tile, so that it shows around a finger.
    paint.cursor(end.x - 0.12, end.y - 0.12, 1.24, 1.24);
  }

  get #puzzle(): Puzzle {
    return puzzleOf(this.#context.look().detail, this.#context.laws);
  }

  #send(moves: Direction[] | undefined, refusal: string): void {
    if (moves) return this.#autoWalk.start(moves);
    sounds.refuse();
    this.#context.say(refusal);
  }
}

function trailOf(start: Point, crate: Point, moves: readonly Direction[]): Point[] {
  const trail: Point[] = [];
  let porter = start;
  for (const dir of moves) {
    porter = ahead(porter, dir);
    if (isSame(trail.at(-1) ?? crate, porter)) trail.push(ahead(porter, dir));
  }
  return trail;
}

function drawTrail({ pen }: Painter, tiles: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of tiles) pen.lineTo(x + 0.5, y + 0.5);
  pen.strokeStyle = INK;
  pen.lineWidth = 0.08;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke();
}
