import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';

interface ButtonProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** `main` is the one thing to do next; `quiet` has no card; `icon` shows only its icon. */
  readonly kind?: 'main' | 'quiet' | 'icon';
  /** With an address it is a link. */
  readonly href?: string;
  readonly onClick?: () => void;
  readonly disabled?: boolean;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
  readonly autofocus?: boolean;
  readonly submits?: boolean;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon: Icon, kind, href, onClick, disabled, pressed, autofocus, submits } = props;
  const named = kind === 'icon' ? { 'aria-label': label, title: label } : {};
  const shared = { class: `button ${kind ?? ''}`, onClick, autofocus, ...named };
  const content = (
    <>
      {Icon && <Icon aria-hidden size={22} strokeWidth={2.5} />}
      {kind !== 'icon' && <span>{label}</span>}
    </>
  );
  if (href !== undefined) {
    return (
      <a {...shared} href={href}>
        {content}
      </a>
    );
  }
  return (
    <button
      {...shared}
      type={submits ? 'submit' : 'button'}
      disabled={disabled}
      aria-pressed={pressed}
    >
      {content}
    </button>
  );
}
