import { Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../stage/ui/button.tsx';
import { ShareDialog } from '../../stage/ui/share.tsx';
import { daysPlayed, streakOf } from '../shell/days.ts';
import type { GameContext } from '../shell/game-context.ts';
import { addressOf } from '../shell/routes.ts';
import { listRuns, type RunRecord } from '../storage/history.ts';
import { dailyWords } from './words.ts';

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
