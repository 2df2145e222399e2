import { Bug, ClipboardList, ListOrdered } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isFinished } from '../../engine/contract/state.ts';
import { toReplay } from '../../engine/run/replay.ts';
import { Button } from '../../stage/ui/button.tsx';
import type { BuildButtonsProps, GameContext } from '../shell/game-context.ts';
import { addressOf, go } from '../shell/routes.ts';
import { idOf } from '../storage/history.ts';
import { RulesDialog } from './rules/rules-screen.tsx';
import { ruleWords } from './rules/words.ts';
import { huntWords } from './words.ts';

export function BuildBadge({ context }: { readonly context: GameContext }): JSX.Element {
  return (
    <p class="build-badge">
      <Bug aria-hidden size={20} strokeWidth={2.5} />
      <b>{huntWords().testBuild}</b> <span>{context.view.game.build}</span>
    </p>
  );
}

export function BuildMark({ context }: { readonly context: GameContext }): JSX.Element {
  return (
    <div class="row build-mark">
      <BuildBadge context={context} />
      <DeskButton context={context} kind="icon" />
    </div>
  );
}

function DeskButton({ context, kind }: { context: GameContext; kind?: 'icon' }): JSX.Element {
  const href = addressOf(context.id, 'class');
  return <Button kind={kind} icon={ClipboardList} label={huntWords().myReports} href={href} />;
}

type Played = BuildButtonsProps['play'];

/** Stops the game, and hands its replay to the form by way of the tab's history. */
function report({ context, session, info }: Played): void {
  session.pause();
  const { run } = session;
  if (!isFinished(run)) session.saveNow();
  const way = isFinished(run) ? { ended: idOf({ info, run }) } : { paused: 1 };
  go(addressOf(context.id, 'report', way), 'push', JSON.stringify(toReplay(run)));
}

export function BuildButtons({ play, place }: BuildButtonsProps): JSX.Element {
  const [showsRules, setShowsRules] = useState(false);
  const { context } = play;
  const toReport = { icon: Bug, label: huntWords().report, onClick: () => report(play) };
  if (place === 'strip') {
    return (
      <span class="report-now">
        <Button kind="icon" {...toReport} />
      </span>
    );
  }
  return (
    <>
      <div class="menu hunt-menu">
        <Button {...toReport} />
        <Button icon={ListOrdered} label={ruleWords().rules} onClick={() => setShowsRules(true)} />
        <DeskButton context={context} />
      </div>
      {showsRules && <RulesDialog context={context} onClose={() => setShowsRules(false)} />}
    </>
  );
}
