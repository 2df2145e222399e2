import { type Signal, signal } from '@preact/signals';
import { HAND_IN_LIMITS } from '../../classroom/hand-in.ts';
import { readReplay, type Replay } from '../../engine/run/replay.ts';
import { digestOf } from '../storage/branches.ts';
import { newRunInfo } from '../storage/saves.ts';
import { isComplete, isEmpty } from './refusals.ts';
import {
  keepReport,
  type KeptReport,
  listReports,
  removeReport,
  replayOfReport,
} from './reports.ts';

/** The report in the form. It is stored at every change, once there is something in it. */
export class ReportDraft {
  readonly report: Signal<KeptReport>;
  readonly replay: Replay | undefined;
  readonly #part: string;
  #isStored: boolean;
  #isReplayStored = false;

  constructor(part: string, report: KeptReport, replay: Replay | undefined, isStored: boolean) {
    this.#part = part;
    this.report = signal(report);
    this.replay = replay;
    this.#isStored = isStored;
  }

  /** False if the device would not keep it. The student has then been told. */
  async change(changed: Partial<KeptReport>): Promise<boolean> {
    const before = this.report.peek();
    // A clock that was put back must not let an earlier version stand.
    const report = { ...before, ...changed, at: Math.max(Date.now(), before.at + 1) };
    this.report.value = report;
    if (isEmpty(report) && !this.#isStored) return true;
    // The replay is too large to store at each key. Another tab may have deleted it meanwhile.
    const replay = this.#isReplayStored && !('isOpen' in changed) ? undefined : this.replay;
    this.#isStored = true;
    this.#isReplayStored = true;
    return keepReport(this.#part, report, before, replay);
  }

  /** As the form is left: a report that has been wiped clean is none. */
  close(): void {
    const report = this.report.peek();
    if (this.#isStored && isEmpty(report)) void removeReport(this.#part, report.id);
  }
}

export interface OpenedDraft {
  /** None when there is no room for another report. */
  readonly draft?: ReportDraft;
  /** Another report that was left half-written. */
  readonly unfinished?: KeptReport;
}

/**
 * The report with this id; else the one that was being written about just this game; else a new
 * one. `handed` is the text of the game's replay, if there is one.
 */
export async function openDraft(
  part: string,
  id: string | null,
  handed: unknown,
): Promise<OpenedDraft> {
  const replay = typeof handed === 'string' ? readReplay(JSON.parse(handed)) : undefined;
  const digest = replay && digestOf(replay);
  const reports = await listReports(part);
  const stored = reports.findLast((each) =>
    id === null ? each.isOpen && each.game?.digest === digest : each.id === id,
  );
  if (stored) {
    return { draft: new ReportDraft(part, stored, await replayOfReport(part, stored), true) };
  }
  if (reports.length >= HAND_IN_LIMITS.reports) return {};
  return {
    draft: new ReportDraft(part, blankReport(replay), replay, false),
    unfinished: reports.findLast((each) => !isComplete(each)),
  };
}

function gameAtItsEnd(replay: Replay): KeptReport['game'] {
  return {
    digest: digestOf(replay),
    moment: { tick: replay.tick, actions: replay.actions.length },
  };
}

function blankReport(replay: Replay | undefined): KeptReport {
  const texts = { title: '', rule: '', expected: '', observed: '' };
  const game = replay && gameAtItsEnd(replay);
  return { version: 1, id: newRunInfo().id, at: 0, ...texts, game, isOpen: true };
}
