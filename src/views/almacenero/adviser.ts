import { signal } from '@preact/signals';
import { type Direction, OPPOSITE, type Point } from '../../engine/board/grid.ts';
import type { GameEvent } from '../../engine/contract/game.ts';
import type { Almacenero, AlmaceneroAdvice } from '../../games/almacenero/rules/types.ts';
import { puzzleOf } from '../../games/almacenero/tools/puzzle.ts';
import { walkTo } from '../../games/almacenero/tools/routes.ts';
import type { BoardContext } from '../../stage/board.ts';
import type { AutoWalk } from './auto-walk.ts';
import { ahead, isSame } from './places.ts';

const SECONDS = 10;
const LONGER_SECONDS = 60;
const SOLUTION_STEP_MS = 130;

/** One push of a solution, and the walk that leads to it from the push before. */
export interface Push {
  readonly walk: readonly Direction[];
  readonly crate: Point;
  readonly dir: Direction;
}

export type Message =
  | { readonly kind: 'thinking'; readonly share: number }
  | { readonly kind: 'push'; readonly push: Push; readonly left: number }
  | { readonly kind: 'playing' }
  /** `move` is the number of steps that stood when it could still be won. */
  | { readonly kind: 'go-back'; readonly move: number }
  | { readonly kind: 'start-again' | 'impossible' | 'gave-up' };

/** What the solver has to say during play, and what the player can do about it. */
export class Adviser {
  readonly message = signal<Message | undefined>(undefined);
  readonly #context: BoardContext<Almacenero>;
  readonly #autoWalk: AutoWalk;
  /** Kept while the player follows it: asked afresh, the solver might take another way. */
  #plan: Push[] = [];
  #question: AbortController | undefined;

  constructor(context: BoardContext<Almacenero>, autoWalk: AutoWalk) {
    this.#context = context;
    this.#autoWalk = autoWalk;
  }

  /** The hint button. A second press makes the push that the first one showed. */
  hint(): void {
    const kind = this.message.peek()?.kind;
    if (kind === 'push') this.accept();
    else if (this.#plan.length > 0) this.#showPush();
    else if (kind !== 'thinking') void this.#ask(SECONDS);
  }

  /** Does what is proposed. */
  accept(): void {
    const message = this.message.peek();
    this.dismiss();
    if (message?.kind === 'push') this.#autoWalk.start(this.#movesOf([message.push]));
    else if (message?.kind === 'go-back') this.#goBack(message.move);
    else if (message?.kind === 'start-again') this.#context.act({ type: 'restart' });
    else if (message?.kind === 'gave-up') void this.#ask(LONGER_SECONDS);
  }

  playSolution(): void {
    if (this.message.peek()?.kind !== 'push') return;
    this.#autoWalk.stop();
    this.#say({ kind: 'playing' });
    this.#autoWalk.start(this.#movesOf(this.#plan), SOLUTION_STEP_MS);
  }

  /** Also cancels the solver, or stops its solution. */
  dismiss(): void {
    this.#question?.abort();
    if (this.message.peek()?.kind === 'playing') this.#autoWalk.stop();
    this.#say(undefined);
  }

  onWalkEnd(): void {
    if (this.message.peek()?.kind === 'playing') this.#say(undefined);
  }

  onEvent(event: GameEvent<Almacenero>): void {
    const kind = this.message.peek()?.kind;
    if (event.type === 'pushed') {
      const next = this.#plan.shift();
      if (!isSame(next?.crate, event.from) || next?.dir !== event.dir) this.#plan = [];
      if (kind !== 'playing') this.dismiss();
    } else if (event.type === 'jumped' || event.type === 'restarted') {
      this.#plan = [];
      this.dismiss();
    }
  }

  /** A walk while the solver thinks spoils nothing: its answer is kept as pushes. */
  async #ask(seconds: number): Promise<void> {
    const context = this.#context;
    const { level, detail, stats } = context.look();
    const { signal } = (this.#question = new AbortController());
    const onProgress = (share: number): void => this.#say({ kind: 'thinking', share });
    onProgress(0);
    const board = context.laws.startingBoard(context.setup, level);
    const question = { type: 'hint', board, moves: context.standingMoves(), seconds } as const;
    const advice = await context.ask(question, { signal, onProgress });
    if (signal.aborted) return;
    if (advice?.verdict !== 'solvable') return this.#say(advice && badNews(advice, stats.steps));
    this.#plan = pushesOf(detail.porter, advice);
    this.#showPush();
  }

  #showPush(): void {
    const [push] = this.#plan;
    // A zoomed board then shows the crate. The next step brings the cursor back to the porter.
    if (push) this.#context.cursor.value = push.crate;
    this.#say(push && { kind: 'push', push, left: this.#plan.length });
  }

  #say(message: Message | undefined): void {
    this.message.value = message;
    this.#context.redraw();
  }

  /** The porter may have wandered since, so the way to the first push is found afresh. */
  #movesOf([first, ...rest]: readonly Push[]): Direction[] {
    const { crate, dir } = first!;
    const puzzle = puzzleOf(this.#context.look().detail, this.#context.laws);
    const walk = walkTo(puzzle, ahead(crate, OPPOSITE[dir]))!;
    return [...walk, dir, ...rest.flatMap((push) => [...push.walk, push.dir])];
  }

  #goBack(move: number): void {
    const undos = this.#context.look().stats.steps - move;
    for (let i = 0; i < undos; i++) this.#context.act({ type: 'undo' });
  }
}

function badNews(advice: AlmaceneroAdvice, steps: number): Message {
  if (advice.verdict !== 'unsolvable') return { kind: 'gave-up' };
  if (advice.undos !== null) return { kind: 'go-back', move: steps - advice.undos };
  return { kind: advice.certain ? 'impossible' : 'start-again' };
}

function pushesOf(start: Point, { moves, lurd }: { moves: Direction[]; lurd: string }): Push[] {
  const pushes: Push[] = [];
  let porter = start;
  let walk: Direction[] = [];
  moves.forEach((dir, index) => {
    porter = ahead(porter, dir);
    if (/[a-z]/.test(lurd[index]!)) {
      walk.push(dir);
    } else {
      pushes.push({ walk, crate: porter, dir });
      walk = [];
    }
  });
  return pushes;
}
