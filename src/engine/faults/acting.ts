import type { Move } from '../contract/actions.ts';
import type { Action, Kit, Observation } from '../contract/game.ts';
import type { Ruleset } from '../contract/ruleset.ts';
import { TICKS_PER_SECOND } from '../limits.ts';
import { finish, playBack } from '../run/playback.ts';
import { actionsOf, openingOf, type Replay } from '../run/replay.ts';
import { Run, type TimedAction } from '../run/run.ts';
import { type GameWithFaults, plant } from './builds.ts';
import type { Fault } from './fault.ts';

// Which of a build's faults show at the end of a replay. A run with a fault and one without it part
// for good at their first difference, which says nothing of later moments. So the run without it
// follows the other, and takes its state again after each difference that comes too early.

/** A fault counts if it shows this long, or this many moves, before the end. */
const WINDOW_TICKS = 3 * TICKS_PER_SECOND;
const WINDOW_MOVES = 3;
/** How long before the window a fault may have set something up, such as a timer. The longest are of 10 s. */
const LEAD_TICKS = 12 * TICKS_PER_SECOND;
/** How often the two are compared, before the window and in it. */
const STRIDE_TICKS = { before: 100, within: 10 };

export interface Difference<K extends Kit = Kit> {
  readonly fault: Fault<K>;
  readonly tick: number;
  /** How many of the replay's actions had been taken. */
  readonly actions: number;
  /** With the fault, and without it. */
  readonly observed: Observation<K>;
  readonly expected: Observation<K>;
  /** The same two, to be drawn. */
  readonly runs: readonly [observed: Run<K>, expected: Run<K>];
}

/** Time passes, and then an action may be taken. */
interface Step {
  readonly ticks: number;
  readonly action?: Move;
  readonly isInWindow: boolean;
  /** The two are not compared after it. Drawing their boards is most of the cost. */
  readonly isUnseen?: boolean;
}

/** The build's own run after a step. */
interface Moment<K extends Kit> extends Step {
  readonly seen?: { readonly run: Run<K>; readonly look: Look };
}

/** What is on the board, and the figures beside it, which may give a timer away long before. */
interface Look {
  readonly board: string;
  readonly all: string;
}

/** The faults of a replay's build that visibly act just before its end, each with its first sign. */
export function actingFaults<K extends Kit>(
  game: GameWithFaults<K>,
  replay: Replay,
): Difference<K>[] {
  const opening = openingOf(game, replay);
  const { build } = opening.setup;
  const faults = build === undefined ? [] : game.builds.faultsIn(build);
  const moments = momentsOf(opening, replay);
  return faults.flatMap((fault) => {
    if (!fault.witness) return [];
    const others = faults.filter((other) => other !== fault);
    const found = firstInWindow(moments, plant(game, others));
    return found ? [{ fault, ...found }] : [];
  });
}

function lookAt<K extends Kit>(run: Run<K>): Look {
  const board = [run.status, run.level, run.score, ...run.board()].join();
  return { board, all: board + JSON.stringify(run.stats()) };
}

/** A refused action is no fault by itself: what shows is that it had no effect. */
function take<K extends Kit>(run: Run<K>, { ticks, action }: Step): void {
  run.advance(ticks);
  if (action) run.act(action as Action<K>);
}

function momentsOf<K extends Kit>(run: Run<K>, replay: Replay): Moment<K>[] {
  const record = actionsOf(replay, run.ruleset.moves);
  const from = run.mode.realTime ? Math.max(0, replay.tick - WINDOW_TICKS - LEAD_TICKS) : 0;
  const earlier = record.filter(({ tick }) => tick < from);
  finish(playBack(run, earlier, from));
  const later = record.slice(earlier.length);
  const steps = run.mode.realTime ? stepsInTime(later, from, replay.tick) : stepsByMove(later);
  // The start is in the window if no step comes before the window.
  const start: Step = {
    ticks: 0,
    isInWindow: from === 0 && steps.every((step) => step.isInWindow),
  };
  return [start, ...steps].map((step) => {
    take(run, step);
    return step.isUnseen ? step : { ...step, seen: { run: run.clone(), look: lookAt(run) } };
  });
}

