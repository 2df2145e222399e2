import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { language } from '../../stage/words.ts';
import type { Level } from '../sharing/formats.ts';
import { attempt } from '../shell/notices.tsx';
import { removeLocal } from '../storage/local.ts';
import { isAmong, type KeptLevel, listEarlier } from './kept-levels.ts';
import type { EditorProps } from './props.ts';
import { editorWords } from './words.ts';

interface ListsProps extends EditorProps {
  readonly kept: readonly KeptLevel[];
  readonly onRemoved: () => void;
}

/** The levels that were kept, and the drawings that lost the draft's place without being kept. */
export function LevelLists({ context, draft, kept, onRemoved }: ListsProps): JSX.Element {
  const own = editorWords();
  const origin = draft.origin.value;
  const allEarlier = listEarlier(context.id);
  const earlier = allEarlier.filter(({ level, text }) => text !== origin && !isAmong(kept, level));

  const shown = useRef(earlier.length);
  useLayoutEffect(() => {
    if (earlier.length > shown.current) context.host.notify(editorWords().wasDisplaced);
    shown.current = earlier.length;
  }, [earlier.length, context]);

  function open(level: Level, text?: string): void {
    draft.open(level.board.join('\n'), level, text);
    draft.store();
    document.querySelector<HTMLElement>('[data-board]')?.focus();
  }

  async function removeKept(removed: KeptLevel): Promise<void> {
    await context.host.shelf.remove(removed.key);
    // Its copy among the earlier drafts, hidden until now, must not come back in its place.
    for (const { key, level } of allEarlier) if (isAmong([removed], level)) removeLocal(key);
    onRemoved();
  }

  function removeEarlier({ key }: KeptLevel): void {
    removeLocal(key);
    onRemoved();
  }

  return (
    <>
      <LevelList
        title={own.myLevels}
        levels={kept}
        onOpen={({ level }) => open(level)}
        onRemove={removeKept}
      />
      <LevelList
        title={own.earlier}
        levels={earlier}
        onOpen={({ level, text }) => open(level, text)}
        onRemove={removeEarlier}
      />
    </>
  );
}

interface ListProps<Listed> {
  readonly title: string;
  readonly levels: readonly Listed[];
  readonly onOpen: (listed: Listed) => void;
  readonly onRemove: (listed: Listed) => unknown;
}

/** Opening a level changes the rows, so the second press of a double click would meet another. */
function ignoreSecondPress(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

function LevelList<Listed extends KeptLevel>(props: ListProps<Listed>): JSX.Element | null {
  const { title, levels, onOpen, onRemove } = props;
  if (levels.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul aria-label={title} onClickCapture={ignoreSecondPress}>
        {levels.map((each) => (
          <LevelRow
            key={each.key}
            listed={each}
            onOpen={() => onOpen(each)}
            onRemove={() => onRemove(each)}
          />
        ))}
      </ul>
    </>
  );
}

interface RowProps {
  readonly listed: KeptLevel;
  readonly onOpen: () => void;
  readonly onRemove: () => unknown;
}

function LevelRow({ listed: { at, level }, onOpen, onRemove }: RowProps): JSX.Element {
  const own = editorWords();
  const [isAsking, setAsking] = useState(false);
  const name = level.name.trim() || own.unnamed;
  const format = { dateStyle: 'short', timeStyle: 'short' } as const;
  return (
    <li>
      <Button label={name} onClick={onOpen} />
      <span class="soft">{new Date(at).toLocaleString(language.value, format)}</span>
      <Button kind="icon" icon={Trash2} label={own.remove(name)} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={own.removeIt} onCancel={() => setAsking(false)}>
          <p>{name}</p>
          <div class="row">
            <Button autofocus label={own.cancel} onClick={() => setAsking(false)} />
            <Button icon={Trash2} label={own.delete} onClick={attempt(onRemove)} />
          </div>
        </Dialog>
      )}
    </li>
  );
}
