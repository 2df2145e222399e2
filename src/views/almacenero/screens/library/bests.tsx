import { Copy, Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../../../games/almacenero/tools/files/types.ts';
import { Button } from '../../../../stage/ui/button.tsx';
import { useLoaded } from '../../../../stage/ui/loading.tsx';
import { ShareDialog } from '../../../../stage/ui/share.tsx';
import {
  bestOf,
  type Bests,
  improvedOfLevel,
  recordSolution,
  type Solution,
} from '../../library/solutions.ts';
import { libraryWords } from '../../words/library.ts';
import { optimiserWords } from '../../words/optimiser.ts';
import { ImproveButton, watch } from '../improve.tsx';
import type { AlmaceneroHost } from './links.tsx';

interface Props {
  readonly host: AlmaceneroHost;
  readonly level: Level;
  readonly bests: Bests;
}

/** A level's best solutions by each count, and under each the optimiser's, if that is better. */
export function BestSolutions({ host, level, bests }: Props): JSX.Element {
  const [copied, setCopied] = useState<Solution>();
  const [latest, setLatest] = useState<string>();
  const improved = useLoaded(() => improvedOfLevel(host.shelf, level), [level, latest]);
  const setting = { board: level.board.join('\n'), mode: 'classic' } as const;
  const words = libraryWords();

  async function keep(lurd: string): Promise<void> {
    await recordSolution(host.shelf, level.board, lurd, 'improved');
    setLatest(lurd);
  }

  function row(measure: keyof Bests, solution: Solution, isImproved: boolean): JSX.Element {
    const { lurd } = solution;
    const given = level.solutions.includes(lurd) && words.fromFile;
    const source = isImproved ? optimiserWords().byComputer : given;
    const label = source ? `${words[measure]} · ${source}` : words[measure];
    return (
      <div
        key={`${measure} ${isImproved}`}
        class="row best-solution"
        role="group"
        aria-label={label}
      >
        <span class="soft">{label}</span>
        <b>{words.effort(solution)}</b>
        <Button
          kind="icon"
          icon={Eye}
          label={words.watch}
          onClick={() => watch(host, setting, lurd, isImproved)}
        />
        <Button kind="icon" icon={Copy} label={words.copy} onClick={() => setCopied(solution)} />
        <ImproveButton
          kind="icon"
          host={host}
          setting={setting}
          lurd={lurd}
          by={measure === 'byMoves' ? 'moves' : 'pushes'}
          onImproved={(shorter) => void keep(shorter)}
        />
      </div>
    );
  }

  function rowsOf(measure: keyof Bests): JSX.Element[] {
    const own = bests[measure];
    const rivals = improved && bestOf(level.board, [own.lurd, improved[measure].lurd]);
    const isBeaten = rivals !== undefined && rivals[measure].lurd !== own.lurd;
    return [row(measure, own, false), ...(isBeaten ? [row(measure, rivals[measure], true)] : [])];
  }

  return (
    <>
      {[...rowsOf('byMoves'), ...rowsOf('byPushes')]}
      {copied && (
        <ShareDialog title={words.copy} text={copied.lurd} onClose={() => setCopied(undefined)} />
      )}
    </>
  );
}
