import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { RecuadroError } from '../../engine/errors.ts';
import { Failure } from '../failure.ts';
import type { Errand, Outcome } from './pool-worker.ts';

type AnyWork = (task: never) => unknown;

export interface Pool<Work extends AnyWork> {
  readonly size: number;
  /** Aborting a task that has begun ends its thread, and a new one takes its place. */
  run(task: Parameters<Work>[0], signal?: AbortSignal): Promise<Awaited<ReturnType<Work>>>;
  close(): Promise<void>;
}

const FROM_SOURCE = import.meta.url.endsWith('.ts');

/**
 * Threads that each call the function `work` of a module. Tasks and results are plain data, and a
 * `RecuadroError` or `Failure` arrives as it was thrown. Name the module by its source:
 * `createPool<typeof work>(new URL('./bot-worker.ts', import.meta.url))`.
 */
export function createPool<Work extends AnyWork>(
  source: URL,
  size = availableParallelism(),
): Pool<Work> {
  const module = FROM_SOURCE ? source.href : source.href.replace(/\.ts$/, '.js');
  const entry = FROM_SOURCE ? './pool-worker-from-source.mjs' : './pool-worker.js';
  const threads = new Tinypool({
    filename: new URL(entry, import.meta.url).href,
    minThreads: size,
    maxThreads: size,
    execArgv: [],
    // A thread that sleeps between tasks could not see its module's timers or finalizers through.
    useAtomics: false,
  });
  // A thread that dies between tasks is replaced; one that dies in a task rejects it.
  threads.on('error', (error) => console.error(error));
  return {
    size,
    async run(task, signal): Promise<Awaited<ReturnType<Work>>> {
      const errand: Errand = { module, task };
      const outcome = (await threads.run(errand, { signal })) as Outcome;
      if ('result' in outcome) return outcome.result as Awaited<ReturnType<Work>>;
      throw revive(outcome);
    },
    close: () => threads.destroy(),
  };
}

function revive(outcome: Exclude<Outcome, { result: unknown }>): Error {
  if (!('facts' in outcome)) return new Failure(outcome.code, outcome.message);
  // The message already names the place, which the constructor would add again.
  const error = new RecuadroError(outcome.code, '', outcome.facts);
  error.message = outcome.message;
  return error;
}
