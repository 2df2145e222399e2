import * as v from 'valibot';
import { readLocal, writeLocal } from './local.ts';

/** The prompts obeyed so far in a first game; or that the game needs no more. */
const LearntSchema = v.union([v.array(v.string()), v.literal('all')]);

export type Learnt = v.InferOutput<typeof LearntSchema>;

/** Nothing before a game is first opened. What cannot be read is not worth a message. */
export function readLearnt(gameId: string): Learnt | undefined {
  return readLocal(`learnt.${gameId}`, (value) => (v.is(LearntSchema, value) ? value : undefined));
}

export function writeLearnt(gameId: string, learnt: Learnt): void {
  writeLocal(`learnt.${gameId}`, learnt);
}
