import { Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { decode } from '../../engine/decode.ts';
import { Button } from '../../stage/ui/button.tsx';
import { pickFile, readFile, saveFile } from '../../stage/ui/files.ts';
import { today } from '../shell/days.ts';
import { ErrorText } from '../shell/problem.tsx';
import { hasUnsavedEntries, UnreadableError } from '../storage/database.ts';
import { hasUnsavedTexts } from '../storage/local.ts';
import { MayBeDeleted } from '../storage/storage-notes.tsx';
import { AsideSettings } from './aside-settings.tsx';
import { exportAll, importAll, MAX_EXPORT_BYTES, type ImportReport } from './transfer.ts';
import { settingsWords } from './words.ts';

const DETAILS = ['levels', 'drafts', 'names', 'aside', 'otherNames', 'otherSettings'] as const;

function Imported({ report }: { readonly report: ImportReport }): JSX.Element {
  const words = settingsWords();
  const isKept = !hasUnsavedEntries() && !hasUnsavedTexts();
  const details = DETAILS.filter((kind) => report[kind] > 0);
  return (
    <>
      <p class={isKept ? undefined : 'error'} role="alert">
        {isKept ? words.imported(report.runs) : words.importNotKept}
      </p>
      {details.length > 0 && (
        <p role="status">{details.map((kind) => words.details[kind](report[kind])).join(' ')}</p>
      )}
    </>
  );
}

function Failure({ error }: { readonly error: unknown }): JSX.Element {
  if (!(error instanceof UnreadableError)) return <ErrorText error={error} />;
  return (
    <p class="error" role="alert">
      {settingsWords().notTransferred}
    </p>
  );
}

export function DataSettings(): JSX.Element {
  const words = settingsWords();
  const [outcome, setOutcome] = useState<{ report?: ImportReport; error?: unknown }>({});

  async function download(): Promise<void> {
    try {
      saveFile(`recuadro-${today()}.json`, await exportAll(), 'application/json');
      setOutcome({});
    } catch (error) {
      setOutcome({ error });
    }
  }

  async function upload(): Promise<void> {
    const file = await pickFile();
    if (!file) return;
    setOutcome({});
    try {
      const text = decode(await readFile(file, MAX_EXPORT_BYTES));
      setOutcome({ report: await importAll(text) });
    } catch (error) {
      setOutcome({ error });
    }
  }

  return (
    <>
      <section class="card">
        <h2>{words.data}</h2>
        <p class="soft">{words.dataAbout}</p>
        <div class="row">
          <Button icon={Download} label={words.export} onClick={() => void download()} />
          <Button icon={Upload} label={words.import} onClick={() => void upload()} />
        </div>
        {outcome.report && <Imported report={outcome.report} />}
        {outcome.error !== undefined && <Failure error={outcome.error} />}
        <MayBeDeleted />
      </section>
      <AsideSettings />
    </>
  );
}
