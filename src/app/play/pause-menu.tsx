import { BookOpen, House, Play as PlayIcon, RotateCcw, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { keyFor } from '../../stage/input/key-names.ts';
import { intentOf } from '../../stage/input/keyboard.ts';
import { device } from '../../stage/preferences.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { Toggle } from '../../stage/ui/fields.tsx';
import { Switches } from '../settings/switches.tsx';
import { addressOf, go } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Tools, WayBack } from '../tools/entry.tsx';
import type { Play } from './play.ts';
import { playWords } from './words.ts';

export function PauseMenu({ play }: { readonly play: Play }): JSX.Element {
  const { context, run } = play;
  const { id } = context;
  const resume = (): void => play.session.resume();

  function onKeyDown(event: KeyboardEvent): void {
    if (intentOf(event) !== 'pause') return;
    event.preventDefault();
    resume();
  }

  const visit = (address: string) => () => {
    play.session.saveNow();
    go(address);
  };

  if (play.session.isAskingToRestart.value) return <RestartQuestion play={play} />;
  return (
    <Dialog title={playWords().paused} onCancel={resume} onKeyDown={onKeyDown}>
      {run.assisted && <p class="soft">{words().assisted}</p>}
      <Button kind="main" autofocus icon={PlayIcon} label={words().continue} onClick={resume} />
      <WayBack play={play} />
      {context.build && <context.build.Buttons play={play} place="pause" />}
      <div class="menu">
        <Button
          icon={RotateCcw}
          label={playWords().restart}
          onClick={() => play.session.restart()}
        />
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
        <Tools context={context} run={run} onTest={resume} />
      </div>
      <div class="switches">
        <Toggle
          label={words().sound}
          checked={!settings.value.muted}
          onChange={(on) => changeSettings({ muted: !on })}
        />
        <Switches context={context} />
      </div>
    </Dialog>
  );
}

function RestartQuestion({ play }: { readonly play: Play }): JSX.Element {
  const resume = (): void => play.session.resume();
  const restart = (): void => play.session.restart();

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
      <Button kind="main" autofocus icon={PlayIcon} label={words().continue} onClick={resume} />
      <Button icon={RotateCcw} label={playWords().restart} onClick={restart} />
    </Dialog>
  );
}
