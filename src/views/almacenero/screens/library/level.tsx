import { ChevronLeft, ChevronRight, ClipboardPaste, Pencil, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Almacenero } from '../../../../games/almacenero/rules/types.ts';
import { parseLurd, replayMoves } from '../../../../games/almacenero/tools/files/lurd.ts';
import type { Level } from '../../../../games/almacenero/tools/files/types.ts';
import { Button } from '../../../../stage/ui/button.tsx';
import { Dialog } from '../../../../stage/ui/dialog.tsx';
import { CodeField } from '../../../../stage/ui/fields.tsx';
import { useLoaded } from '../../../../stage/ui/loading.tsx';
import { Page } from '../../../../stage/ui/page.tsx';
import type { ScreenProps } from '../../../../stage/view.ts';
import { openCollection, type StoredCollection } from '../../library/collections.ts';
import { bestsOfLevel, recordSolution, type Solution } from '../../library/solutions.ts';
import { libraryWords } from '../../words/library.ts';
import { describeBadMoves, movesWords } from '../../words/moves.ts';
import { BestSolutions } from './bests.tsx';
import {
  type AlmaceneroHost,
  collectionAddress,
  levelAddress,
  Missing,
  playLevel,
} from './links.tsx';
import { Thumbnail } from './thumbnail.tsx';
import './library.css';

interface Props {
  readonly host: AlmaceneroHost;
  readonly collection: StoredCollection;
  readonly number: number;
}

/** One level of a collection: the ways to play it, and its best solutions. */
export function Screen({ host, params }: ScreenProps<Almacenero>): JSX.Element | null {
  const id = params.get('id') ?? '';
  const number = Number(params.get('n'));
  const loaded = useLoaded(
    async () => ({ collection: await openCollection(host.shelf, id) }),
    [id],
  );
  if (!loaded) return null;
  const { collection } = loaded;
  if (!collection?.levels[number - 1]) return <Missing host={host} />;
  return <LevelPage host={host} collection={collection} number={number} />;
}

function LevelPage({ host, collection, number }: Props): JSX.Element {
  const { id, levels } = collection;
  const level = levels[number - 1]!;
  const board = level.board.join('\n');
  const words = libraryWords();
  const arrow = (by: number, icon: typeof Play, label: string): JSX.Element => {
    const href = levels[number - 1 + by] && levelAddress(host, { id, number: number + by });
    return <Button kind="icon" icon={icon} label={label} href={href} disabled={!href} />;
  };
  const tools = (
    <>
      {arrow(-1, ChevronLeft, words.previous)}
      {arrow(1, ChevronRight, words.next)}
    </>
  );
  const hasName = level.title !== '' && level.title !== String(number);
  return (
    <Page
      title={hasName ? level.title : words.level(number)}
      back={collectionAddress(host, id, number)}
      tools={tools}
      size="wide"
    >
      <div class="level">
        <Thumbnail board={board} width={560} height={400} />
        <div class="stack">
          <p class="soft">
            {[collection.title, words.levelOf(number, levels.length), level.author]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <Button
            kind="main"
            icon={Play}
            label={words.playClassic}
            onClick={() => playLevel(host, collection, number, 'classic')}
          />
          <Button
            label={words.playOriginal}
            onClick={() => playLevel(host, collection, number, 'original')}
          />
          <Button icon={Pencil} label={words.edit} onClick={() => host.edit(board)} />
          <Solutions host={host} level={level} />
        </div>
      </div>
    </Page>
  );
}

function Solutions({ host, level }: { host: AlmaceneroHost; level: Level }): JSX.Element | null {
  const [isPasting, setPasting] = useState(false);
  const [pasted, setPasted] = useState<Solution>();
  const loaded = useLoaded(
    async () => ({ bests: await bestsOfLevel(host.shelf, level) }),
    [pasted],
  );
  const words = libraryWords();

  async function keep(solution: Solution): Promise<void> {
    await recordSolution(host.shelf, level.board, solution.lurd);
    setPasted(solution);
    setPasting(false);
    host.notify(words.solvedIn(solution));
  }

  if (!loaded) return null;
  return (
    <section class="card">
      <h2>{words.bests}</h2>
      {loaded.bests ? (
        <BestSolutions host={host} level={level} bests={loaded.bests} />
      ) : (
        <p>{words.unsolved}</p>
      )}
      <Button icon={ClipboardPaste} label={words.pasteSolution} onClick={() => setPasting(true)} />
      {isPasting && (
        <SolutionDialog
          level={level}
          onSolution={(solution) => void keep(solution)}
          onClose={() => setPasting(false)}
        />
      )}
    </section>
  );
}

interface DialogProps {
  readonly level: Level;
  readonly onSolution: (solution: Solution) => void;
  readonly onClose: () => void;
}

function SolutionDialog({ level, onSolution, onClose }: DialogProps): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const words = libraryWords();

  function check(): void {
    try {
      const replayed = replayMoves(level.board, parseLurd(text));
      if (replayed.result === 'won') onSolution(replayed);
      else if (replayed.result === 'blocked') setProblem(movesWords().blocked(replayed.steps + 1));
      else setProblem(movesWords().unfinished);
    } catch (error) {
      setProblem(describeBadMoves(error));
    }
  }

  return (
    <Dialog title={words.pasteSolution} onCancel={onClose}>
      <CodeField
        rows={3}
        label={movesWords().paste}
        text={text}
        refusal={problem}
        onChange={setText}
      />
      <div class="row">
        <Button kind="main" label={words.add} disabled={text.trim() === ''} onClick={check} />
        <Button label={words.cancel} onClick={onClose} />
      </div>
    </Dialog>
  );
}
