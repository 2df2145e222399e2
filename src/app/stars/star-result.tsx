import type { JSX } from 'preact';
import type { Run } from '../../engine/run/run.ts';
import { asAdventureView } from '../../stage/adventure.ts';
import { useLoaded } from '../../stage/ui/loading.tsx';
import type { GameContext } from '../shell/game-context.ts';
import { findPart } from '../shell/parts.ts';
import { isFromTools } from '../shell/routes.ts';
import { listRuns } from '../storage/history.ts';
import { isCleared, lastLevelOfRun } from './clears.ts';
import { needsOf } from './needs.ts';
import { progressOf, starsFor } from './progress.ts';
import { Stars } from './stars.tsx';
import { starWords } from './words.ts';

interface Played {
  readonly context: GameContext;
  readonly run: Run;
  readonly from: string | undefined;
}

export interface StarStanding {
  /** What this run has just earned: none for a loss. */
  readonly earned: number;
  /** The most that any run has earned here, this one included. */
  readonly best: number;
  needs(): string[];
}

/** How a run's present level stands; nothing, where that gives no stars. */
export function useStarStanding(played: Played): StarStanding | undefined {
  const { run } = played;
  return useLoaded(() => standingOf(played), [run, run.level, run.status]);
}

async function standingOf({ context, run, from }: Played): Promise<StarStanding | undefined> {
  const part = findPart(context.id)!;
  const isAdventure = part.mode === 'adventure';
  if (isFromTools(from) || !(isAdventure || part.loadStars !== undefined)) return undefined;
  const clear = lastLevelOfRun(run);
  const isEarned = isCleared(run);
  const { scheme, stars } = (await progressOf(part, await listRuns(part.id)))!;
  const index = scheme.goalOf(clear);
  const goal = scheme.goals[index];
  if (!goal) return undefined;
  const earned = isEarned ? starsFor(goal, clear) : 0;
  const needs = (): string[] =>
    isAdventure
      ? needsOf({ marks: run.ruleset.starMarks!(run.setup) }, asAdventureView(context.view))
      : needsOf(goal, scheme);
  return { earned, best: Math.max(earned, stars[index]!), needs };
}

/** The stars of a win, or after a loss those already had; and what the next one needs. */
export function StarResult({ standing, run }: { standing: StarStanding; run: Run }): JSX.Element {
  const { earned, best } = standing;
  const own = starWords();
  const needs = standing.needs();
  const next = needs[best];
  // Help held this run to one star, whatever its figures were.
  const saysNoHelp = run.assisted && best > 0 && !next?.includes(own.unaided);
  return (
    <div class={earned > 0 ? 'star-result won' : 'star-result'}>
      <Stars earned={earned || best} possible={needs.length} />
      {next === undefined ? (
        <p class="soft">{own.all}</p>
      ) : (
        <p>
          <b>{own.next}</b> {next}
          {saysNoHelp && own.withoutHelp}.
        </p>
      )}
    </div>
  );
}
