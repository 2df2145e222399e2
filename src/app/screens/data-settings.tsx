import { Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../stage/ui/button.tsx';
import { pickFile, readFile, saveFile } from '../../stage/ui/files.ts';
import { today } from '../daily/days.ts';
import { hasUnsavedEntries } from '../storage/database.ts';
import { hasUnsavedTexts } from '../storage/local.ts';
import { exportAll, importAll, MAX_EXPORT_BYTES } from '../storage/transfer.ts';
import { ErrorText } from './problem.tsx';
import { settingsWords } from './settings-words.ts';

async function download(): Promise<void> {
  saveFile(`recuadro-${today()}.json`, await exportAll(), 'application/json');
}

function Imported({ runs }: { readonly runs: number }): JSX.Element {
  const words = settingsWords();
  const isKept = !hasUnsavedEntries() && !hasUnsavedTexts();
  return (
    <p class={isKept ? undefined : 'error'} role="alert">
      {isKept ? words.imported(runs) : words.importNotKept}
    </p>
  );
}

export function DataSettings(): JSX.Element {
  const words = settingsWords();
  const [outcome, setOutcome] = useState<{ added?: number; error?: unknown }>({});

  async function upload(): Promise<void> {
    const file = await pickFile();
    if (!file) return;
    try {
      const text = new TextDecoder().decode(await readFile(file, MAX_EXPORT_BYTES));
      setOutcome({ added: await importAll(text) });
    } catch (error) {
      setOutcome({ error });
    }
  }

  return (
    <section class="card">
      <h2>{words.data}</h2>
      <p class="soft">{words.dataAbout}</p>
      <div class="row">
        <Button icon={Download} label={words.export} onClick={() => void download()} />
        <Button icon={Upload} label={words.import} onClick={() => void upload()} />
      </div>
      {outcome.added !== undefined && <Imported runs={outcome.added} />}
      {outcome.error !== undefined && <ErrorText error={outcome.error} />}
    </section>
  );
}
