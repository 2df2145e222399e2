import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface DialogProps {
  readonly title: string;
  /** The title's language, where it is not the page's. */
  readonly titleLang?: string;
  /** Shown over the title. */
  readonly picture?: ComponentChildren;
  /** Escape, or a gamepad's back. */
  readonly onCancel: () => void;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  readonly children: ComponentChildren;
}

/** The open dialogs, the uppermost last. Everything outside that one is inert. */
export const openDialogs = signal<readonly HTMLDialogElement[]>([]);

/** A native modal dialog, open for as long as it is rendered. */
export function Dialog(props: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const hasFreshPress = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    openDialogs.value = [...openDialogs.peek(), element];
    return () => {
      element.close();
      openDialogs.value = openDialogs.peek().filter((each) => each !== element);
    };
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    // A key still held from play must neither press a button nor type a name.
    hasFreshPress.current ||= !event.repeat;
    if (!hasFreshPress.current) return event.preventDefault();
    if (event.key === 'Escape') return cancel(event);
    props.onKeyDown?.(event);
  }

  function cancel(event: Event): void {
    // A file picker that is dismissed sends a `cancel` of its own up to here.
    if (event.type === 'cancel' && event.target !== dialog.current) return;
    event.preventDefault();
    event.stopPropagation();
    props.onCancel();
  }

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={cancel} onKeyDown={onKeyDown}>
      {props.picture}
      <h2 id={titleId} lang={props.titleLang}>
        {props.title}
      </h2>
      {props.children}
    </dialog>
  );
}
