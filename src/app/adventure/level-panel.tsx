import { Play, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { optionsOfLevel } from '../../engine/contract/adventure.ts';
import { startRun } from '../../engine/run/run.ts';
import { asAdventureView } from '../../stage/adventure.ts';
import { Button } from '../../stage/ui/button.tsx';
import { type GameContext, playAddress } from '../shell/game-context.ts';
import { Preview } from '../shell/preview.tsx';
import { addressOf } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { needsOf } from '../stars/needs.ts';
import { Needs } from '../stars/stars.tsx';
import { mapWords } from './words.ts';

interface PanelProps {
  readonly context: GameContext;
  readonly level: number;
  readonly earned: number;
  /** The adventure's save is a game of this level. */
  readonly isSaved: boolean;
}

/** The chosen level before it is played: its board, its idea and its marks (V3). */
export function LevelPanel({ context, level, earned, isSaved }: PanelProps): JSX.Element {
  const { id } = context;
  const view = asAdventureView(context.view);
  const run = useMemo(() => startRun(context.view.game, optionsOfLevel(level)), [context, level]);
  const marks = run.ruleset.starMarks!(run.setup);
  const afresh = playAddress(id, optionsOfLevel(level), { fresh: 1 });
  return (
    <section class="card level-panel">
      <div class="preview">
        <Preview view={context.view} run={run} />
      </div>
      <div class="about" aria-live="polite">
        <h2>
          {level} · {view.levelName('adventure', level)}
        </h2>
        <p>{view.ideaOf(level)}</p>
      </div>
      <Needs needs={needsOf({ marks }, view)} earned={earned} />
      <div class="row">
        <Button
          kind="main"
          icon={Play}
          label={isSaved ? words().continue : words().play}
          href={isSaved ? addressOf(id, 'paused') : afresh}
        />
        {isSaved && (
          <Button kind="icon" icon={RotateCcw} label={mapWords().restart} href={afresh} />
        )}
      </div>
    </section>
  );
}
