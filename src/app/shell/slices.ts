import type { Game, Kit } from '../../engine/contract/game.ts';
import { RecuadroError } from '../../engine/errors.ts';
import type { Task } from '../../engine/run/playback.ts';
import { type Replay, type ResumeOptions, resuming } from '../../engine/run/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import type { AskOptions } from '../../stage/board.ts';
import { withProgress } from '../../stage/ui/progress.ts';
import { dictionary } from '../../stage/words.ts';

// Hours on a board of thousands of enemies fit a short link, and take minutes to play through. Any
// stored replay may have come from such a link, or from a file. So the page plays them in slices.

const SLICE_MS = 40;

const words = dictionary({
  en: { opening: 'Opening the game…' },
  es: { opening: 'Abriendo la partida…' },
  ca: { opening: 'Obrint la partida…' },
});

/** Works at a task for as long as the page can be held. */
export function slice<T>(task: Task<T>): IteratorResult<number, T> {
  const until = performance.now() + SLICE_MS;
  let step = task.next();
  while (!step.done && performance.now() < until) step = task.next();
  return step;
}

/** Does a task between the page's other work. Aborting gives `undefined`. */
export async function inSlices<T>(task: Task<T>, asking: AskOptions): Promise<T | undefined> {
  for (;;) {
    await giveWay();
    if (asking.signal?.aborted) return undefined;
    const step = slice(task);
    if (step.done) return step.value;
    asking.onProgress?.(step.value);
  }
}

/** A timer would be slowed to one a second in a hidden tab. */
export function giveWay(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** A replay's run. */
export function resumeFromOutside<K extends Kit>(
  game: Game<K>,
  replay: Replay,
  options?: ResumeOptions,
): Promise<Run<K>> {
  return withoutFreezing(resuming(game, replay, options));
}

/** Work on a replay. If slow it shows its progress, and throws `cancelled` when that is given up. */
export async function withoutFreezing<T extends object>(task: Task<T>): Promise<T> {
  const first = slice(task);
  if (first.done) return first.value;
  const done = await withProgress(words().opening, (asking) => inSlices(task, asking));
  if (!done) throw cancelled();
  return done;
}

export function cancelled(): RecuadroError {
  return new RecuadroError('cancelled', 'The replay was not played to its end');
}
