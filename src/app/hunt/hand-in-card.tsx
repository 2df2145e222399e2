import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { HAND_IN_KIND, HAND_IN_LIMITS, type HandIn, type Report } from '../../classroom/hand-in.ts';
import { Button } from '../../stage/ui/button.tsx';
import { TextField } from '../../stage/ui/fields.tsx';
import { saveFile } from '../../stage/ui/files.ts';
import type { GameContext } from '../shell/game-context.ts';
import { addressOf, rename } from '../shell/routes.ts';
import { formWords } from './form-words.ts';
import { isBlank, isComplete, refusalOfLength } from './refusals.ts';
import { type KeptReport, keepStudent, listReports, replayOfReport } from './reports.ts';
import { huntWords } from './words.ts';

const BYTES_PER_MEGABYTE = 1_000_000;

interface Props {
  readonly context: GameContext;
  readonly student: string;
  readonly reports: readonly KeptReport[];
}

interface Outcome {
  readonly text: () => string;
  readonly tone: 'error' | 'handed-in';
}

async function reportOf(part: string, kept: KeptReport): Promise<Report> {
  const { title, rule, expected, observed } = kept;
  const replay = await replayOfReport(part, kept);
  return { title, rule, expected, observed, replay, moment: replay && kept.game!.moment };
}

/** Saves the file, with the reports as they are stored now, unless it is past a limit. */
async function handIn({ id, view: { game } }: GameContext, student: string): Promise<Outcome> {
  const refuse = (text: () => string): Outcome => ({ text, tone: 'error' });
  const kept = (await listReports(id)).filter(isComplete);
  if (kept.length === 0) return refuse(() => huntWords().nothingToHandIn);
  if (kept.length > HAND_IN_LIMITS.reports) {
    return refuse(() => formWords().tooMany(HAND_IN_LIMITS.reports));
  }
  const reports = await Promise.all(kept.map((each) => reportOf(id, each)));
  const file: HandIn = {
    kind: HAND_IN_KIND,
    version: 1,
    game: game.id,
    build: game.build!,
    student,
    reports,
  };
  const bytes = new TextEncoder().encode(JSON.stringify(file));
  if (bytes.length > HAND_IN_LIMITS.bytes) {
    return refuse(() => huntWords().tooLarge(HAND_IN_LIMITS.bytes / BYTES_PER_MEGABYTE));
  }
  saveFile(`${game.id}-${student.trim()}-${file.build}.json`, bytes, 'application/json');
  return { text: () => huntWords().handedIn(reports.length), tone: 'handed-in' };
}

export function HandInCard({ context, student, reports }: Props): JSX.Element {
  const [name, setName] = useState(student);
  const [hasTried, setTried] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>();
  const form = useRef<HTMLFormElement>(null);
  const own = huntWords();
  const unfinished = reports.filter((report) => !isComplete(report)).length;
  const refusal = isBlank(name)
    ? own.nameMissing
    : refusalOfLength(name, HAND_IN_LIMITS.titleLength);

  // What was said of one file is not true of the next.
  useLayoutEffect(() => setOutcome(undefined), [reports, name]);

  function changeName(typed: string): void {
    setName(typed);
    void keepStudent(context.id, typed);
    // A reload must not bring back the link's name.
    rename(addressOf(context.id, 'class'));
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setTried(true);
    if (refusal) form.current!.querySelector('input')!.focus();
    else setOutcome(await handIn(context, name));
  }

  return (
    <form ref={form} class="card" noValidate onSubmit={(event) => void submit(event)}>
      <TextField
        label={own.yourName}
        text={name}
        refusal={hasTried || !isBlank(name) ? refusal : undefined}
        onChange={changeName}
      />
      {unfinished > 0 && <p class="error">{own.leftOut(unfinished)}</p>}
      <Button
        kind={reports.length > unfinished ? 'main' : undefined}
        submits
        icon={Download}
        label={own.handIn}
      />
      <p class={outcome?.tone ?? 'soft'} role="status">
        {outcome?.text() ?? own.aboutHandIn}
      </p>
    </form>
  );
}
