import type { AskOptions } from '../../stage/board.ts';
import type { Jobs, Report } from './jobs.ts';
// oxlint-disable-next-line import/default -- The bundler gives the address as the default export.
import workerAddress from './worker.ts?worker&url';

type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

/** One worker is kept warm, so that the next hint comes at once. */
let idle: Worker | undefined;

/** Runs a job off the main thread. Aborting ends the worker, and gives `undefined`. */
export function work<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  options: AskOptions = {},
): Promise<Result<Job> | undefined> {
  const { signal } = options;
  if (signal?.aborted) return Promise.resolve(undefined);
  const worker = idle ?? new Worker(workerAddress, { type: 'module' });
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
    function fail(why: string): void {
      finish(false);
      reject(new Error(why));
    }
    signal?.addEventListener('abort', abort);
    worker.onerror = (event) => fail(event.message || 'The worker could not be loaded');
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ('progress' in data) return options.onProgress?.(data.progress);
      if ('failure' in data) return fail(data.failure);
      finish(true);
      resolve(data.result as Result<Job>);
    };
    worker.postMessage({ job, input });
  });
}
