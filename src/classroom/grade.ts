import { RecuadroError } from '../engine/errors.ts';
import type { GameWithFaults } from '../engine/faults/builds.ts';
import type { Fault } from '../engine/faults/fault.ts';
import type { Task } from '../engine/run/playback.ts';
import type { Plan } from './plan.ts';
import { parseHandIn, type ReadHandIn } from './read-hand-in.ts';
import { refusal } from './refusals.ts';
import { type FaultVerdict, type GradedReport, gradeReport, verdictOn } from './verdicts.ts';

export interface NamedText {
  readonly name: string;
  readonly text: string;
}

/** One student's work on one release. */
export interface Marks {
  readonly student: string;
  /** From 1. */
  readonly release: number;
  /** None if he has handed nothing in. */
  readonly file?: string;
  readonly reports: readonly GradedReport[];
  readonly faults: readonly { readonly fault: Fault; readonly verdict: FaultVerdict }[];
}

interface SetAside {
  readonly file: string;
  readonly error: RecuadroError;
}

export interface Grades {
  /** By release, and in the order of the class list. A release that nobody handed in is left out. */
  readonly marks: readonly Marks[];
  readonly setAside: readonly SetAside[];
}

interface Received {
  readonly file: string;
  readonly handIn: ReadHandIn;
}

/** A file that cannot be graded is named, and the others are graded. */
export function* gradeClass(
  game: GameWithFaults,
  plan: Plan,
  files: readonly NamedText[],
): Task<Grades> {
  const { received, setAside } = receive(plan, files);
  const marks: Marks[] = [];
  let done = 0;
  for (const { student, release, build } of expectedIn(plan, received)) {
    const { file, handIn } = received.get(build) ?? {};
    const reports: GradedReport[] = [];
    for (const report of handIn?.reports ?? []) {
      reports.push(gradeReport(game, build, report, reports));
      yield done / received.size;
    }
    if (handIn) done++;
    const planted = game.builds.faultsIn(build);
    const faults = planted.map((fault) => ({ fault, verdict: verdictOn(fault, reports) }));
    marks.push({ student, release, file, reports, faults });
  }
  return { marks, setAside };
}

export function countOf({ faults }: Marks, verdict: FaultVerdict): number {
  return faults.filter((each) => each.verdict === verdict).length;
}

/** By build. Of two files from one student, the one with more reports counts; else the later. */
function receive(
  plan: Plan,
  files: readonly NamedText[],
): { received: Map<string, Received>; setAside: SetAside[] } {
  const received = new Map<string, Received>();
  const setAside: SetAside[] = [];
  for (const { name, text } of files) {
    const read = readFor(plan, text);
    if (read instanceof RecuadroError) {
      setAside.push({ file: name, error: read });
      continue;
    }
    const both = [{ file: name, handIn: read }, received.get(read.build) ?? []].flat();
    const [kept, other] = both.sort((a, b) => b.handIn.reports.length - a.handIn.reports.length);
    received.set(read.build, kept!);
    if (!other) continue;
    const message = `The same student also handed in ${kept!.file}, which counts`;
    setAside.push({
      file: other.file,
      error: refusal('repeated', message, { subject: kept!.file }),
    });
  }
  return { received, setAside };
}

/** A hand-in of one of the plan's builds, or why the text is none. */
export function readFor(plan: Plan, text: string): ReadHandIn | RecuadroError {
  try {
    const handIn = parseHandIn(text);
    const builds = plan.students.flatMap(({ releases }) => releases.map(({ build }) => build));
    if (handIn.game === plan.game && builds.includes(handIn.build)) return handIn;
    return refusal('not-in-plan', 'Its build is not in this plan');
  } catch (error) {
    if (error instanceof RecuadroError) return error;
    throw error;
  }
}

function expectedIn(
  plan: Plan,
  received: ReadonlyMap<string, Received>,
): { student: string; release: number; build: string }[] {
  const all = plan.students.flatMap(({ name, releases }) =>
    releases.map(({ build }, index) => ({ student: name, release: index + 1, build })),
  );
  const begun = new Set(
    all.filter(({ build }) => received.has(build)).map(({ release }) => release),
  );
  return all.filter(({ release }) => begun.has(release)).sort((a, b) => a.release - b.release);
}
