import { Wrench } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../stage/ui/button.tsx';
import { lazy } from '../../stage/ui/loading.tsx';
import type { GameInPlay } from '../shell/game-context.ts';
import { isFromTools } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { isTesting, keepSpeed } from '../test-panel/kept-state.ts';
import type { ToolsProps } from './tools-menu.tsx';

// All that play needs of the workshop. The rest is fetched when it is asked for.

const ToolsMenu = lazy(async () => (await import('./tools-menu.tsx')).ToolsMenu);
const TestPanel = lazy(async () => (await import('../test-panel/test-panel.tsx')).TestPanel);
const Companion = lazy(async () => (await import('./companion.tsx')).Companion);

export function Tools(props: ToolsProps & { readonly kind?: 'quiet' }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind={props.kind} icon={Wrench} label={words().tools} onClick={() => setOpen(true)} />
      {isOpen && <ToolsMenu {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What the workshop puts beside the board. */
export function Beside({ play }: { readonly play: GameInPlay }): JSX.Element {
  const isOpen = isTesting.value;
  // Here and not in the panel, so that no time passes while its code is fetched.
  useLayoutEffect(() => (isOpen ? keepSpeed(play.session) : undefined), [play, isOpen]);
  return (
    <>
      {isFromTools(play.from) && <Companion play={play} />}
      {isOpen && <TestPanel play={play} onClose={() => (isTesting.value = false)} />}
    </>
  );
}

/** For a menu that covers the board: the way back to the editor or the scenes. */
export function WayBack({ play }: { readonly play: GameInPlay }): JSX.Element | null {
  return isFromTools(play.from) ? <Companion play={play} inMenu /> : null;
}
