import {
  Bot,
  Clapperboard,
  Code,
  Download,
  Film,
  FlaskConical,
  FolderOpen,
  Link,
  PencilRuler,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Options } from '../../engine/contract/game.ts';
import { toReplay } from '../../engine/run/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { openFile, saveReplay, watchReplay } from '../sharing/files.ts';
import { watchAddress } from '../sharing/links.ts';
import { useSharing } from '../sharing/share-link.tsx';
import { toolWords } from '../sharing/words.ts';
import type { GameContext } from '../shell/game-context.ts';
import { attempt } from '../shell/notices.tsx';
import { addressOf, go } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { takesBots } from '../storage/bots.ts';
import { randomSeed } from '../storage/saves.ts';
import { isTesting } from '../test-panel/kept-state.ts';
import '../sharing/sharing.css';

export interface ToolsProps {
  readonly context: GameContext;
  /** The run under the menu; on the start screen, the options that were chosen instead. */
  readonly run?: Run;
  readonly options?: Options;
  /** Brings a board into sight, for the test panel to stand beside. */
  readonly onTest: () => void;
}

interface MenuProps extends ToolsProps {
  readonly onClose: () => void;
}

export function ToolsMenu(props: MenuProps): JSX.Element {
  const { context, run, options, onTest, onClose } = props;
  const { id, view } = context;
  const own = toolWords();
  const watchBot = (): void =>
    go(addressOf(id, 'watch', { bot: 1, seed: randomSeed(), ...options }));

  function test(): void {
    isTesting.value = true;
    onClose();
    onTest();
  }

  return (
    // The menu beneath must not take a key of this one's for "resume" or "play again".
    <div class="tools" onKeyDown={(event) => event.stopPropagation()}>
      <Dialog title={words().tools} onCancel={onClose}>
        <div class="menu">
          {run && <RunTools run={run} />}
          {options && view.game.load.bot !== undefined && (
            <Button icon={Bot} label={own.watchBot} onClick={watchBot} />
          )}
          <Button icon={FlaskConical} label={own.testPanel} onClick={test} />
          <Button icon={Clapperboard} label={own.scenes} href={addressOf(id, 'scenes')} />
          <Button icon={PencilRuler} label={own.editor} href={addressOf(id, 'editor')} />
          {takesBots(id) && (
            <Button icon={Code} label={own.botEditor} href={addressOf(id, 'bot')} />
          )}
          <Button
            icon={FolderOpen}
            label={own.openFile}
            onClick={attempt(() => openFile(context))}
          />
        </div>
        <Button kind="quiet" label={words().close} onClick={onClose} />
      </Dialog>
    </div>
  );
}

function RunTools({ run }: { readonly run: Run }): JSX.Element {
  const own = toolWords();
  const { share, dialog } = useSharing();
  const shareReplay = (): void =>
    share(own.shareReplay, watchAddress(toReplay(run)), own.replayAbout);
  return (
    <>
      <Button
        icon={Film}
        label={own.watchReplay}
        onClick={attempt(() => watchReplay(toReplay(run), true))}
      />
      <Button icon={Link} label={own.shareReplay} onClick={attempt(shareReplay)} />
      <Button icon={Download} label={own.saveReplay} onClick={() => saveReplay(run)} />
      {dialog}
    </>
  );
}