function stepsByMove(record: readonly TimedAction[]): Step[] {
  const moves = record.flatMap(({ action }, index) => (action.type === 'assist' ? [] : [index]));
  const first = moves.length > WINDOW_MOVES ? moves.at(-WINDOW_MOVES)! : 0;
  return record.map(({ tick, action }, index) => ({
    ticks: tick - (record[index - 1]?.tick ?? 0),
    action,
    isInWindow: index >= first,
  }));
}

function stepsInTime(record: readonly TimedAction[], from: number, to: number): Step[] {
  const windowAt = to - WINDOW_TICKS;
  const steps: Step[] = [];
  let now = from;
  function waitUntil(tick: number): void {
    while (now < tick) {
      const isInWindow = now >= windowAt;
      const stride = isInWindow ? STRIDE_TICKS.within : STRIDE_TICKS.before;
      // Strides are counted from the window's start, so that one ends there.
      const stop = windowAt + stride * (Math.floor((now - windowAt) / stride) + 1);
      const next = Math.min(stop, tick);
      steps.push({ ticks: next - now, isInWindow, isUnseen: !isInWindow && next < stop });
      now = next;
    }
  }
  for (const { tick, action } of record) {
    waitUntil(tick);
    steps.push({ ticks: 0, action, isInWindow: tick >= windowAt, isUnseen: tick < windowAt });
  }
  waitUntil(to);
  return steps;
}

type Found<K extends Kit> = Omit<Difference<K>, 'fault'>;

function firstInWindow<K extends Kit>(
  moments: readonly Moment<K>[],
  ruleset: Ruleset<K>,
): Found<K> | undefined {
  const byFigures = follow(moments, ruleset, 'all');
  if (byFigures.found || !byFigures.hasDiffered) return byFigures.found;
  // A timer that showed early in the figures shows again on the board, when it runs out.
  return follow(moments, ruleset, 'board').found;
}

function follow<K extends Kit>(
  moments: readonly Moment<K>[],
  ruleset: Ruleset<K>,
  part: keyof Look,
): { found?: Found<K>; hasDiffered: boolean } {
  const start = moments[0]!.seen!.run;
  const isFresh = start.tick === 0 && start.actionCount === 0;
  const { game, setup, table } = start;
  let follower = isFresh
    ? new Run({ game, setup, table, ruleset }, ruleset.create(setup, ruleset.laws))
    : start.clone(ruleset);
  let hasDiffered = false;
  for (const [index, moment] of moments.entries()) {
    // An undo plays earlier moves again, so a difference in it is a sign of those, and not new.
    const canShow = moment.isInWindow && moment.action?.type !== 'undo';
    const before = canShow ? follower.clone() : undefined;
    take(follower, moment);
    const { seen } = moment;
    if (!seen || lookAt(follower)[part] === seen.look[part]) continue;
    if (before) {
      const leader = moments[Math.max(0, index - 1)]!.seen!.run.clone();
      return { found: pinpoint(leader, before, moment, part), hasDiffered };
    }
    hasDiffered = true;
    follower = seen.run.clone(ruleset);
  }
  return { hasDiffered };
}

/** Takes two runs through the step in which they part, as far as the first tick that differs. */
function pinpoint<K extends Kit>(
  leader: Run<K>,
  follower: Run<K>,
  step: Step,
  part: keyof Look,
): Found<K> {
  const isTimeOnly = leader.mode.realTime && !step.action;
  const pieces = isTimeOnly ? Array<Step>(step.ticks).fill({ ...step, ticks: 1 }) : [step];
  for (const piece of pieces) {
    take(leader, piece);
    take(follower, piece);
    if (lookAt(leader)[part] !== lookAt(follower)[part]) break;
  }
  const [observed, expected] = [leader.observe(), follower.observe()];
  return {
    tick: leader.tick,
    actions: leader.actionCount,
    observed,
    expected,
    runs: [leader, follower],
  };
}
