import type { Action, Kit } from '../contract/game.ts';
import { type Replay, toReplay } from '../run/replay.ts';
import { startRun } from '../run/run.ts';
import { parseScript } from '../run/script.ts';
import { actingFaults } from './acting.ts';
import { codeOf, type GameWithFaults } from './builds.ts';
import type { Fault } from './fault.ts';

/** A fault's witness, played on a build of it and these others; nothing if it has none. */
export function witnessOf<K extends Kit>(
  game: GameWithFaults<K>,
  fault: Fault<K>,
  others: readonly Fault<K>[] = [],
): Replay | undefined {
  if (!fault.witness) return undefined;
  const { options, script } = fault.witness;
  const run = startRun(game, { ...options, build: codeOf(game, [fault, ...others]) });
  for (const step of parseScript(run.ruleset.moves, script)) {
    if ('wait' in step) run.advance(step.wait);
    else run.act(step.action as Action<K>);
  }
  return toReplay(run);
}

/** Whether, in a build of these, each witness shows its own fault and no other. */
export function showApart<K extends Kit>(
  game: GameWithFaults<K>,
  faults: readonly Fault<K>[],
): boolean {
  return faults.every((fault) => {
    const witness = witnessOf(game, fault, faults);
    if (!witness) return true;
    const acting = actingFaults(game, witness);
    return acting.length === 1 && acting[0]!.fault === fault;
  });
}
