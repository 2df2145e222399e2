import { Download, FolderOpen, Link, Save, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../stage/ui/button.tsx';
import { Dialog } from '../../../stage/ui/dialog.tsx';
import { useLoaded } from '../../../stage/ui/loading.tsx';
import { language } from '../../../stage/words.ts';
import { attempt } from '../attempt.ts';
import { openFile, saveLevel } from '../files.ts';
import { LONGEST_NAME } from '../formats.ts';
import { levelAddress } from '../links.ts';
import { useSharing } from '../share-link.tsx';
import { workshopWords } from '../words.ts';
import { keepLevel, listKept, type KeptLevel } from './kept-levels.ts';
import type { EditorProps } from './props.ts';
import { editorWords } from './words.ts';

/** The level's name, the ways to keep it or hand it on, and the levels that were kept. */
export function Keeping(props: EditorProps): JSX.Element {
  const { cabinet, draft } = props;
  const { shelf } = cabinet.host;
  const own = editorWords();
  const { share, dialog } = useSharing();
  const [edition, setEdition] = useState(0);
  const kept = useLoaded(() => listKept(shelf), [edition]) ?? [];
  const refresh = (): void => setEdition((count) => count + 1);

  async function keep(): Promise<void> {
    if (await keepLevel(shelf, draft.finished())) cabinet.host.notify(own.wasKept);
    refresh();
  }

  const shareIt = (): void => share(own.share, levelAddress(draft.finished()), own.shareAbout);
  return (
    <div class="card keeping">
      <label class="field">
        <span>{own.name}</span>
        <input
          type="text"
          maxLength={LONGEST_NAME}
          value={draft.details.value.name}
          onInput={({ currentTarget }) =>
            draft.describe({ name: currentTarget.value.slice(0, LONGEST_NAME) })
          }
        />
      </label>
      <div class="row even">
        <Button icon={Save} label={own.keep} onClick={attempt(keep)} />
        <Button icon={Link} label={own.share} onClick={attempt(shareIt)} />
        <Button
          icon={Download}
          label={own.export}
          onClick={attempt(() => saveLevel(draft.finished()))}
        />
        <Button
          icon={FolderOpen}
          label={workshopWords().openFile}
          onClick={attempt(() => openFile(cabinet))}
        />
      </div>
      {kept.length > 0 && (
        <>
          <h2>{own.myLevels}</h2>
          <ul>
            {kept.map((each) => (
              <KeptRow key={each.key} kept={each} onRemoved={refresh} {...props} />
            ))}
          </ul>
        </>
      )}
      {dialog}
    </div>
  );
}

interface RowProps extends EditorProps {
  readonly kept: KeptLevel;
  readonly onRemoved: () => void;
}

function KeptRow({ cabinet, draft, kept, onRemoved }: RowProps): JSX.Element {
  const own = editorWords();
  const [isAsking, setAsking] = useState(false);
  const { key, at, level } = kept;
  const name = level.name.trim() || own.unnamed;
  const format = { dateStyle: 'short', timeStyle: 'short' } as const;

  function open(): void {
    draft.open(level.board.join('\n'), level);
    draft.store();
    document.querySelector<HTMLElement>('[data-board]')?.focus();
  }

  async function remove(): Promise<void> {
    await cabinet.host.shelf.remove(key);
    onRemoved();
  }

  return (
    <li>
      <Button label={name} onClick={open} />
      <span class="soft">{new Date(at).toLocaleString(language.value, format)}</span>
      <Button kind="icon" icon={Trash2} label={own.remove(name)} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={own.removeIt} onCancel={() => setAsking(false)}>
          <p>{name}</p>
          <div class="row">
            <Button autofocus label={own.cancel} onClick={() => setAsking(false)} />
            <Button icon={Trash2} label={own.delete} onClick={attempt(remove)} />
          </div>
        </Dialog>
      )}
    </li>
  );
}
