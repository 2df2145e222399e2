import { signal } from '@preact/signals';
import { ChevronDown, ChevronRight, Download, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Replay } from '../../../engine/run/replay.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { saveFile } from '../../../stage/ui/files.ts';
import { language, number } from '../../../stage/words.ts';
import { type Played, type Rank, rankingSheet, rounded } from '../../../tournament/ranking.ts';
import { labelOf, RANKING_WORDS } from '../../../tournament/words.ts';
import { describeTrouble } from '../../sandbox/words.ts';
import { watchReplay } from '../../sharing/files.ts';
import { tournamentWords } from './words.ts';

export interface Results {
  readonly id: string;
  readonly title: string;
  readonly isMatch: boolean;
  readonly ranking: readonly Rank[];
}

/** The row whose games are shown. It is still open on coming back from one of them. */
const unfolded = signal<Rank | undefined>(undefined);

export function Ranking({ id, title, isMatch, ranking }: Results): JSX.Element {
  const words = RANKING_WORDS[language.value];
  const save = (): void =>
    saveFile(`${id}-ranking.csv`, rankingSheet(ranking, language.peek()), 'text/csv');
  return (
    <div class="ranking">
      <h3>{title}</h3>
      <ol>
        {ranking.map((row) => (
          <Row key={row.name} row={row} isMatch={isMatch} />
        ))}
      </ol>
      <p class="soft">{isMatch ? words.matchAbout : words.soloAbout}</p>
      <Button icon={Download} label={tournamentWords().save} onClick={save} />
    </div>
  );
}

function Row({ row, isMatch }: { readonly row: Rank; readonly isMatch: boolean }): JSX.Element {
  const words = RANKING_WORDS[language.value];
  const isOpen = unfolded.value === row;
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const shown = (value: number): string => number(isMatch ? rounded(value) : Math.round(value));
  const failure = row.games.find((game) => game.failure)?.failure;
  return (
    <li>
      <button
        type="button"
        class="entry"
        aria-expanded={isOpen}
        onClick={() => (unfolded.value = isOpen ? undefined : row)}
      >
        <Chevron aria-hidden="true" />
        <span>{row.place}.</span>
        <span class="name">{row.name}</span>
        <span>{number(rounded(row.meanScore))}</span>
      </button>
      <p class="soft figures">
        {row.interval && <span>{`${words.interval}: ${row.interval.map(shown).join('–')}`}</span>}
        <span>{`${words.won}: ${row.won}/${row.games.length}`}</span>
        {row.failed > 0 && <span>{`${words.failed}: ${row.failed}`}</span>}
      </p>
      {failure && !isOpen && <p class="error">{describeTrouble(failure)}</p>}
      {isOpen && (
        <ul>
          {row.games.map((game, index) => (
            <Game key={index} game={game} />
          ))}
        </ul>
      )}
    </li>
  );
}

function Game({ game }: { readonly game: Played }): JSX.Element {
  return (
    <li>
      <Button
        icon={Play}
        label={`${labelOf(game, language.value)}: ${number(game.score)}`}
        onClick={() => watchReplay(JSON.parse(game.replay) as Replay, true)}
      />
      {game.failure && <p class="error">{describeTrouble(game.failure)}</p>}
    </li>
  );
}
