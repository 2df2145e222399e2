import { ArrowRight, LayoutGrid } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Almacenero } from '../../../games/almacenero/rules/types.ts';
import { lurdOf } from '../../../games/almacenero/tools/files/lurd.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { useLoaded } from '../../../stage/ui/loading.tsx';
import type { SummaryProps } from '../../../stage/view.ts';
import { duration, number as figure } from '../../../stage/words.ts';
import { openCollection } from '../library/collections.ts';
import { bestsOfLevel, recordSolution } from '../library/solutions.ts';
import { libraryWords } from '../words/library.ts';
import { words } from '../words/play.ts';
import { ImproveButton } from './improve.tsx';
import { collectionAddress, type LevelPlace, placeFrom, playLevel } from './library/links.tsx';
import { isPickedWarehouse } from './setup.tsx';

type Props = SummaryProps<Almacenero>;

/** What the level took, and the way on through its collection. */
export function Summary(props: Props): JSX.Element {
  const { run, from, host, isNaming } = props;
  const { stats, detail } = run.look();
  const { mode, warehouse } = run.setup;
  const place = placeFrom(from);
  const { collection } = run.ruleset.laws;
  // The optimiser knows nothing of a build's faults.
  const hasSolution = run.status !== 'lost' && stats.pushes > 0 && run.setup.build === undefined;
  const hasNext = run.status === 'won' && warehouse !== undefined && warehouse < collection.length;
  return (
    <>
      {run.status !== 'lost' && (
        <p>
          {libraryWords().effort(stats)} · {duration(detail.clock)}
        </p>
      )}
      {hasSolution && <Improve {...props} />}
      {place && <InCollection {...props} place={place} />}
      {isPickedWarehouse(run.setup) && (
        <WaysOn
          isNaming={isNaming}
          onNext={hasNext ? () => host.play({ mode, warehouse: warehouse + 1 }) : undefined}
          list={{ label: words().warehouses, href: host.address('warehouses', { mode }) }}
        />
      )}
    </>
  );
}

/** S8: records the solution of a collection's level, whether or not undo was used. */
export async function keepSolution({ run, from, host: { shelf } }: Props): Promise<void> {
  const place = placeFrom(from);
  const level = place && (await openCollection(shelf, place.id))?.levels[place.number - 1];
  if (!level) return;
  await recordSolution(shelf, level.board, lurdOf(level.board.join('\n'), run.standingMoves()));
}

function Improve({ run, from, host }: Props): JSX.Element {
  const { mode } = run.setup;
  const board = run.ruleset.laws.startingBoard(run.setup, run.level);
  const keep = (lurd: string): void => {
    if (placeFrom(from)) void recordSolution(host.shelf, board.split('\n'), lurd, 'improved');
  };
  const lurd = lurdOf(board, run.standingMoves());
  return <ImproveButton host={host} setting={{ board, mode }} lurd={lurd} onImproved={keep} />;
}

function InCollection(props: Props & { place: LevelPlace }): JSX.Element | null {
  const { run, host } = props;
  const { id, number } = props.place;
  const { shelf } = host;
  const isWon = run.status === 'won';
  const loaded = useLoaded(async () => {
    const collection = await openCollection(shelf, id);
    const level = collection?.levels[number - 1];
    if (!collection || !level) return undefined;
    if (!isWon) return { collection };
    // A won game may also be opened from a save, and the bests must count it.
    await keepSolution(props);
    return { collection, bests: await bestsOfLevel(shelf, level) };
  }, [run]);
  if (!loaded) return null;

  const { collection, bests } = loaded;
  const own = libraryWords();
  const hasNext = isWon && number < collection.levels.length;
  return (
    <>
      {bests && (
        <p class="soft">
          {own.byMoves}: {figure(bests.byMoves.steps)} · {own.byPushes}:{' '}
          {figure(bests.byPushes.pushes)}
        </p>
      )}
      <WaysOn
        onNext={hasNext ? () => playLevel(host, collection, number + 1, run.setup.mode) : undefined}
        list={{ label: own.allLevels, href: collectionAddress(host, id, number) }}
      />
    </>
  );
}

interface WaysOnProps {
  readonly isNaming?: boolean;
  readonly onNext: (() => void) | undefined;
  readonly list: { readonly label: string; readonly href: string };
}

function WaysOn({ isNaming, onNext, list }: WaysOnProps): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  // It comes after the dialog has placed the focus, which it takes once any name is given.
  useEffect(() => {
    if (!isNaming) row.current!.querySelector<HTMLElement>('.button')?.focus();
  }, [isNaming]);
  return (
    <div ref={row} class="row">
      {onNext && (
        <Button
          kind={isNaming ? undefined : 'main'}
          icon={ArrowRight}
          label={libraryWords().next}
          onClick={onNext}
        />
      )}
      <Button kind={onNext && 'icon'} icon={LayoutGrid} {...list} />
    </div>
  );
}
