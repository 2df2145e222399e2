import { signal } from '@preact/signals';
import { Wrench } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../stage/ui/button.tsx';
import { lazy } from '../../stage/ui/loading.tsx';
import type { Session } from '../play/session.ts';
import { words } from '../words.ts';
import { isFromWorkshop } from './origin.ts';
import type { ToolsProps } from './tools-menu.tsx';

// All that play needs of the workshop. The rest is fetched when it is asked for.

const ToolsMenu = lazy(async () => (await import('./tools-menu.tsx')).ToolsMenu);
const TestPanel = lazy(async () => (await import('./panel/test-panel.tsx')).TestPanel);
const Companion = lazy(async () => (await import('./companion.tsx')).Companion);

/** The test panel stays open from one game to the next. */
const isTesting = signal(false);

export function Tools(props: ToolsProps & { readonly kind?: 'quiet' }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind={props.kind} icon={Wrench} label={words().tools} onClick={() => setOpen(true)} />
      {isOpen && <ToolsMenu {...props} isTesting={isTesting} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What the workshop puts beside the board. */
export function Beside({ session }: { readonly session: Session }): JSX.Element {
  return (
    <>
      {isFromWorkshop(session.ticket.from) && <Companion session={session} />}
      {isTesting.value && <TestPanel session={session} onClose={() => (isTesting.value = false)} />}
    </>
  );
}

/** For a menu that covers the board: the way back to the editor or the scenes. */
export function WayBack({ session }: { readonly session: Session }): JSX.Element | null {
  return isFromWorkshop(session.ticket.from) ? <Companion session={session} inMenu /> : null;
}
