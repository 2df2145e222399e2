import { RecuadroError } from '../engine/errors.ts';
import { actingFaults, type Difference } from '../engine/faults/acting.ts';
import type { GameWithFaults } from '../engine/faults/builds.ts';
import type { Fault } from '../engine/faults/fault.ts';
import { checkLength, openingOf, readReplay, type Replay } from '../engine/run/replay.ts';
import type { ReadReport } from './read-hand-in.ts';

/** `to-review` is for the teacher's eye: a fault of the screen or of frequency may be meant. */
export type ReportVerdict = 'found' | 'duplicate' | 'wrong-rule' | 'not-reproduced' | 'to-review';
export type FaultVerdict = 'found' | 'wrong-rule' | 'to-review' | 'missed';

export interface GradedReport extends Omit<ReadReport, 'replay' | 'moment'> {
  readonly verdict: ReportVerdict;
  /** The fault that it shows; or, for review, the one that it may mean. */
  readonly fault?: Fault;
  readonly difference?: Difference;
  /** Its replay is damaged, or is not of the student's build. */
  readonly isUnplayable?: true;
}

/** Grades one student's next report, given the verdicts on his earlier ones. */
export function gradeReport(
  game: GameWithFaults,
  build: string,
  report: ReadReport,
  earlier: readonly GradedReport[],
): GradedReport {
  const { replay: _replay, moment: _moment, ...written } = report;
  const acting = actingIn(game, build, report);
  const hasRule = (fault: Fault): boolean => isUnder(fault, report);
  const isNew = (fault: Fault): boolean => verdictOn(fault, earlier) !== 'found';

  // The fault nearest the moment is the likeliest to be the one meant.
  const latestFirst = acting?.toSorted((a, b) => b.tick - a.tick || b.actions - a.actions) ?? [];
  const named = latestFirst.filter(({ fault }) => hasRule(fault));
  const earned = named.find(({ fault }) => isNew(fault));
  const shows = (verdict: ReportVerdict, difference: Difference): GradedReport => ({
    ...written,
    verdict,
    fault: difference.fault,
    difference,
  });
  if (earned) return shows('found', earned);
  if (named[0]) return shows('duplicate', named[0]);

  const byEye = game.builds.faultsIn(build).filter(({ witness }) => !witness);
  const meant = byEye.find(hasRule);
  if (meant) return { ...written, verdict: 'to-review', fault: meant };
  if (latestFirst[0]) return shows('wrong-rule', latestFirst[0]);
  if (report.replay === undefined && byEye.length > 0) return { ...written, verdict: 'to-review' };
  return { ...written, verdict: 'not-reproduced', ...(!acting && { isUnplayable: true }) };
}

export function verdictOn(fault: Fault, reports: readonly GradedReport[]): FaultVerdict {
  // Any report for review may be of any fault that only the eye can judge.
  const isAbout = (report: GradedReport): boolean =>
    report.verdict === 'to-review'
      ? !fault.witness && (!report.fault || report.fault.rule === fault.rule)
      : report.fault === fault;
  const given = reports.filter(isAbout).map(({ verdict }) => verdict);
  const best = (['found', 'wrong-rule', 'to-review'] as const).find((each) => given.includes(each));
  return best ?? 'missed';
}

/** Nothing if its replay cannot be played on this build. */
function actingIn(
  game: GameWithFaults,
  build: string,
  report: ReadReport,
): Difference[] | undefined {
  if (report.replay === undefined) return [];
  try {
    const replay = upToMoment(readReplay(report.replay), report.moment);
    const { setup, mode } = openingOf(game, replay);
    checkLength(replay, mode.realTime);
    if (setup.build !== build) return undefined;
    return [...actingFaults(game, replay), ...lastingIn(game, build, replay, report)];
  } catch (error) {
    if (error instanceof RecuadroError) return undefined;
    throw error;
  }
}

/** A wrong layout is still in sight long after it was laid. It counts for a report under its rule. */
function lastingIn(
  game: GameWithFaults,
  build: string,
  replay: Replay,
  report: ReadReport,
): Difference[] {
  const isMeant = (fault: Fault): boolean => fault.isLasting === true && isUnder(fault, report);
  if (!game.builds.faultsIn(build).some(isMeant)) return [];
  const actions = replay.actions.findLastIndex(([, text]) => text === 'next') + 1;
  const levelStart = upToMoment(replay, { actions, tick: replay.actions[actions - 1]?.[0] ?? 0 });
  const isAtStart = (difference: Difference): boolean => difference.actions === actions;
  return actingFaults(game, levelStart).filter((each) => isMeant(each.fault) && isAtStart(each));
}

function isUnder(fault: Fault, report: ReadReport): boolean {
  return fault.rule === report.rule.trim().toUpperCase();
}

function upToMoment(replay: Replay, moment: ReadReport['moment']): Replay {
  if (!moment) return replay;
  const tick = Math.min(moment.tick, replay.tick);
  return { ...replay, actions: replay.actions.slice(0, moment.actions), tick };
}
