import { ArchiveRestore, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RecuadroError } from '../../engine/errors.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { language } from '../../stage/words.ts';
import { findPart } from '../shell/parts.ts';
import { describeError } from '../shell/error-words.ts';
import { words } from '../shell/words.ts';
import { UnreadableError } from '../storage/database.ts';
import { removeLocal } from '../storage/local.ts';
import { storageWords } from '../storage/words.ts';
import { listAside, restore, type SetAside } from './aside.ts';
import { settingsWords } from './words.ts';
import './aside-settings.css';

/** What could not be read, with the ways to restore it or be rid of it. */
export function AsideSettings(): JSX.Element | null {
  const [, setEdition] = useState(0);
  const all = listAside();
  if (all.length === 0) return null;
  return (
    <section class="card">
      <h2>{settingsWords().aside}</h2>
      <p class="soft">{settingsWords().asideAbout}</p>
      <ul class="aside-list">
        {all.map((each) => (
          <AsideRow key={each.key} aside={each} onGone={() => setEdition((count) => count + 1)} />
        ))}
      </ul>
    </section>
  );
}

function nameOf({ formerKey }: SetAside): string {
  const [kind, gameId = ''] = formerKey.split('.');
  const game = findPart(gameId)?.name ?? gameId;
  if (kind === 'settings') return words().settings;
  return kind === 'save' ? settingsWords().saveOf(game) : settingsWords().draftOf(game);
}

function whyNot(error: unknown): string {
  if (error instanceof UnreadableError) return storageWords().cannotRead;
  const code = error instanceof RecuadroError ? error.code : undefined;
  if (code === 'cancelled') return describeError(error);
  return code === 'newer-version' ? settingsWords().stillNewer : settingsWords().stillDamaged;
}

function AsideRow({ aside, onGone }: { aside: SetAside; onGone: () => void }): JSX.Element {
  const own = settingsWords();
  const [failure, setFailure] = useState<unknown>();
  const [isAsking, setAsking] = useState(false);
  const name = nameOf(aside);
  const format = { dateStyle: 'short', timeStyle: 'short' } as const;

  function remove(): void {
    removeLocal(aside.key);
    onGone();
  }

  return (
    <li>
      <p>
        {name} <span class="soft">{new Date(aside.at).toLocaleString(language.value, format)}</span>
      </p>
      <Button
        icon={ArchiveRestore}
        label={own.restore}
        onClick={() => void restore(aside).then(onGone, setFailure)}
      />
      <Button kind="icon" icon={Trash2} label={own.remove(name)} onClick={() => setAsking(true)} />
      {failure !== undefined && (
        <p class="error" role="alert">
          {whyNot(failure)}
        </p>
      )}
      {isAsking && (
        <Dialog title={own.removeIt} onCancel={() => setAsking(false)}>
          <p>{name}</p>
          <div class="row">
            <Button autofocus label={own.cancel} onClick={() => setAsking(false)} />
            <Button icon={Trash2} label={own.delete} onClick={remove} />
          </div>
        </Dialog>
      )}
    </li>
  );
}
