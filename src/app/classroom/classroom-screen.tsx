import { Code, FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { parsePlan } from '../../classroom/plan.ts';
import { decode } from '../../engine/decode.ts';
import { MAX_FILE_BYTES } from '../../engine/limits.ts';
import { Button } from '../../stage/ui/button.tsx';
import { pickFile, readFile } from '../../stage/ui/files.ts';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { language } from '../../stage/words.ts';
import { toolWords } from '../sharing/words.ts';
import { findPart, PARTS } from '../shell/parts.ts';
import { addressOf, go, HOME } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { classEdition, keepPlan, type KeptPlan, keptPlans } from './kept-plans.ts';
import { NewPlan } from './new-plan.tsx';
import { PlanScreen } from './plan-screen.tsx';
import { tell } from './refusals.ts';
import { loadSubject } from './subject.ts';
import { Tournament } from './tournament/tournament.tsx';
import { classWords } from './words.ts';
import './classroom.css';

/** The teacher's screen: his plans and a new one, or with `plan` in the address that one. */
export function ClassroomScreen({ params }: { params: URLSearchParams }): JSX.Element | null {
  const plans = useLoaded(keptPlans, [classEdition.value]);
  if (!plans) return null;
  const open = plans.find(({ id }) => id === params.get('plan'));
  if (open) return <PlanScreen kept={open} />;
  const own = classWords();
  return (
    <Page title={words().classroom} back={HOME}>
      <p>{own.about}</p>
      {params.has('plan') && <p class="error">{own.notHere}</p>}
      {plans.length > 0 && <PlanList plans={plans} />}
      <NewPlan />
      <Button icon={FolderOpen} label={own.openPlan} onClick={tell(openPlanFile)} />
      <Button icon={Code} label={toolWords().botEditor} href={addressOf(PARTS[0]!.id, 'bot')} />
      <Tournament />
    </Page>
  );
}

async function openPlanFile(): Promise<void> {
  const file = await pickFile();
  if (!file) return;
  const plan = parsePlan(decode(await readFile(file, MAX_FILE_BYTES)));
  const { game } = await loadSubject(plan.game);
  for (const { build } of plan.students.flatMap(({ releases }) => releases)) {
    game.builds.faultsIn(build);
  }
  go(addressOf('classroom', '', { plan: await keepPlan(plan) }));
}

function PlanList({ plans }: { readonly plans: readonly KeptPlan[] }): JSX.Element {
  const labelOf = ({ plan, at }: KeptPlan): string =>
    [
      findPart(plan.game)?.name ?? plan.game,
      classWords().students(plan.students.length),
      new Date(at).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' }),
    ].join(' · ');
  return (
    <section class="card">
      <h2>{classWords().yourPlans}</h2>
      {plans.map((each) => (
        <Button
          key={each.id}
          label={labelOf(each)}
          href={addressOf('classroom', '', { plan: each.id })}
        />
      ))}
    </section>
  );
}
