import type { WorkMeter } from '../../engine/contract/game.ts';
import { type ErrorCode, type ErrorFacts, RecuadroError } from '../../engine/errors.ts';

const REPORT_EVERY_MS = 100;

/** A worker's jobs, by name. Inputs and results are plain data. */
export type Jobs = Readonly<Record<string, (input: never, meter: WorkMeter) => unknown>>;

interface Request {
  readonly job: string;
  readonly input: never;
}

/** An error as plain data: posted as it is, it would lose its code and facts. */
export interface Failure {
  readonly message: string;
  readonly code?: ErrorCode;
  readonly facts?: ErrorFacts;
}

export type Report =
  | { readonly progress: number; readonly soFar?: unknown }
  | { readonly result: unknown }
  | { readonly failure: Failure };

/** In a worker: does the jobs that the page asks for through `connect`. */
export function serve(jobs: Jobs): void {
  let reportedAt = 0;
  const meter: WorkMeter = {
    now: () => performance.now(),
    report(progress, soFar) {
      if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = performance.now();
      send({ progress, soFar });
    },
  };
  async function answer({ job, input }: Request): Promise<void> {
    try {
      send({ result: await jobs[job]!(input, meter) });
    } catch (error) {
      send({ failure: failureOf(error) });
    }
  }
  addEventListener('message', ({ data }: MessageEvent<Request>) => void answer(data));
}

function send(report: Report): void {
  postMessage(report);
}

function failureOf(error: unknown): Failure {
  if (!(error instanceof RecuadroError)) return { message: String(error) };
  return { message: error.message, code: error.code, facts: error.facts };
}
