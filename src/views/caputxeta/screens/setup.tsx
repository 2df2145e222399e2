import { BookHeart } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Caputxeta } from '../../../games/caputxeta/rules/types.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { lazy } from '../../../stage/ui/loading.tsx';
import type { SetupProps, SummaryProps } from '../../../stage/view.ts';
import { words } from '../words/play.ts';

const Ending = lazy(async () => (await import('./story.tsx')).Ending);

export function Setup({ host }: SetupProps<Caputxeta>): JSX.Element {
  return <Button icon={BookHeart} label={words().story} href={host.address('story')} />;
}

/** C7. A custom board is won in one level, and is not the road to her grandmother's. */
export function Summary({ run }: SummaryProps<Caputxeta>): JSX.Element | null {
  return run.status === 'won' && run.setup.board === undefined ? <Ending /> : null;
}
