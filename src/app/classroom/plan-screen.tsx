import { Download, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatPlan, setCount } from '../../classroom/plan.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { saveFile } from '../../stage/ui/files.ts';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { addressOf, go } from '../shell/routes.ts';
import { Grading } from './grading.tsx';
import { type KeptPlan, removePlan } from './kept-plans.ts';
import { Links, NextRelease } from './links.tsx';
import { loadSubject } from './subject.ts';
import { classWords } from './words.ts';

const CLASSROOM = addressOf('classroom');

/** One class's hunt, in the order of the lesson. */
export function PlanScreen({ kept: { id, plan } }: { kept: KeptPlan }): JSX.Element | null {
  const subject = useLoaded(() => loadSubject(plan.game), [plan.game]);
  if (!subject) return null;
  const own = classWords();
  const savePlan = (): void =>
    saveFile(`${plan.game}-plan.json`, formatPlan(plan), 'application/json');
  const sets = setCount(plan);
  return (
    <Page title={`${subject.name}: ${own.students(plan.students.length)}`} back={CLASSROOM}>
      <section class="card">
        <h2>1 · {own.handOut}</h2>
        {sets < plan.students.length && <p class="soft">{own.shared(sets)}</p>}
        <Links plan={plan} />
      </section>
      <section class="card">
        <h2>2 · {own.grade}</h2>
        <Grading id={id} plan={plan} subject={subject} />
      </section>
      <section class="card">
        <h2>3 · {own.retest}</h2>
        <NextRelease plan={plan} subject={subject} />
      </section>
      <p class="soft">{own.private}</p>
      <div class="row spread">
        <Button icon={Download} label={own.savePlan} onClick={savePlan} />
        <RemoveButton id={id} />
      </div>
    </Page>
  );
}

function RemoveButton({ id }: { readonly id: string }): JSX.Element {
  const own = classWords();
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function remove(): void {
    go(CLASSROOM, 'replace');
    void removePlan(id);
  }
  return (
    <>
      <Button icon={Trash2} label={own.remove} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={own.remove} onCancel={close}>
          <p>{own.removeAbout}</p>
          <Button kind="main" autofocus label={own.keep} onClick={close} />
          <Button icon={Trash2} label={own.removeNow} onClick={remove} />
        </Dialog>
      )}
    </>
  );
}
