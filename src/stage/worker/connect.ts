import { RecuadroError } from '../../engine/errors.ts';
import type { AskOptions } from '../board.ts';
import type { Failure, Jobs, Report } from './serve.ts';

/** Runs a job off the main thread. Aborting ends the worker, and gives `undefined`. */
export type WorkerCall<Served extends Jobs> = <Job extends keyof Served>(
  job: Job,
  input: Parameters<Served[Job]>[0],
  options?: AskOptions,
) => Promise<Awaited<ReturnType<Served[Job]>> | undefined>;

/** The page's end of a worker whose script calls `serve`. With `lifetime`, the idle one ends too. */
export function connect<Served extends Jobs>(
  address: string,
  lifetime?: AbortSignal,
): WorkerCall<Served> {
  /** One worker is kept warm, so that the next answer comes at once. */
  let idle: Worker | undefined;
  lifetime?.addEventListener('abort', () => idle?.terminate());

  return (job, input, options = {}) => {
    const { signal } = options;
    if (signal?.aborted) return Promise.resolve(undefined);
    const worker = idle ?? new Worker(address, { type: 'module' });
    idle = undefined;
    return new Promise((resolve, reject) => {
      function finish(isReusable: boolean): void {
        signal?.removeEventListener('abort', abort);
        if (isReusable && !idle) idle = worker;
        else worker.terminate();
      }
      function abort(): void {
        finish(false);
        resolve(undefined);
      }
      function fail(failure: Failure): void {
        finish(false);
        reject(errorOf(failure));
      }
      signal?.addEventListener('abort', abort);
      worker.onerror = ({ message }) =>
        fail({ message: message || 'The worker could not be loaded' });
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ('progress' in data) return options.onProgress?.(data.progress, data.soFar);
        if ('failure' in data) return fail(data.failure);
        finish(true);
        resolve(data.result as Awaited<ReturnType<Served[typeof job]>>);
      };
      worker.postMessage({ job, input });
    });
  };
}

function errorOf({ message, code, facts }: Failure): Error {
  if (!code) return new Error(message);
  // The message names its line already, which the constructor would add again.
  return Object.assign(new RecuadroError(code, message, facts), { message });
}
