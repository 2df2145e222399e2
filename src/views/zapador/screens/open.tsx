import { FolderOpen, Pencil, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_FILE_BYTES } from '../../../engine/limits.ts';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import { readMineFile, readPasted } from '../../../games/zapador/tools/mine-files.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { Choice, CodeField } from '../../../stage/ui/fields.tsx';
import { pickFile, readFile } from '../../../stage/ui/files.ts';
import { Page } from '../../../stage/ui/page.tsx';
import type { ScreenProps } from '../../../stage/view.ts';
import { describeFileError } from '../words/files.ts';
import { words } from '../words/play.ts';
import { screenWords } from '../words/screens.ts';

export function Screen({ host }: ScreenProps<Zapador>): JSX.Element {
  const own = screenWords();
  const [mode, setMode] = useState<Zapador['mode']>('classic');
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<{ text: string; isOfFile: boolean }>();

  async function attempt(open: () => Promise<void> | void): Promise<void> {
    try {
      await open();
    } catch (error) {
      const sentence = describeFileError(error) ?? (await host.explain(error));
      setProblem({ text: sentence, isOfFile: open === openFile });
    }
  }

  /** A file goes straight to play: showing it as text would give its mines away. */
  async function openFile(): Promise<void> {
    const file = await pickFile();
    if (!file) return;
    host.play({ mode, board: readMineFile(await readFile(file, MAX_FILE_BYTES)) });
  }

  return (
    <Page title={words().openBoard} back={host.address()}>
      <div class="card">
        <p>{own.openAbout}</p>
        <Choice
          label={own.mode}
          value={mode}
          choices={(['original', 'classic'] as const).map((value) => ({
            value,
            label: words().modes[value].name,
          }))}
          about={words().modes[mode].about}
          onChange={setMode}
        />
        <Button icon={FolderOpen} label={own.chooseFile} onClick={() => void attempt(openFile)} />
        {problem?.isOfFile && (
          <p class="error" role="alert">
            {problem.text}
          </p>
        )}
        <CodeField
          label={own.pasted}
          rows={6}
          text={text}
          refusal={problem?.isOfFile ? undefined : problem?.text}
          onChange={setText}
        />
        <div class="row">
          <Button
            kind="main"
            icon={Play}
            label={own.play}
            onClick={() => void attempt(() => host.play({ mode, board: readPasted(text) }))}
          />
          <Button
            icon={Pencil}
            label={own.edit}
            onClick={() => void attempt(() => host.edit(readPasted(text)))}
          />
        </div>
      </div>
    </Page>
  );
}
