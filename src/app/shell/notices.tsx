import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import { createPortal, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../stage/ui/button.tsx';
import { openDialogs } from '../../stage/ui/dialog.tsx';
import { words } from './words.ts';

const SHOWN_MS = 9000;

const notices = signal<readonly string[]>([]);

function dismiss(text: string): void {
  notices.value = notices.peek().filter((each) => each !== text);
}

/** Tells the player something, over whatever screen is open. */
export function notify(text: string): void {
  if (notices.peek().includes(text)) return;
  notices.value = [...notices.peek(), text];
  setTimeout(() => dismiss(text), SHOWN_MS);
}

/** Inside the uppermost dialog, if any: only there can a notice be heard and closed. */
export function Notices(): JSX.Element {
  const uppermost = openDialogs.value.at(-1);
  return uppermost ? createPortal(<Tray />, uppermost) : <Tray />;
}

function Tray(): JSX.Element {
  const tray = useRef<HTMLDivElement>(null);
  const shown = notices.value;
  // As a popover it is neither clipped by a dialog nor moved with it.
  useLayoutEffect(() => void tray.current!.togglePopover?.(true));
  return (
    <div ref={tray} class="notices" popover="manual" role="status">
      {shown.map((text) => (
        <p key={text}>
          <span>{text}</span>
          <Button kind="icon" icon={X} label={words().close} onClick={() => dismiss(text)} />
        </p>
      ))}
    </div>
  );
}

export async function explain(error: unknown): Promise<string> {
  const { describeError } = await import('./error-words.ts');
  return describeError(error);
}

/** A button's work. What it refuses is said over the screen, which stays as it is. */
export function attempt(work: () => unknown): () => void {
  async function run(): Promise<void> {
    try {
      await work();
    } catch (error) {
      notify(await explain(error));
    }
  }
  return () => void run();
}
