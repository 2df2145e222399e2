import { Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isFinished } from '../../engine/contract/state.ts';
import { Button } from '../../stage/ui/button.tsx';
import { ShareDialog } from '../../stage/ui/share.tsx';
import { streakOf } from '../shell/days.ts';
import type { GameContext } from '../shell/game-context.ts';
import { addressOf } from '../shell/routes.ts';
import { listRuns, type RunRecord } from '../storage/history.ts';
import { dailyWords } from './words.ts';

/** The days whose challenge was played to its end, won or lost. */
export function daysPlayed(runs: readonly RunRecord[]): Set<string> {
  const days = runs.filter(isFinished).map(({ options }) => options.daily);
  return new Set(days.filter((day) => typeof day === 'string'));
}

/** Offers a daily challenge's result as a line of text that gives nothing of the game away. */
export function ShareResult({
  context,
  record,
}: {
  context: GameContext;
  record: RunRecord;
}): JSX.Element | null {
  const [text, setText] = useState<string>();
  const day = record.options.daily;
  if (typeof day !== 'string' || record.assisted) return null;

  async function compose(played: string): Promise<void> {
    const streak = streakOf(daysPlayed(await listRuns(context.id)), played);
    const link = new URL(addressOf(context.id, 'daily'), location.href).href;
    const result = `${dailyWords().points(record.score)} · ${dailyWords().streak(streak)}`;
    setText(`Recuadro · ${context.name} ${played} · ${result} ${link}`);
  }

  return (
    <>
      <Button icon={Share2} label={dailyWords().share} onClick={() => void compose(day)} />
      {text && (
        <ShareDialog title={dailyWords().share} text={text} onClose={() => setText(undefined)} />
      )}
    </>
  );
}
