import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { isFromTools } from '../shell/routes.ts';
import { readLearnt, writeLearnt } from '../storage/learnt.ts';
import { mayHaveDatabase } from '../storage/local.ts';
import type { Play } from './play.ts';

interface Props {
  readonly play: Play;
}

/** The prompts of a first game. Any other play fetches none of their code. */
export function FirstGame({ play }: Props): JSX.Element | null {
  const mayBeFirst = useMemo(() => {
    const { info, from, context } = play;
    const isOrdinary = info.ghost === undefined && !isFromTools(from) && !context.build;
    return isOrdinary && readLearnt(play.run.game.id) !== 'all';
  }, [play]);
  return mayBeFirst ? <PromptRegion play={play} /> : null;
}

/** It is there before its first prompt, or a screen reader would not read that out. */
function PromptRegion({ play }: Props): JSX.Element {
  // A game goes on without its prompts, if the network or the database fails.
  const Prompter = useLoaded(() => loadPrompter(play).catch(() => undefined), [play]);
  return (
    <div class="prompts" aria-live="polite">
      {Prompter && <Prompter />}
    </div>
  );
}

async function loadPrompter(play: Play): Promise<(() => JSX.Element | null) | undefined> {
  const { id } = play.run.game;
  const actionsBefore = play.run.actionCount;
  if (readLearnt(id) === undefined) {
    const isResumed = actionsBefore > 0 && !play.info.isKnown;
    const hasPlayed = isResumed || (await hasRuns(id));
    writeLearnt(id, hasPlayed ? 'all' : []);
    if (hasPlayed) return undefined;
  }
  return (await import('./prompts/prompter.tsx')).createPrompter(play, actionsBefore);
}

async function hasRuns(gameId: string): Promise<boolean> {
  if (!(await mayHaveDatabase())) return false;
  const { listEntries } = await import('../storage/database.ts');
  return (await listEntries(`run/${gameId}/`, { strict: true })).length > 0;
}
