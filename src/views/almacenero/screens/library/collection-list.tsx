import { ClipboardPaste, FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Almacenero } from '../../../../games/almacenero/rules/types.ts';
import type { AskOptions } from '../../../../stage/board.ts';
import { Button } from '../../../../stage/ui/button.tsx';
import { Dialog } from '../../../../stage/ui/dialog.tsx';
import { pickFile } from '../../../../stage/ui/files.ts';
import { useLoaded } from '../../../../stage/ui/loading.tsx';
import { Page } from '../../../../stage/ui/page.tsx';
import { withProgress } from '../../../../stage/ui/progress.ts';
import type { ScreenProps, Shelf } from '../../../../stage/view.ts';
import { listCollections } from '../../library/collections.ts';
import { openLevels, type Report } from '../../library/opening.ts';
import { ownSolutions } from '../../library/solutions.ts';
import { libraryWords } from '../../words/library.ts';
import { words } from '../../words/play.ts';
import { Tally } from './level-grid.tsx';
import { type AlmaceneroHost, collectionAddress } from './links.tsx';
import { ReportCard } from './report-card.tsx';
import { Thumbnail } from './thumbnail.tsx';
import './library.css';

type Sources = readonly (File | string)[];

/** The player's collections, and the ways to bring in another. */
export function Screen({ host }: ScreenProps<Almacenero>): JSX.Element {
  const [reports, setReports] = useState<readonly Report[]>([]);
  const [isPasting, setPasting] = useState(false);
  const own = libraryWords();

  async function open(sources: Sources): Promise<void> {
    setPasting(false);
    const opened: Report[] = [];
    try {
      await withProgress(libraryWords().reading, async (asking) => {
        for await (const report of openEach(host.shelf, sources, asking)) opened.push(report);
      });
    } catch (error) {
      host.notify(await host.explain(error));
    }
    setReports(opened);
  }

  const isOver = useHandedOver((sources) => void open(sources));
  const pick = (): void => void pickFile().then((file) => file && open([file]));
  return (
    <Page title={words().collections} back={host.address()} size="wide">
      <div class="drop" data-over={isOver}>
        <div class="row">
          <Button kind="main" icon={FolderOpen} label={own.openFile} onClick={pick} />
          <Button icon={ClipboardPaste} label={own.pasteLevels} onClick={() => setPasting(true)} />
        </div>
        <p class="soft">{own.aboutFiles}</p>
      </div>
      <div class="stack reports" role="status">
        {reports.map((report, index) => (
          <ReportCard key={index} host={host} report={report} />
        ))}
      </div>
      <CollectionList host={host} edition={reports} />
      {isPasting && (
        <PasteDialog onPaste={(text) => void open([text])} onClose={() => setPasting(false)} />
      )}
    </Page>
  );
}

/** One after another, under one progress bar, until they are done or that is aborted. */
async function* openEach(
  shelf: Shelf,
  sources: Sources,
  asking: Required<AskOptions>,
): AsyncGenerator<Report> {
  for (const [index, source] of sources.entries()) {
    const name = typeof source === 'string' ? libraryWords().pasted : source.name;
    const onProgress = (share: number): void => asking.onProgress((index + share) / sources.length);
    const report = await openLevels(shelf, name, source, { ...asking, onProgress });
    if (!report) return;
    yield report;
  }
}

/** Takes what is dropped or pasted anywhere on the page. True while something is held over it. */
function useHandedOver(take: (sources: Sources) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    function receive(event: Event, data: DataTransfer | null): void {
      setOver(false);
      if (!data) return;
      const hasFiles = data.files.length > 0;
      if (!hasFiles && event.target instanceof HTMLTextAreaElement) return;
      event.preventDefault();
      const text = data.getData('text/plain');
      if (hasFiles || text) take(hasFiles ? [...data.files] : [text]);
    }
    function hold(event: DragEvent): void {
      event.preventDefault();
      setOver(true);
    }
    addEventListener('dragover', hold, options);
    addEventListener('dragleave', () => setOver(false), options);
    addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
    document.addEventListener('paste', (event) => receive(event, event.clipboardData), options);
    return () => listening.abort();
  }, []);
  return isOver;
}

function CollectionList({
  host,
  edition,
}: {
  host: AlmaceneroHost;
  edition: unknown;
}): JSX.Element | null {
  const loaded = useLoaded(
    () => Promise.all([listCollections(host.shelf), ownSolutions(host.shelf)]),
    [edition],
  );
  if (!loaded) return null;
  const [cards, own] = loaded;
  if (cards.length === 0) return <p>{libraryWords().none}</p>;
  return (
    <ul class="collections">
      {cards.map(({ id, title, cover, boards }) => (
        <li key={id}>
          <a class="card" href={collectionAddress(host, id)}>
            <Thumbnail board={cover.join('\n')} width={96} height={72} />
            <span>
              <b>{title}</b>
              <Tally solved={boards.filter((board) => own.has(board)).length} all={boards.length} />
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function PasteDialog({
  onPaste,
  onClose,
}: {
  onPaste: (text: string) => void;
  onClose: () => void;
}): JSX.Element {
  const [text, setText] = useState('');
  const own = libraryWords();
  return (
    <Dialog title={own.pasteLevels} onCancel={onClose}>
      <textarea
        class="boards"
        rows={8}
        wrap="off"
        spellcheck={false}
        aria-label={own.pasteLevels}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="row">
        <Button
          kind="main"
          label={own.add}
          disabled={text.trim() === ''}
          onClick={() => onPaste(text)}
        />
        <Button label={own.cancel} onClick={onClose} />
      </div>
    </Dialog>
  );
}
