import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { startRun } from '../../../engine/run/run.ts';
import { almacenero } from '../../../games/almacenero/index.ts';
import type { Almacenero, AlmaceneroAdvice } from '../../../games/almacenero/rules/types.ts';
import { Button } from '../../../stage/ui/button.tsx';
import type { Host } from '../../../stage/view.ts';
import { words } from '../words/play.ts';
import { solverWords } from '../words/solver.ts';

/** The solver waits for the brush to rest, and is brief unless it is asked for more. */
const REST_MS = 400;
const SECONDS = 5;
const LONGER_SECONDS = 60;

interface Props {
  readonly board: string;
  readonly host: Host<Almacenero>;
}

/** Whether the editor's board can be won, under each set of rules. */
export function Verdict({ board, host }: Props): JSX.Element {
  return (
    <section class="stack" aria-label={solverWords().solver}>
      <ModeVerdict key={`original${board}`} board={board} host={host} mode="original" />
      <ModeVerdict key={`classic${board}`} board={board} host={host} mode="classic" />
    </section>
  );
}

function sentenceFor(advice: AlmaceneroAdvice): string {
  const { solvable, fewest, impossible, gaveUp } = solverWords();
  if (advice.verdict !== 'solvable') return advice.verdict === 'unsolvable' ? impossible : gaveUp;
  return advice.fewest ? `${solvable(advice.pushes)} ${fewest}` : solvable(advice.pushes);
}

function ModeVerdict({ board, host, mode }: Props & { mode: Almacenero['mode'] }): JSX.Element {
  const [search, setSearch] = useState<{ seconds: number } | undefined>({ seconds: SECONDS });
  const [share, setShare] = useState(0);
  const [advice, setAdvice] = useState<AlmaceneroAdvice>();

  useEffect(() => {
    if (!search) return undefined;
    const stop = new AbortController();
    async function ask(): Promise<void> {
      const question = { type: 'verdict', board, mode, ...search } as const;
      const options = { signal: stop.signal, onProgress: setShare };
      try {
        setAdvice(await host.ask(startRun(almacenero), question, options));
      } catch (error) {
        host.notify(await host.explain(error));
      }
      if (!stop.signal.aborted) setSearch(undefined);
    }
    setShare(0);
    const timer = setTimeout(() => void ask(), REST_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [search, board, host, mode]);

  const { thinking, cancelled, cancel, thinkLonger } = solverWords();
  const answer = advice ? sentenceFor(advice) : cancelled;
  const isSettled = advice !== undefined && advice.verdict !== 'unknown';
  return (
    <div class="row">
      <p role="status">
        <b>{words().modes[mode].name}:</b> {search ? thinking : answer}
      </p>
      {search && <progress value={share} aria-label={thinking} />}
      {!isSettled && (
        <Button
          label={search ? cancel : thinkLonger}
          onClick={() => setSearch(search ? undefined : { seconds: LONGER_SECONDS })}
        />
      )}
    </div>
  );
}
