import { RecuadroError, type ErrorCode, type ErrorFacts } from '../../engine/errors.ts';
import { Failure } from '../failure.ts';

export interface Errand {
  readonly module: string;
  readonly task: unknown;
}

/** An error loses its class and fields on the way out of a thread, so ours travel as data. */
export type Outcome =
  | { readonly result: unknown }
  | { readonly code: ErrorCode; readonly message: string; readonly facts: ErrorFacts }
  | { readonly code: string; readonly message: string };

type Work = (task: unknown) => unknown;

let work: Work | undefined;

export default async function runErrand({ module, task }: Errand): Promise<Outcome> {
  work ??= ((await import(module)) as { work: Work }).work;
  try {
    return { result: await work(task) };
  } catch (error) {
    if (error instanceof RecuadroError) {
      return { code: error.code, message: error.message, facts: error.facts };
    }
    if (error instanceof Failure) return { code: error.code, message: error.message };
    throw error;
  }
}
