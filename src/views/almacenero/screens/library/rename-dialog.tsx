import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../stage/ui/button.tsx';
import { Dialog } from '../../../../stage/ui/dialog.tsx';
import { libraryWords } from '../../words/library.ts';

const LONGEST_NAME = 80;

interface Props {
  readonly title: string;
  readonly onRename: (title: string) => void;
  readonly onClose: () => void;
}

export function RenameDialog({ title, onRename, onClose }: Props): JSX.Element {
  const [typed, setTyped] = useState(title);
  const name = typed.trim();
  const words = libraryWords();

  function submit(event: Event): void {
    event.preventDefault();
    onRename(name);
  }

  return (
    <Dialog title={words.rename} onCancel={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span>{words.name}</span>
          <input
            type="text"
            maxLength={Math.max(LONGEST_NAME, title.length)}
            enterKeyHint="done"
            value={typed}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <div class="row">
          <Button kind="main" submits label={words.save} disabled={name === ''} />
          <Button label={words.cancel} onClick={onClose} />
        </div>
      </form>
    </Dialog>
  );
}
