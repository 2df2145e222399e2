import { Download, FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { gradeClass, type Grades, type NamedText, readFor } from '../../classroom/grade.ts';
import { HAND_IN_LIMITS } from '../../classroom/hand-in.ts';
import type { Plan } from '../../classroom/plan.ts';
import { marksSheet, reportsSheet } from '../../classroom/sheets.ts';
import { decode } from '../../engine/decode.ts';
import { RecuadroError } from '../../engine/errors.ts';
import { Button } from '../../stage/ui/button.tsx';
import { pickFiles, readFile, saveFile } from '../../stage/ui/files.ts';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { language } from '../../stage/words.ts';
import { describeError } from '../shell/error-words.ts';
import { inSlices } from '../shell/slices.ts';
import { useDroppedFiles } from './dropped-files.ts';
import { classEdition, keepHandIns, keptHandIns } from './kept-plans.ts';
import { describeRefusal, tell } from './refusals.ts';
import { StudentMarks } from './student-marks.tsx';
import type { Subject } from './subject.ts';
import { classWords } from './words.ts';

interface GradingProps {
  readonly id: string;
  readonly plan: Plan;
  readonly subject: Subject;
}

interface Refused {
  readonly file: string;
  readonly error: unknown;
}

/** Takes hand-ins as they come, keeps them with the plan, and grades them all. */
export function Grading({ id, plan, subject }: GradingProps): JSX.Element {
  const own = classWords();
  const [refused, setRefused] = useState<readonly Refused[]>([]);
  const { grades, share } = useGrades({ id, plan, subject });

  async function add(files: readonly File[]): Promise<void> {
    if (files.length === 0) return;
    const read = await Promise.all(files.map((file) => readHandIn(plan, file)));
    await keepHandIns(
      id,
      read.filter((each) => 'text' in each),
    );
    setRefused(read.filter((each) => 'error' in each));
  }
  useDroppedFiles((files) => tell(() => add(files))());

  const save = (name: string, sheet: typeof marksSheet) => () =>
    saveFile(`${plan.game}-${name}.csv`, sheet(grades!, language.peek()), 'text/csv');
  return (
    <>
      <p>{own.gradeAbout}</p>
      <Button
        kind="main"
        icon={FolderOpen}
        label={own.openHandIns}
        onClick={tell(async () => add(await pickFiles()))}
      />
      {share !== undefined && <progress value={share} aria-label={own.grading} />}
      <div role="status" class="set-aside">
        {[...refused, ...(grades?.setAside ?? [])].map(({ file, error }, index) => (
          <p key={index}>
            <b class="error">{own.notGraded(file)}</b>{' '}
            {describeRefusal(error) ?? describeError(error)}
          </p>
        ))}
      </div>
      {grades && grades.marks.length > 0 && (
        <>
          <div class="row spread">
            <Button icon={Download} label={own.saveMarks} onClick={save('marks', marksSheet)} />
            <Button
              icon={Download}
              label={own.saveReports}
              onClick={save('reports', reportsSheet)}
            />
          </div>
          <ul class="marks">
            {grades.marks.map((marks) => (
              <StudentMarks
                key={`${marks.release} ${marks.student}`}
                marks={marks}
                subject={subject}
              />
            ))}
          </ul>
        </>
      )}
    </>
  );
}

/** Only what can be graded is kept. */
async function readHandIn(plan: Plan, file: File): Promise<NamedText | Refused> {
  try {
    const text = decode(await readFile(file, HAND_IN_LIMITS.bytes));
    const read = readFor(plan, text);
    return read instanceof RecuadroError
      ? { file: file.name, error: read }
      : { name: file.name, text };
  } catch (error) {
    return { file: file.name, error };
  }
}

/** `share` is how much is graded, while that is under way. */
function useGrades({ id, plan, subject }: GradingProps): { grades?: Grades; share?: number } {
  const [share, setShare] = useState<number>();
  const [working, setWorking] = useState<AbortController>();
  const edition = classEdition.value;
  useLayoutEffect(() => {
    const controller = new AbortController();
    setWorking(controller);
    return () => controller.abort();
  }, [id, plan, edition]);
  const grades = useLoaded(async () => {
    if (!working) return undefined;
    const task = gradeClass(subject.game, plan, await keptHandIns(id));
    const done = await inSlices(task, { signal: working.signal, onProgress: setShare });
    if (done) setShare(undefined);
    return done;
  }, [working]);
  return { grades, share };
}
