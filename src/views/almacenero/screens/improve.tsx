import { Copy, Eye, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { startRun } from '../../../engine/run/run.ts';
import { almacenero } from '../../../games/almacenero/index.ts';
import { directionsOf } from '../../../games/almacenero/tools/files/lurd.ts';
import type { Setting } from '../../../games/almacenero/tools/optimiser/improve.ts';
import type { Metric, Optimised } from '../../../games/almacenero/tools/optimiser/optimise.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { Dialog } from '../../../stage/ui/dialog.tsx';
import { Choice } from '../../../stage/ui/fields.tsx';
import { ShareDialog } from '../../../stage/ui/share.tsx';
import { work } from '../library/client.ts';
import { libraryWords } from '../words/library.ts';
import { optimiserWords } from '../words/optimiser.ts';
import { solverWords } from '../words/solver.ts';
import type { AlmaceneroHost } from './library/links.tsx';
import '../../../stage/ui/progress.css';

const SECONDS = 10;
const LONGER_SECONDS = 60;
const TICKS_PER_STEP = 8;

interface Props {
  readonly host: AlmaceneroHost;
  readonly setting: Setting;
  /** A solution, with its pushes in capitals. */
  readonly lurd: string;
  readonly by?: Metric;
  /** Told of a shorter solution when a search ends, however it ends. */
  readonly onImproved: (lurd: string) => void;
}

interface Search {
  readonly by: Metric;
  readonly lurd: string;
  readonly seconds: number;
}

export function ImproveButton(props: Props & { readonly kind?: 'icon' }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const label = optimiserWords().improve;
  return (
    <>
      <Button kind={props.kind} icon={WandSparkles} label={label} onClick={() => setOpen(true)} />
      {isOpen && <ImproveDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Opens a solution as a replay. The optimiser's is marked as a bot's. */
export function watch(host: AlmaceneroHost, setting: Setting, lurd: string, isBots: boolean): void {
  const run = startRun(almacenero, setting);
  if (isBots) run.act({ type: 'assist', reason: 'bot' });
  for (const dir of directionsOf(lurd.toLowerCase())) {
    run.advance(TICKS_PER_STEP);
    run.act({ type: 'move', dir });
  }
  host.watch(run);
}

function ImproveDialog(props: Props & { readonly onClose: () => void }): JSX.Element {
  const { host, setting, onClose } = props;
  // The row that opened this dialog may come to show what it finds.
  const [lurd] = useState(props.lurd);
  const [search, setSearch] = useState<Search>({ by: props.by ?? 'moves', lurd, seconds: SECONDS });
  const [isCopying, setCopying] = useState(false);
  const { best, isProven, share, stop } = useOptimiser(props, search);
  const isWorking = share !== undefined;
  const isImproved = best !== lurd;
  const words = { ...solverWords(), ...libraryWords(), ...optimiserWords() };
  const unimproved = isProven ? '' : words.unimproved;
  const verdict = `${isImproved ? words.improved : unimproved} ${isProven ? words.proven : ''}`;
  const goOn = (): void => setSearch({ by: search.by, lurd: best, seconds: LONGER_SECONDS });

  return (
    // A key that would undo or restart the game behind this dialog must not reach it.
    <Dialog title={words.title} onCancel={onClose} onKeyDown={(event) => event.stopPropagation()}>
      <Choice<Metric>
        label={words.aim}
        value={search.by}
        choices={[
          { value: 'moves', label: words.by.moves },
          { value: 'pushes', label: words.by.pushes },
        ]}
        onChange={(by) => setSearch({ by, lurd, seconds: SECONDS })}
      />
      <p>
        {words.before}: {words.effort(effortOf(lurd))}
        <br />
        <b>
          {words.after}: {words.effort(effortOf(best))}
        </b>
      </p>
      <progress class="bar" value={share ?? 1} aria-label={words.title} />
      <p role="status">{isWorking ? words.working : verdict}</p>
      <div class="row">
        {!isProven && (
          <Button
            label={isWorking ? words.stop : words.thinkLonger}
            onClick={isWorking ? stop : goOn}
          />
        )}
        <Button
          kind="icon"
          icon={Eye}
          label={words.watch}
          onClick={() => watch(host, setting, best, isImproved)}
        />
        <Button kind="icon" icon={Copy} label={words.copy} onClick={() => setCopying(true)} />
      </div>
      <Button kind="quiet" label={words.close} onClick={onClose} />
      {isCopying && (
        <ShareDialog title={words.copy} text={best} onClose={() => setCopying(false)} />
      )}
    </Dialog>
  );
}

interface Progress {
  readonly best: string;
  readonly isProven?: boolean;
  /** From 0 to 1, while the search goes on. */
  readonly share?: number;
}

/** Runs each new search in the worker, and follows its best solution so far. */
function useOptimiser(props: Props, search: Search): Progress & { stop: () => void } {
  const [progress, setProgress] = useState<Progress>({ best: search.lurd, share: 0 });
  const stopping = useRef<AbortController>(undefined);

  useEffect(() => {
    const { host, setting, onImproved } = props;
    const { by, lurd, seconds } = search;
    const own = (stopping.current = new AbortController());
    let best = lurd;
    let isProven = false;

    function onProgress(share: number, soFar?: unknown): void {
      best = (soFar as Optimised | undefined)?.lurd ?? best;
      setProgress({ best, share });
    }

    async function run(): Promise<void> {
      const job = { ...setting, solutions: [lurd], by, milliseconds: seconds * 1000 };
      try {
        const done = await work('improve', job, { signal: own.signal, onProgress });
        if (done) ({ lurd: best, isProven } = done.after);
      } catch (error) {
        host.notify(await host.explain(error));
      }
      if (best !== lurd) onImproved(best);
      if (stopping.current === own) setProgress({ best, isProven });
    }

    onProgress(0);
    void run();
    return () => own.abort();
  }, [search]);

  return { ...progress, stop: () => stopping.current?.abort() };
}

function effortOf(lurd: string): { steps: number; pushes: number } {
  return { steps: lurd.length, pushes: lurd.replaceAll(/[a-z]/g, '').length };
}
