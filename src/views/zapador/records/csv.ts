import { type Cell, formatCsv } from '../../../engine/csv.ts';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import { CLICK_KINDS, INPUTS, totalOf } from '../../../games/zapador/tools/clicks.ts';
import { language } from '../../../stage/words.ts';
import { screenWords } from '../words/screens.ts';
import type { PastGame } from './games.ts';
import { nameOfLevel, recordWords } from './words.ts';

type Column = readonly [heading: string, cell: (game: PastGame) => Cell];

/** A row for every game. A figure that a game cannot give is empty. */
export function gamesAsCsv(games: readonly PastGame[]): string {
  const all = columns();
  const rows = games.map((game) => all.map(([, cell]) => cell(game)));
  const headings = all.map(([heading]) => heading);
  return formatCsv([headings, ...rows], language.value === 'en' ? ',' : ';');
}

function columns(): Column[] {
  const own = recordWords().csv;
  const { efficiency, clicks: clicksWord, kinds } = screenWords();
  return [
    [recordWords().level, ({ run }) => nameOfLevel(run)],
    [recordWords().date, ({ run }) => ({ dateTime: localTimeOf(run.at) })],
    [own.won, ({ isWon }) => Number(isWon)],
    [own.counts, ({ table }) => Number(table !== undefined)],
    [own.assisted, ({ run }) => Number(run.assisted)],
    [own.flags, ({ hasFlags }) => (hasFlags === undefined ? undefined : Number(hasFlags))],
    [own.seconds, ({ run }) => run.clock / TICKS_PER_SECOND],
    [own.bbbv, ({ run }) => run.stats.bbbv],
    [own.speed, ({ speed }) => rounded(speed)],
    [`${efficiency} (%)`, (game) => rounded(game.efficiency && 100 * game.efficiency)],
    [clicksWord, ({ clicks }) => clicks && totalOf(clicks)],
    ...CLICK_KINDS.flatMap((kind): Column[] => [
      [`${kinds[kind]}: ${own.effective}`, ({ clicks }) => clicks?.effective[kind]],
      [`${kinds[kind]}: ${own.wasted}`, ({ clicks }) => clicks?.wasted[kind]],
    ]),
    ...INPUTS.map((input): Column => [own.inputs[input], ({ clicks }) => clicks?.inputs[input]]),
  ];
}

function rounded(value: number | undefined): number | undefined {
  return value && Number(value.toFixed(3));
}

function localTimeOf(at: number): string {
  const offsetMs = new Date(at).getTimezoneOffset() * 60_000;
  return (new Date(at - offsetMs).toJSON() ?? '').slice(0, 19).replace('T', ' ');
}
