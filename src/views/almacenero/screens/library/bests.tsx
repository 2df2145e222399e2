import { Copy, Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { startRun } from '../../../../engine/run/run.ts';
import { almacenero } from '../../../../games/almacenero/index.ts';
import { directionsOf } from '../../../../games/almacenero/tools/files/lurd.ts';
import type { Level } from '../../../../games/almacenero/tools/files/types.ts';
import { Button } from '../../../../stage/ui/button.tsx';
import { ShareDialog } from '../../../../stage/ui/share.tsx';
import type { Bests, Solution } from '../../library/solutions.ts';
import { libraryWords } from '../../words/library.ts';
import type { AlmaceneroHost } from './links.tsx';

const TICKS_PER_STEP = 8;

interface Props {
  readonly host: AlmaceneroHost;
  readonly level: Level;
  readonly bests: Bests;
}

/** A level's best solutions, each to watch or to copy as LURD. */
export function BestSolutions({ host, level, bests }: Props): JSX.Element {
  const [copied, setCopied] = useState<Solution>();
  const words = libraryWords();

  function watch({ lurd }: Solution): void {
    const run = startRun(almacenero, { mode: 'classic', board: level.board.join('\n') });
    for (const dir of directionsOf(lurd.toLowerCase())) {
      run.advance(TICKS_PER_STEP);
      run.act({ type: 'move', dir });
    }
    host.watch(run);
  }

  return (
    <>
      {(['byMoves', 'byPushes'] as const).map((measure) => (
        <div key={measure} class="row best-solution" role="group" aria-label={words[measure]}>
          <p>
            <span class="soft">
              {words[measure]}
              {level.solutions.includes(bests[measure].lurd) && ` · ${words.fromFile}`}
            </span>
            <b>{words.effort(bests[measure])}</b>
          </p>
          <Button
            kind="icon"
            icon={Eye}
            label={words.watch}
            onClick={() => watch(bests[measure])}
          />
          <Button
            kind="icon"
            icon={Copy}
            label={words.copy}
            onClick={() => setCopied(bests[measure])}
          />
        </div>
      ))}
      {copied && (
        <ShareDialog title={words.copy} text={copied.lurd} onClose={() => setCopied(undefined)} />
      )}
    </>
  );
}
