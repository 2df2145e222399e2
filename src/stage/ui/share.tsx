import { Check, Copy } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dictionary } from '../words.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

const words = dictionary({
  en: { copy: 'Copy', copied: 'Copied', close: 'Close' },
  es: { copy: 'Copiar', copied: 'Copiado', close: 'Cerrar' },
  ca: { copy: 'Copia', copied: 'Copiat', close: 'Tanca' },
});

interface ShareDialogProps {
  readonly title: string;
  readonly text: string;
  readonly about?: string;
  readonly onClose: () => void;
  /** Fields that change the text. */
  readonly children?: ComponentChildren;
}

/** Hands over a link or a text. It is shown too, since plain http has no clipboard to rely on. */
export function ShareDialog(props: ShareDialogProps): JSX.Element {
  const { title, text, about, onClose, children } = props;
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const isCopied = copied === text;

  async function copy(): Promise<void> {
    field.current!.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      if (document.execCommand('copy')) setCopied(text);
    }
  }

  return (
    <Dialog title={title} onCancel={onClose}>
      {about && <p class="soft">{about}</p>}
      {children}
      <textarea ref={field} readOnly rows={4} aria-label={title} value={text} />
      <div class="row">
        <Button
          kind="main"
          autofocus
          icon={isCopied ? Check : Copy}
          label={isCopied ? words().copied : words().copy}
          onClick={() => void copy()}
        />
        <Button label={words().close} onClick={onClose} />
      </div>
    </Dialog>
  );
}
