import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { settleOptions } from '../../engine/run/setup.ts';
import type { Goal } from '../../stage/stars.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import type { View } from '../../stage/view.ts';
import { type GameScreenProps, playAddress } from '../shell/game-context.ts';
import { findPart } from '../shell/parts.ts';
import { NotFound } from '../shell/problem.tsx';
import { addressOf } from '../shell/routes.ts';
import { nameOfLevel, words } from '../shell/words.ts';
import { historyEdition, listRuns } from '../storage/history.ts';
import { needsOf } from './needs.ts';
import { type Progress, progressOf } from './progress.ts';
import { Needs, StarCount } from './stars.tsx';
import { starWords } from './words.ts';

export function useProgress(partId: string): Progress | undefined {
  return useLoaded(
    async () => progressOf(findPart(partId)!, await listRuns(partId)),
    [partId, historyEdition.value],
  );
}

/** V4: each goal of a game with no adventure, and what its stars need. */
export function StarsScreen({ context }: GameScreenProps): JSX.Element {
  const { id, name, view } = context;
  const progress = useProgress(id);
  if (findPart(id)!.loadStars === undefined) return <NotFound />;
  const count = progress && <StarCount earned={progress.earned} possible={progress.possible} />;
  return (
    <Page title={`${name}: ${words().stars}`} back={addressOf(id)} tools={count} size="wide">
      <p class="soft">{starWords().about}</p>
      <ul class="goals">
        {progress?.scheme.goals.map((goal, index) => (
          <li key={index} class="card">
            <div class="row">
              <h2>{nameOfGoal(view, goal)}</h2>
              <Button
                kind="icon"
                icon={Play}
                label={`${words().play}: ${nameOfGoal(view, goal)}`}
                href={playAddress(id, goal.options)}
              />
            </div>
            <Needs needs={needsOf(goal, progress.scheme)} earned={progress.stars[index]!} />
          </li>
        ))}
      </ul>
    </Page>
  );
}

function nameOfGoal(view: View, { options, isCustom }: Goal): string {
  if (isCustom) return starWords().custom;
  const setup = settleOptions(view.game, options);
  const name = view.variantName?.(setup) ?? nameOfLevel(view, setup.mode, setup.level);
  return setup.mode === 'original' ? name : `${view.words().modes[setup.mode]!.name} · ${name}`;
}
