import { ArrowRight, Download, Pencil, Play, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Almacenero } from '../../../../games/almacenero/rules/types.ts';
import { writeSok } from '../../../../games/almacenero/tools/files/write.ts';
import { Button } from '../../../../stage/ui/button.tsx';
import { Dialog } from '../../../../stage/ui/dialog.tsx';
import { NumberField } from '../../../../stage/ui/fields.tsx';
import { saveFile } from '../../../../stage/ui/files.ts';
import { useLoaded } from '../../../../stage/ui/loading.tsx';
import { Page } from '../../../../stage/ui/page.tsx';
import type { ScreenProps } from '../../../../stage/view.ts';
import { number as figure } from '../../../../stage/words.ts';
import {
  openCollection,
  removeCollection,
  renameCollection,
  type StoredCollection,
} from '../../library/collections.ts';
import { ownSolutions, type OwnSolutions, withSolutions } from '../../library/solutions.ts';
import { libraryWords } from '../../words/library.ts';
import { type LevelCard, LevelGrid, Tally } from './level-grid.tsx';
import {
  type AlmaceneroHost,
  collectionAddress,
  levelAddress,
  Missing,
  playLevel,
} from './links.tsx';
import { RenameDialog } from './rename-dialog.tsx';

/** Under this many levels, a field to go to one would be clutter. */
const MANY_LEVELS = 30;
const LONGEST_FILE_NAME = 80;

interface Props {
  readonly host: AlmaceneroHost;
  readonly collection: StoredCollection;
}

/** One of the player's collections, by thumbnail. */
export function Screen({ host, params }: ScreenProps<Almacenero>): JSX.Element | null {
  const id = params.get('id') ?? '';
  const loaded = useLoaded(
    () => Promise.all([openCollection(host.shelf, id), ownSolutions(host.shelf)]),
    [id],
  );
  if (!loaded) return null;
  const [collection, own] = loaded;
  if (!collection) return <Missing host={host} />;
  const at = Number(params.get('n'));
  return (
    <Browser
      host={host}
      collection={collection}
      own={own}
      startAt={collection.levels[at - 1] && at}
    />
  );
}

function Browser({
  host,
  collection,
  own,
  startAt,
}: Props & { own: OwnSolutions; startAt?: number }): JSX.Element {
  const { id, levels, boards } = collection;
  const [title, setTitle] = useState(collection.title);
  const [isRenaming, setRenaming] = useState(false);
  const [isRemoving, setRemoving] = useState(false);
  const words = libraryWords();
  const next = boards.findIndex((board) => !own.has(board)) + 1;

  function cardOf(number: number): LevelCard {
    const { title, board, solutions } = levels[number - 1]!;
    const given = solutions.length > 0 ? 'given' : undefined;
    return {
      board: board.join('\n'),
      title: figure(number),
      note: title === String(number) ? '' : title,
      mark: own.has(boards[number - 1]!) ? 'solved' : given,
      href: levelAddress(host, { id, number }),
    };
  }

  async function exportFile(): Promise<void> {
    const improved = await ownSolutions(host.shelf, undefined, 'improved');
    const text = writeSok(withSolutions({ ...collection, title }, own, improved));
    saveFile(`${title.slice(0, LONGEST_FILE_NAME)}.sok`, text, 'text/plain');
  }

  async function rename(name: string): Promise<void> {
    await renameCollection(host.shelf, id, name);
    setTitle(name);
    setRenaming(false);
  }

  // The browser's Back then returns to the level that was opened, not to the top of the list.
  const remember = (number: number): void => host.rename(collectionAddress(host, id, number));
  const tools = (
    <>
      <Button kind="icon" icon={Download} label={words.export} onClick={() => void exportFile()} />
      <Button kind="icon" icon={Trash2} label={words.remove} onClick={() => setRemoving(true)} />
    </>
  );
  return (
    <Page title={title} tools={tools} back={host.address('collections')} size="wide">
      <Tally solved={boards.filter((board) => own.has(board)).length} all={boards.length} />
      <div class="row collection-tools">
        {next > 0 && (
          <Button
            kind="main"
            icon={Play}
            label={words.level(next)}
            onClick={() => playLevel(host, collection, next, 'classic')}
          />
        )}
        <Button icon={Pencil} label={words.rename} onClick={() => setRenaming(true)} />
        {levels.length > MANY_LEVELS && <GoTo host={host} collection={collection} />}
      </div>
      <LevelGrid count={levels.length} cardOf={cardOf} startAt={startAt} onOpen={remember} />
      {isRenaming && (
        <RenameDialog
          title={title}
          onRename={(name) => void rename(name)}
          onClose={() => setRenaming(false)}
        />
      )}
      {isRemoving && (
        <RemoveDialog host={host} collection={collection} onClose={() => setRemoving(false)} />
      )}
    </Page>
  );
}

function GoTo({ host, collection: { id, levels } }: Props): JSX.Element {
  const [number, setNumber] = useState(1);
  function go(event: Event): void {
    event.preventDefault();
    if (levels[number - 1]) location.hash = levelAddress(host, { id, number });
  }
  return (
    <form onSubmit={go}>
      <NumberField
        label={libraryWords().goTo}
        value={number}
        min={1}
        max={levels.length}
        onChange={setNumber}
      />
      <Button kind="icon" submits icon={ArrowRight} label={libraryWords().go} />
    </form>
  );
}

function RemoveDialog({ host, collection, onClose }: Props & { onClose: () => void }): JSX.Element {
  const words = libraryWords();
  async function remove(): Promise<void> {
    await removeCollection(host.shelf, collection.id);
    location.replace(host.address('collections'));
  }
  return (
    <Dialog title={words.removeTitle} onCancel={onClose}>
      <p>{words.aboutRemoving(collection.levels.length)}</p>
      <div class="row">
        <Button autofocus label={words.cancel} onClick={onClose} />
        <Button kind="main" icon={Trash2} label={words.remove} onClick={() => void remove()} />
      </div>
    </Dialog>
  );
}
