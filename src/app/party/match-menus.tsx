import { BookOpen, Eye, Play, RotateCcw, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { leadersOf } from '../../engine/party/match.ts';
import { asPartyView } from '../../stage/party/view.ts';
import type { Stage } from '../../stage/stage.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { Toggle } from '../../stage/ui/fields.tsx';
import { Picture } from '../../stage/ui/picture.tsx';
import { playWords } from '../play/words.ts';
import { addressOf, go } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Tools, WayBack } from '../tools/entry.tsx';
import type { Match } from './match.ts';
import { Standings, verdictOf } from './scoreboard.tsx';
import { partyWords } from './words.ts';

export function MatchPause({ match }: { readonly match: Match }): JSX.Element {
  const { context, session, run, input } = match;
  const resume = (): void => session.resume();

  function showInstructions(): void {
    session.saveNow();
    go(addressOf(context.id, 'instructions', { paused: 1 }));
  }

  return (
    <Dialog title={playWords().paused} onCancel={resume}>
      {input.unplugged.value.map((seat) => (
        <p key={seat} class="error" role="alert">
          {partyWords().unplugged(match.nameOf(seat))}
        </p>
      ))}
      <Button kind="main" autofocus icon={Play} label={words().continue} onClick={resume} />
      <WayBack play={match} />
      <div class="menu">
        <Button icon={RotateCcw} label={playWords().restart} onClick={() => match.rematch()} />
        <Button icon={BookOpen} label={words().instructions} onClick={showInstructions} />
        <Button icon={Users} label={partyWords().players} href={addressOf(context.id)} />
        <Tools context={context} run={run} onTest={resume} />
      </div>
      <Toggle
        label={words().sound}
        checked={!settings.value.muted}
        onChange={(on) => changeSettings({ muted: !on })}
      />
    </Dialog>
  );
}

export function Winners({ stage }: { readonly stage: Stage }): JSX.Element {
  const view = asPartyView(stage.view);
  return (
    <div class="cast winners">
      {leadersOf(stage.loop.latest.seats!).map((seat) => (
        <Picture key={seat} art={view.portrait(seat)} size={112} margin={14} />
      ))}
    </div>
  );
}

export function MatchResult({ match }: { readonly match: Match }): JSX.Element {
  const { context, session, stage, run, nameOf } = match;
  const hide = (): void => void (session.isLookingAtBoard.value = true);
  return (
    <Dialog
      title={verdictOf(stage.loop.latest, nameOf)}
      picture={<Winners stage={stage} />}
      onCancel={hide}
    >
      <Standings stage={stage} nameOf={nameOf} size={44} />
      <Button
        kind="main"
        autofocus
        icon={RotateCcw}
        label={partyWords().rematch}
        onClick={() => match.rematch()}
      />
      <WayBack play={match} />
      <div class="row">
        <Button
          kind="quiet"
          icon={Users}
          label={partyWords().players}
          href={addressOf(context.id)}
        />
        <Button kind="quiet" icon={Eye} label={partyWords().seeBoard} onClick={hide} />
        <Tools kind="quiet" context={context} run={run} onTest={hide} />
      </div>
    </Dialog>
  );
}
