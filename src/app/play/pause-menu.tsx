import { BookOpen, House, Play, RotateCcw, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { keyFor } from '../../stage/input/key-names.ts';
import { intentOf } from '../../stage/input/keyboard.ts';
import { device } from '../../stage/preferences.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { Toggle } from '../../stage/ui/fields.tsx';
import { Switches } from '../settings/switches.tsx';
import { addressOf } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Tools, WayBack } from '../tools/entry.tsx';
import type { Session } from './session.ts';
import { playWords } from './words.ts';

export function PauseMenu({ session }: { readonly session: Session }): JSX.Element {
  const { cabinet, run } = session;
  const { id } = cabinet;
  const resume = (): void => session.resume();

  function onKeyDown(event: KeyboardEvent): void {
    if (intentOf(event) !== 'pause') return;
    event.preventDefault();
    resume();
  }

  const visit = (address: string) => () => session.leaveFor(address);

  if (session.isAskingToRestart.value) return <RestartQuestion session={session} />;
  return (
    <Dialog title={playWords().paused} onCancel={resume} onKeyDown={onKeyDown}>
      {run.assisted && <p class="soft">{playWords().assisted}</p>}
      <Button kind="main" autofocus icon={Play} label={words().continue} onClick={resume} />
      <WayBack session={session} />
      <div class="menu">
        <Button icon={RotateCcw} label={playWords().restart} onClick={() => session.restart()} />
        <Button
          icon={BookOpen}
          label={words().instructions}
          onClick={visit(addressOf(id, 'instructions', { paused: 1 }))}
        />
        <Button
          icon={Settings}
          label={words().settings}
          onClick={visit(addressOf('settings', '', { paused: id }))}
        />
        <Button icon={House} label={words().toStart} href={addressOf(id)} />
        <Tools cabinet={cabinet} run={run} onTest={resume} />
      </div>
      <div class="switches">
        <Toggle
          label={words().sound}
          checked={!settings.value.muted}
          onChange={(on) => changeSettings({ muted: !on })}
        />
        <Switches cabinet={cabinet} />
      </div>
    </Dialog>
  );
}

function RestartQuestion({ session }: { readonly session: Session }): JSX.Element {
  const resume = (): void => session.resume();
  const restart = (): void => session.restart();

  function onKeyDown(event: KeyboardEvent): void {
    const intent = intentOf(event);
    if (event.repeat || (intent !== 'pause' && intent !== 'restart')) return;
    event.preventDefault();
    if (intent === 'pause') resume();
    else restart();
  }

  return (
    <Dialog title={playWords().askRestart} onCancel={resume} onKeyDown={onKeyDown}>
      {device.value === 'keyboard' && (
        <p class="soft">{playWords().confirmWith(keyFor('restart'))}</p>
      )}
      <Button kind="main" autofocus icon={Play} label={words().continue} onClick={resume} />
      <Button icon={RotateCcw} label={playWords().restart} onClick={restart} />
    </Dialog>
  );
}
