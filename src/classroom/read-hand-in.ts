import * as v from 'valibot';
import { HAND_IN_KIND, HAND_IN_LIMITS } from './hand-in.ts';
import { parseFile } from './plan.ts';
import { refusal } from './refusals.ts';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Its replay is checked as it is played, so that a bad one costs only its own report. */
const ReportSchema = v.object({
  title: v.string(),
  rule: v.string(),
  expected: v.string(),
  observed: v.string(),
  replay: v.optional(v.unknown()),
  moment: v.optional(v.object({ tick: Count, actions: Count })),
});

const HandInSchema = v.object({
  kind: v.literal(HAND_IN_KIND),
  version: v.literal(1),
  game: v.string(),
  build: v.string(),
  student: v.string(),
  reports: v.pipe(v.array(ReportSchema), v.maxLength(HAND_IN_LIMITS.reports)),
});

export type ReadReport = v.InferOutput<typeof ReportSchema>;
export type ReadHandIn = v.InferOutput<typeof HandInSchema>;

export function parseHandIn(text: string): ReadHandIn {
  return parseFile(text, HAND_IN_KIND, HandInSchema, () =>
    refusal('not-a-hand-in', 'It is not a hand-in, or is cut short or damaged'),
  );
}
