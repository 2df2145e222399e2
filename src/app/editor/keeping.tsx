import { Download, FolderOpen, Link, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { openFile, saveLevel } from '../sharing/files.ts';
import { LONGEST_NAME } from '../sharing/formats.ts';
import { levelAddress } from '../sharing/links.ts';
import { useSharing } from '../sharing/share-link.tsx';
import { toolWords } from '../sharing/words.ts';
import { attempt } from '../shell/notices.tsx';
import { keepLevel, listKept } from './kept-levels.ts';
import { LevelLists } from './level-lists.tsx';
import type { EditorProps } from './props.ts';
import { editorWords } from './words.ts';

/** The level's name, the ways to keep it or hand it on, and the levels that were kept. */
export function Keeping(props: EditorProps): JSX.Element {
  const { context, draft } = props;
  const { shelf } = context.host;
  const own = editorWords();
  const { share, dialog } = useSharing();
  const [edition, setEdition] = useState(0);
  const kept = useLoaded(() => listKept(shelf), [edition]);
  const refresh = (): void => setEdition((count) => count + 1);
  const keeping = useRef<Promise<unknown>>(Promise.resolve());

  async function keep(): Promise<void> {
    const level = draft.finished();
    // One at a time: the second press of a double click must find the level kept.
    const turn = keeping.current.then(() => keepLevel(shelf, level));
    keeping.current = turn.catch(() => undefined);
    if (await turn) context.host.notify(own.wasKept);
    refresh();
  }

  const shareIt = (): void =>
    share(own.share, levelAddress(draft.finished(), 'level', draft.game.build), own.shareAbout);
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
          label={toolWords().openFile}
          onClick={attempt(() => openFile(context))}
        />
      </div>
      {kept && <LevelLists kept={kept} onRemoved={refresh} {...props} />}
      {dialog}
    </div>
  );
}
