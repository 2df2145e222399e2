import * as v from 'valibot';
import { createDice, shuffle } from '../engine/board/random.ts';
import { RecuadroError } from '../engine/errors.ts';
import { codeOf, type GameWithFaults } from '../engine/faults/builds.ts';
import { SALTS } from '../engine/faults/code.ts';
import type { Fault } from '../engine/faults/fault.ts';
import type { Task } from '../engine/run/playback.ts';
import { MAX_STUDENTS } from './class-list.ts';
import { dealFaults } from './fault-sets.ts';
import { refusal } from './refusals.ts';

const KIND = 'recuadro-plan';
const VERSION = 1;

export const FAULTS_EACH = { min: 1, max: 10, usual: 5 };
export const USUAL_FIXES = 2;
/** With `MAX_STUDENTS`, as many as there are salts to give every build a code of its own. */
export const MAX_RELEASES = 3;

/** `faults` spells the code out for a reader of the file. Grading goes by the code. */
const BuildSchema = v.object({ build: v.string(), faults: v.array(v.string()) });

const PlanSchema = v.object({
  kind: v.literal(KIND),
  version: v.literal(VERSION),
  game: v.string(),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** Of the arcade that the links lead to. */
  url: v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/i)),
  students: v.pipe(
    v.array(
      v.object({
        name: v.string(),
        releases: v.pipe(v.array(BuildSchema), v.minLength(1), v.maxLength(MAX_RELEASES)),
      }),
    ),
    v.minLength(1),
    v.maxLength(MAX_STUDENTS),
    v.check((all) => new Set(all.map(({ releases }) => releases.length)).size === 1),
  ),
});

/** The teacher's private file: who has which faults. docs/formats.md describes it. */
export type Plan = v.InferOutput<typeof PlanSchema>;
type Build = v.InferOutput<typeof BuildSchema>;

interface Request {
  readonly names: readonly string[];
  readonly faultsEach: number;
  readonly seed: number;
  readonly url: string;
}

export function* makePlan(game: GameWithFaults, request: Request): Task<Plan> {
  const { names, faultsEach, seed, url } = request;
  const sets = yield* dealFaults(game, names.length, faultsEach, createDice(seed));
  const students = names.map((name, index) => ({
    name,
    releases: [buildOf(game, sets[index]!, seed + index)],
  }));
  return { kind: KIND, version: VERSION, game: game.id, seed, url, students };
}

function buildOf(game: GameWithFaults, faults: readonly Fault[], salt: number): Build {
  return { build: codeOf(game, faults, salt % SALTS), faults: faults.map(({ id }) => id) };
}

export function releaseCount({ students }: Plan): number {
  return students[0]!.releases.length;
}

/** How many faults each student has in the latest release. */
export function faultsLeft({ students }: Plan): number {
  return students[0]!.releases.at(-1)!.faults.length;
}

/** How many different sets of faults the class has. A small catalogue may have too few for all. */
export function setCount({ students }: Plan): number {
  return new Set(students.map(({ releases }) => releases[0]!.faults.join())).size;
}

/** The plan with one more release, in which so many of each student's faults are fixed. */
export function addRelease(game: GameWithFaults, plan: Plan, fixes: number): Plan {
  const count = releaseCount(plan);
  if (count >= MAX_RELEASES) {
    const message = `A plan has at most ${MAX_RELEASES} releases`;
    throw refusal('last-release', message, { limit: MAX_RELEASES });
  }
  if (fixes > faultsLeft(plan)) {
    const message = `Only ${faultsLeft(plan)} faults are left to fix`;
    throw refusal('too-many-fixes', message, { limit: faultsLeft(plan) });
  }
  const dice = createDice(plan.seed + count);
  const students = plan.students.map(({ name, releases }, index) => {
    const faults = game.builds.faultsIn(releases.at(-1)!.build);
    const fixed = shuffle(dice, [...faults]).slice(0, fixes);
    const left = faults.filter((fault) => !fixed.includes(fault));
    const salt = plan.seed + index + count * MAX_STUDENTS;
    return { name, releases: [...releases, buildOf(game, left, salt)] };
  });
  return { ...plan, students };
}

/** Each student's link to a release, counted from 1. */
export function linksOf(plan: Plan, release: number): { name: string; link: string }[] {
  return plan.students.map(({ name, releases }) => {
    const query = `build=${releases[release - 1]!.build}&student=${encodeName(name)}`;
    return { name, link: `${plan.url.split('#')[0]}#/${plan.game}/class?${query}` };
  });
}

/** A mail program ends a link before a closing bracket or a full stop. */
function encodeName(name: string): string {
  const escaped = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(name).replaceAll(/[.!'()*]/g, escaped);
}

export function formatPlan(plan: Plan): string {
  return `${JSON.stringify(plan, undefined, 2)}\n`;
}

export function parsePlan(text: string): Plan {
  return parseFile(text, KIND, PlanSchema, () =>
    refusal('not-a-plan', 'It is not the plan of a class, or is damaged'),
  );
}

/** One of the classroom's two files, which are both at version 1. */
export function parseFile<T>(
  text: string,
  kind: string,
  schema: v.GenericSchema<unknown, T>,
  damaged: () => RecuadroError,
): T {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text.replace(/^\ufeff/, ''));
  const later = v.object({
    kind: v.literal(kind),
    version: v.pipe(v.number(), v.gtValue(VERSION)),
  });
  if (json.success && v.is(later, json.output)) {
    throw new RecuadroError('newer-version', 'It was made by a newer Recuadro');
  }
  const file = v.safeParse(schema, json.output);
  if (!file.success) throw damaged();
  return file.output;
}
