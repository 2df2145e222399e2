import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { NamedText } from '../../classroom/grade.ts';
import { formatPlan, parsePlan, type Plan, releaseCount } from '../../classroom/plan.ts';
import { seedFromText } from '../../engine/board/random.ts';
import { RecuadroError } from '../../engine/errors.ts';
import { openShelf } from '../storage/shelf.ts';

// A teacher's plans and their hand-ins, under `plan/<id>/<releases>` and `hand-in/<id>/<digest>`.
// No key is ever rewritten, so two tabs, or an import, lose nothing.

const shelf = openShelf('classroom');

const KeptSchema = v.object({
  version: v.literal(1),
  at: v.number(),
  name: v.string(),
  text: v.string(),
});

type Kept = v.InferOutput<typeof KeptSchema> & { readonly key: string };

export interface KeptPlan {
  readonly id: string;
  readonly at: number;
  readonly plan: Plan;
}

/** Goes up with every change, so that the screen knows to read again. */
export const classEdition = signal(0);

function digestOf(text: string): string {
  return [text, `${text}.`].map((each) => seedFromText(each).toString(36)).join('');
}

async function keptUnder(prefix: string): Promise<Kept[]> {
  const entries = await shelf.list(prefix);
  return entries.flatMap(([key, value]) => (v.is(KeptSchema, value) ? [{ ...value, key }] : []));
}

/** Gives its id, which later releases of the same plan share. */
export async function keepPlan(plan: Plan): Promise<string> {
  const firsts = plan.students.map(({ name, releases }) => [name, releases[0]!.build]);
  const id = digestOf(JSON.stringify(firsts));
  const kept = { version: 1, at: Date.now(), name: '', text: formatPlan(plan) };
  await shelf.put(`plan/${id}/${releaseCount(plan)}`, kept);
  classEdition.value++;
  return id;
}

/** The latest first, each with all its releases. One that cannot be read is passed over, and kept. */
export async function keptPlans(): Promise<KeptPlan[]> {
  const plans = new Map<string, KeptPlan>();
  for (const { key, at, text } of await keptUnder('plan/')) {
    const id = key.split('/')[1]!;
    try {
      plans.set(id, { id, at: plans.get(id)?.at ?? at, plan: parsePlan(text) });
    } catch (error) {
      if (!(error instanceof RecuadroError)) throw error;
    }
  }
  return [...plans.values()].sort((a, b) => b.at - a.at);
}

export async function keepHandIns(id: string, files: readonly NamedText[]): Promise<void> {
  for (const { name, text } of files) {
    await shelf.put(`hand-in/${id}/${digestOf(text)}`, { version: 1, at: Date.now(), name, text });
  }
  classEdition.value++;
}

/** In the order in which they came. */
export async function keptHandIns(id: string): Promise<NamedText[]> {
  const kept = await keptUnder(`hand-in/${id}/`);
  return kept.sort((a, b) => a.at - b.at || (a.name < b.name ? -1 : 1));
}

export async function removePlan(id: string): Promise<void> {
  for (const prefix of [`hand-in/${id}/`, `plan/${id}/`]) {
    for (const [key] of await shelf.list(prefix)) await shelf.remove(key);
  }
  classEdition.value++;
}
