import { Copy, Download, Wrench } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as plans from '../../classroom/plan.ts';
import { SHEET_WORDS } from '../../classroom/sheet-words.ts';
import { linksSheet } from '../../classroom/sheets.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { Choice, isWithin, NumberField } from '../../stage/ui/fields.tsx';
import { saveFile } from '../../stage/ui/files.ts';
import { ShareDialog } from '../../stage/ui/share.tsx';
import { language } from '../../stage/words.ts';
import { notify } from '../shell/notices.tsx';
import { keepPlan } from './kept-plans.ts';
import { tell } from './refusals.ts';
import type { Subject } from './subject.ts';
import { classWords } from './words.ts';

const LOOPBACK_URL = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

/** The links to one release: the latest, until another is chosen. */
export function Links({ plan }: { readonly plan: plans.Plan }): JSX.Element {
  const own = classWords();
  const count = plans.releaseCount(plan);
  const [chosen, setChosen] = useState<{ release: number; among: number }>();
  const [shared, setShared] = useState<string>();
  const release = chosen?.among === count ? chosen.release : count;
  const links = plans.linksOf(plan, release);
  const all = links.map(({ name, link }) => `${name}\n${link}\n`).join('\n');
  const save = (): void =>
    saveFile(
      `${plan.game}-links-${release}.csv`,
      linksSheet(plan, release, language.peek()),
      'text/csv',
    );
  return (
    <>
      <p>{own.handOutAbout}</p>
      {LOOPBACK_URL.test(plan.url) && <p class="error">{own.onlyHere}</p>}
      {count > 1 && (
        <Choice
          label={SHEET_WORDS[language.value].release}
          value={release}
          choices={Array.from({ length: count }, (_, at) => ({
            value: at + 1,
            label: `${at + 1}`,
          }))}
          onChange={(value) => setChosen({ release: value, among: count })}
        />
      )}
      <div class="row spread">
        <Button kind="main" icon={Copy} label={own.copyLinks} onClick={() => setShared(all)} />
        <Button icon={Download} label={own.saveLinks} onClick={save} />
      </div>
      <details>
        <summary>{own.eachLink}</summary>
        <ul class="class-links">
          {links.map(({ name, link }) => (
            <li key={name}>
              <a href={link} target="_blank">
                {name}
              </a>
              <Button
                kind="icon"
                icon={Copy}
                label={own.linkOf(name)}
                onClick={() => setShared(link)}
              />
            </li>
          ))}
        </ul>
      </details>
      {shared && (
        <ShareDialog title={own.handOut} text={shared} onClose={() => setShared(undefined)} />
      )}
    </>
  );
}

export function NextRelease({
  plan,
  subject,
}: {
  plan: plans.Plan;
  subject: Subject;
}): JSX.Element {
  const own = classWords();
  const [isAsking, setAsking] = useState(false);
  const next = plans.releaseCount(plan) + 1;
  if (next > plans.MAX_RELEASES || plans.faultsLeft(plan) === 0) return <p>{own.noMoreReleases}</p>;
  return (
    <>
      <p>{own.retestAbout}</p>
      <Button icon={Wrench} label={own.makeRelease(next)} onClick={() => setAsking(true)} />
      {isAsking && <ReleaseDialog plan={plan} subject={subject} onClose={() => setAsking(false)} />}
    </>
  );
}

interface ReleaseProps {
  readonly plan: plans.Plan;
  readonly subject: Subject;
  readonly onClose: () => void;
}

function ReleaseDialog({ plan, subject, onClose }: ReleaseProps): JSX.Element {
  const own = classWords();
  const range = { min: 1, max: plans.faultsLeft(plan) };
  const [fixes, setFixes] = useState(Math.min(plans.USUAL_FIXES, range.max));
  const next = plans.releaseCount(plan) + 1;

  async function make(): Promise<void> {
    if (!isWithin(fixes, range)) return;
    onClose();
    await keepPlan(plans.addRelease(subject.game, plan, fixes));
    notify(own.releaseMade(next));
    scrollTo(0, 0);
  }

  return (
    <Dialog title={own.makeRelease(next)} onCancel={onClose}>
      <NumberField label={own.fixes} value={fixes} {...range} onChange={setFixes} />
      <Button kind="main" label={own.make} onClick={tell(make)} />
      <Button kind="quiet" label={own.cancel} onClick={onClose} />
    </Dialog>
  );
}
