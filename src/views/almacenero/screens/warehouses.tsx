import type { JSX } from 'preact';
import { rulesetOf } from '../../../engine/contract/ruleset.ts';
import { almacenero } from '../../../games/almacenero/index.ts';
import type { Almacenero } from '../../../games/almacenero/rules/types.ts';
import { useLoaded } from '../../../stage/ui/loading.tsx';
import { Page } from '../../../stage/ui/page.tsx';
import type { ScreenProps } from '../../../stage/view.ts';
import { libraryWords } from '../words/library.ts';
import { words } from '../words/play.ts';
import { type LevelCard, LevelGrid, Tally } from './library/level-grid.tsx';
import { SEED } from './library/links.tsx';

/** The second collection. Its progress is the history of runs, so it stores nothing of its own. */
export function Screen({ host, params }: ScreenProps<Almacenero>): JSX.Element {
  const mode = params.get('mode') === 'classic' ? 'classic' : 'original';
  const { collection } = rulesetOf(almacenero, { mode }).laws;
  const wins = useLoaded(() => host.wins(), [host]) ?? [];
  const bests = collection.map((_, index) => {
    const own = wins.filter(
      ({ options }) => options.warehouse === index + 1 && options.mode === mode,
    );
    return own.toSorted((a, b) => b.score - a.score)[0];
  });

  function cardOf(number: number): LevelCard {
    const best = bests[number - 1];
    return {
      board: collection[number - 1]!,
      title: words().warehouse(number),
      note: best ? libraryWords().points(best.score) : '',
      mark: best && 'solved',
      href: host.address('play', { mode, warehouse: String(number), seed: String(SEED) }),
    };
  }

  return (
    <Page title={words().warehouses} back={host.address('', { mode })} size="wide">
      <p>
        {libraryWords().aboutWarehouses(collection.length)} {words().modes[mode].about}
      </p>
      <Tally solved={bests.filter(Boolean).length} all={collection.length} />
      <LevelGrid count={collection.length} cardOf={cardOf} />
    </Page>
  );
}
