import { signal } from '@preact/signals';
import { around, type Point } from '../../engine/board/grid.ts';
import { isCovered } from '../../games/zapador/rules/board.ts';
import type {
  Advice,
  Guess,
  Question,
  SafeStep,
  Zapador,
} from '../../games/zapador/rules/types.ts';
import type { BoardContext, Frame } from '../../stage/board.ts';
import { type Art, INK, twoTone } from '../../stage/drawing/art.ts';
import type { Painter } from '../../stage/drawing/painter.ts';
import { eachVisible, symbolAt } from './art/lawn.ts';
import { HINT } from './art/palette.ts';
import { chanceArt, mineArt, tickArt } from './art/things.ts';
import { hundredthsOf } from './words/play.ts';

/** The hint, the overlay of chances and the look back after a loss: asking, and drawing answers. */
export class Adviser {
  readonly showsChances = signal(false);
  readonly #context: BoardContext<Zapador>;
  #step: SafeStep | Guess | undefined;
  readonly #chances = signal<readonly (number | null)[] | undefined>(undefined);
  #asking = new AbortController();

  constructor(context: BoardContext<Zapador>) {
    this.#context = context;
  }

  hint(): void {
    void this.#ask('step');
  }

  toggleChances(): void {
    this.showsChances.value = !this.showsChances.value;
    this.#chances.value = undefined;
    this.#context.redraw();
    if (this.showsChances.value) void this.#ask('chances');
  }

  /** Tiles were opened, so every answer so far, and any on its way, is out of date. */
  refresh(): void {
    this.dispose();
    this.#asking = new AbortController();
    this.#step = undefined;
    this.#context.say();
    const { status, cause } = this.#context.look();
    if (status !== 'playing') this.#chances.value = undefined;
    if (cause === 'mine') void this.#ask('review');
    else if (status === 'playing' && this.showsChances.peek()) void this.#ask('chances');
  }

  /** A tile's chance of a mine, while the overlay shows one. */
  chanceOf(tile: number): number | undefined {
    return this.#chances.value?.[tile] ?? undefined;
  }

  dispose(): void {
    this.#asking.abort();
  }

  draw({ paint, sight: { detail }, visible }: Frame<Zapador>): void {
    const chances = this.#chances.peek();
    if (chances) {
      eachVisible(detail, visible, ({ x, y }) => {
        const tile = y * detail.width + x;
        const chance = chances[tile] ?? undefined;
        if (chance === undefined || !isCovered(detail.tiles[tile])) return;
        const art = chanceArt(hundredthsOf(chance));
        const isBesideNumber = around(detail, tile).some((next) => !isCovered(detail.tiles[next]));
        // Far from the numbers all chances are alike, and over a sign they must leave it in sight.
        if (detail.tiles[tile] !== '-') paint.stamp(art, x, y + 0.28, { scale: 0.7 });
        else paint.stamp(art, x, y, isBesideNumber ? undefined : { scale: 0.62, alpha: 0.75 });
      });
    }
    if (this.#step) drawStep(paint, this.#step, detail);
  }

  async #ask(type: Question['type']): Promise<void> {
    const { signal: cancelled } = this.#asking;
    const asked = this.#context.ask({ type }, { signal: cancelled });
    const [advice, { describeAdvice }] = await Promise.all([asked, import('./words/advice.ts')]);
    if (!advice || cancelled.aborted) return;
    this.#take(advice, type);
    if (advice.type !== 'chances' && advice.type !== 'review')
      this.#context.say(describeAdvice(advice));
    this.#context.redraw();
  }

  #take(advice: Advice, asked: Question['type']): void {
    if (asked === 'chances') {
      const isWanted = advice.type === 'chances' && this.showsChances.peek();
      this.#chances.value = isWanted ? advice.chances : undefined;
    } else if (advice.type === 'review') {
      this.#step = advice.best.type === 'safe' ? advice.best : undefined;
    } else if (advice.type === 'safe' || advice.type === 'guess') {
      this.#step = advice;
      this.#context.cursor.value = advice.at;
    }
  }
}

export function ring({ pen }: Painter, { x, y }: Point, colour: string, width: number): void {
  pen.beginPath();
  pen.roundRect(x + 0.05, y + 0.05, 0.9, 0.9, 0.3);
  twoTone(pen, [INK, width + 0.06], [colour, width]);
}

function drawStep(paint: Painter, step: SafeStep | Guess, detail: Zapador['detail']): void {
  const { at } = step;
  /** A pennant or a question sign stays in sight, since the hint may be speaking of it. */
  function stampOn(art: Art, { x, y }: Point, look?: { scale: number; alpha: number }): void {
    if (symbolAt(detail, { x, y }) === '-') paint.stamp(art, x, y, look);
    else paint.stamp(art, x + 0.27, y + 0.3, { scale: 0.5 });
  }
  if (step.type === 'guess') {
    stampOn(chanceArt(hundredthsOf(step.chance)), at);
    ring(paint, at, HINT.proof, 0.1);
    return;
  }
  for (const number of step.support) ring(paint, number, HINT.support, 0.03);
  for (const number of step.numbers) ring(paint, number, HINT.proof, 0.12);
  for (const mine of detail.ending === null ? step.mines : [])
    stampOn(mineArt, mine, { scale: 0.7, alpha: 0.8 });
  stampOn(tickArt, at);
}
