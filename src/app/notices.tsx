import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../stage/ui/button.tsx';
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

export function Notices(): JSX.Element {
  const tray = useRef<HTMLDivElement>(null);
  const shown = notices.value;
  // Opening the popover again lifts it over a dialog that was opened after it.
  useLayoutEffect(() => {
    tray.current!.togglePopover?.(false);
    tray.current!.togglePopover?.(true);
  }, [shown]);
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
