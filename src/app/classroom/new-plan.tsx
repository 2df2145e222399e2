import { signal } from '@preact/signals';
import { FolderOpen, Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { parseClassList } from '../../classroom/class-list.ts';
import { FAULTS_EACH, makePlan } from '../../classroom/plan.ts';
import { decode } from '../../engine/decode.ts';
import { MAX_FILE_BYTES } from '../../engine/limits.ts';
import { Button } from '../../stage/ui/button.tsx';
import { CodeField, isWithin, NumberField, Select } from '../../stage/ui/fields.tsx';
import { pickFile, readFile } from '../../stage/ui/files.ts';
import { withProgress } from '../../stage/ui/progress.ts';
import { VIEWS } from '../../views/index.ts';
import { addressOf, go } from '../shell/routes.ts';
import { inSlices } from '../shell/slices.ts';
import { randomSeed } from '../storage/saves.ts';
import { keepPlan } from './kept-plans.ts';
import { describeRefusal, tell } from './refusals.ts';
import { loadSubject } from './subject.ts';
import { classWords } from './words.ts';

const NAMES_SHOWN = 3;

/** They outlast a visit to another screen, and serve for the next plan of the same class. */
const list = signal('');
const gameId = signal(VIEWS[0]!.id);

function readList(text: string): { names?: string[]; error?: unknown } {
  try {
    return { names: parseClassList(text) };
  } catch (error) {
    return { error };
  }
}

export function NewPlan(): JSX.Element {
  const own = classWords();
  const [faultsEach, setFaultsEach] = useState(FAULTS_EACH.usual);
  const [wasTried, setTried] = useState(false);
  const [clash, setClash] = useState<unknown>();
  const isMaking = useRef(false);
  const { names, error } = readList(list.value);

  async function openList(): Promise<void> {
    const file = await pickFile();
    if (!file) return;
    const text = decode(await readFile(file, MAX_FILE_BYTES));
    // A file that is no list must not take the place of what was typed.
    parseClassList(text);
    list.value = text;
  }

  async function make(): Promise<void> {
    setTried(true);
    if (!names || !isWithin(faultsEach, FAULTS_EACH) || isMaking.current) return;
    isMaking.current = true;
    try {
      await makeAndOpen(gameId.peek(), names, faultsEach);
    } catch (refused) {
      if (!describeRefusal(refused)) throw refused;
      setClash(refused);
    } finally {
      isMaking.current = false;
    }
  }

  return (
    <section class="card">
      <h2>{own.newPlan}</h2>
      <div class="row">
        <Select
          label={own.game}
          value={gameId.value}
          choices={VIEWS.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(id) => {
            gameId.value = id;
            setClash(undefined);
          }}
        />
        <NumberField
          label={own.faultsEach}
          value={faultsEach}
          min={FAULTS_EACH.min}
          max={FAULTS_EACH.max}
          refusal={describeRefusal(clash)}
          onChange={(value) => {
            setFaultsEach(value);
            setClash(undefined);
          }}
        />
      </div>
      <CodeField
        label={own.list}
        text={list.value}
        rows={6}
        refusal={wasTried || list.value.trim() ? describeRefusal(error) : undefined}
        onChange={(text) => (list.value = text)}
      />
      <p class="soft names" role="status">
        {names && `${own.students(names.length)}: ${names.slice(0, NAMES_SHOWN).join('; ')}`}
        {names && names.length > NAMES_SHOWN && '…'}
      </p>
      <div class="row spread">
        <Button icon={FolderOpen} label={own.openList} onClick={tell(openList)} />
        <Button kind="main" icon={Sparkles} label={own.make} onClick={tell(make)} />
      </div>
    </section>
  );
}

async function makeAndOpen(id: string, names: string[], faultsEach: number): Promise<void> {
  const { game } = await loadSubject(id);
  const url = location.href.split('#')[0]!;
  const task = makePlan(game, { names, faultsEach, seed: randomSeed(), url });
  const plan = await withProgress(classWords().making, (asking) => inSlices(task, asking));
  if (plan) go(addressOf('classroom', '', { plan: await keepPlan(plan) }));
}
