import type { LucideIcon } from 'lucide-preact';
import type { JSX, TargetedPointerEvent } from 'preact';

interface ButtonProps {
  readonly label: string;
  /** A part of the label, to show alone where room is short. */
  readonly brief?: string;
  readonly icon?: LucideIcon;
  /** `main` is the one thing to do next; `quiet` has no card; `icon` shows only its icon. */
  readonly kind?: 'main' | 'quiet' | 'icon';
  /** With an address it is a link. */
  readonly href?: string;
  readonly onClick?: () => void;
  /** Acts as a pointer goes down, for as long as it stays. `onClick` is then for the keyboard. */
  readonly onHold?: (event: PointerEvent) => void;
  readonly disabled?: boolean;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
  readonly autofocus?: boolean;
  readonly submits?: boolean;
}

/** A browser makes no click for a second finger, so this makes it when that lifts off a button. */
function clickForSecondFinger(event: TargetedPointerEvent<HTMLButtonElement>): void {
  if (event.isPrimary || event.pointerType !== 'touch') return;
  const button = event.currentTarget;
  if (!button.contains(document.elementFromPoint(event.clientX, event.clientY))) return;
  // Should a browser make one after all, it would be the second.
  button.addEventListener('touchend', (end) => end.preventDefault(), { once: true });
  button.click();
}

export function Button(props: ButtonProps): JSX.Element {
  const {
    label,
    brief,
    icon: Icon,
    kind,
    href,
    onClick,
    onHold,
    disabled,
    pressed,
    autofocus,
    submits,
  } = props;
  const named = kind === 'icon' || brief ? { 'aria-label': label, title: label } : {};
  const shared = { class: `button ${kind ?? ''}`, onClick, autofocus, ...named };
  const content = (
    <>
      {Icon && <Icon aria-hidden size={22} strokeWidth={2.5} />}
      {kind !== 'icon' && <span>{brief ?? label}</span>}
    </>
  );
  if (href !== undefined) {
    return (
      <a {...shared} href={href}>
        {content}
      </a>
    );
  }
  const presses = onHold
    ? { onPointerDown: onHold, onClick: (event: MouseEvent) => event.detail === 0 && onClick?.() }
    : { onPointerUp: clickForSecondFinger };
  return (
    <button
      {...shared}
      {...presses}
      type={submits ? 'submit' : 'button'}
      disabled={disabled}
      aria-pressed={pressed}
    >
      {content}
    </button>
  );
}
