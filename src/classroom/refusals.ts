import { type ErrorFacts, RecuadroError } from '../engine/errors.ts';

/** Why a class list, a plan or a hand-in is refused. The teacher's screen words each. */
export type Reason =
  | 'not-text'
  | 'unclosed-quote'
  | 'no-names'
  | 'too-many-students'
  | 'long-name'
  | 'too-many-faults'
  | 'last-release'
  | 'too-many-fixes'
  | 'not-a-plan'
  | 'not-a-hand-in'
  | 'not-in-plan'
  | 'repeated';

export function refusal(reason: Reason, message: string, facts: ErrorFacts = {}): RecuadroError {
  return new RecuadroError('invalid-file', message, { ...facts, reason });
}
