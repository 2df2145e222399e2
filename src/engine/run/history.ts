import type { Move } from '../contract/actions.ts';

/** A list that is only ever added to at the front, so that clones of a run share it. */
export interface Stack<T> {
  readonly top: T;
  readonly rest: Stack<T> | undefined;
  readonly size: number;
}

export function push<T>(rest: Stack<T> | undefined, top: T): Stack<T> {
  return { top, rest, size: (rest?.size ?? 0) + 1 };
}

export function oldestFirst<T>(stack: Stack<T> | undefined): T[] {
  const items: T[] = [];
  for (let node = stack; node; node = node.rest) items.push(node.top);
  return items.reverse();
}

/** Something done that can be undone. Now and then it also keeps the state from before it. */
export interface UndoStep<S> {
  readonly tick: number;
  readonly action: Move;
  readonly before: S | undefined;
}

/** Undo plays forward from the last kept state: a long game on a big board stays small. */
const STEPS_PER_KEPT_STATE = 16;

export function keepsState(done: Stack<unknown> | undefined): boolean {
  return (done?.size ?? 0) % STEPS_PER_KEPT_STATE === 0;
}

/** How to get to the state before the newest step: a kept state, and what was done to it. */
export function wayBack<S>(done: Stack<UndoStep<S>>): { from: S; steps: UndoStep<S>[] } {
  const steps: UndoStep<S>[] = [];
  let node = done;
  while (node.top.before === undefined) {
    node = node.rest!;
    steps.unshift(node.top);
  }
  return { from: node.top.before, steps };
}
