import type { Signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { dictionary } from '../words.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import './progress.css';

const words = dictionary({
  en: { cancel: 'Cancel' },
  es: { cancel: 'Cancelar' },
  ca: { cancel: 'Cancel·la' },
});

interface Props {
  readonly title: string;
  /** From 0 to 1. */
  readonly share: Signal<number>;
  readonly onCancel: () => void;
}

/** Shows the dialog over whatever screen is open, until the signal aborts. */
export function showProgress(props: Props, until: AbortSignal): void {
  if (until.aborted) return;
  const root = document.body.appendChild(document.createElement('div'));
  render(<ProgressDialog {...props} />, root);
  until.addEventListener('abort', () => {
    render(null, root);
    root.remove();
  });
}

function ProgressDialog({ title, share, onCancel }: Props): JSX.Element {
  return (
    <Dialog title={title} onCancel={onCancel}>
      <progress class="bar" value={share.value} aria-label={title} />
      <div class="row">
        <Button label={words().cancel} onClick={onCancel} />
      </div>
    </Dialog>
  );
}
