import { pointOf } from '../../../../engine/board/grid.ts';
import type { Sight } from '../../../../engine/contract/game.ts';
import {
  BELL,
  CAGE,
  COLUMN_ROCKET,
  isMarked,
  ROW_ROCKET,
  STONE,
  SWALLOW,
} from '../../../../games/block-puzzle/adventure/rules/board.ts';
import type { BlockAdventure, Hit } from '../../../../games/block-puzzle/adventure/rules/types.ts';
import { EMPTY } from '../../../../games/block-puzzle/rules/board.ts';
import { describePiece, describePlace } from '../../words/narrator.ts';
import { words as solo } from '../../words/play.ts';
import { words } from './play.ts';

export function nameOf(symbol: string): string {
  const { things, rockets } = words();
  const names: Record<string, string> = {
    [EMPTY]: solo().empty,
    [STONE]: things.stone.name,
    [SWALLOW]: things.swallow.name,
    [CAGE]: things.cage.name,
    [BELL]: things.bell.name,
    [ROW_ROCKET]: rockets.row,
    [COLUMN_ROCKET]: rockets.column,
  };
  return names[symbol] ?? solo().things.tile.name;
}

export function describeHits(
  hits: readonly Hit[],
  { freed, marked }: BlockAdventure['stats'],
): string {
  const { news } = words();
  const told = [
    hits.some(({ was }) => !isMarked(was)) && news.rocket,
    hits.some(({ is }) => is === SWALLOW) && news.cage,
    hits.some(({ is }) => is === BELL) && news.bellStays,
    hits.some(({ was, is }) => was === BELL && is === EMPTY) && news.bell,
    hits.some(({ was, is }) => isMarked(was) && is === EMPTY) && news.freed(freed, marked),
  ];
  return told.filter(Boolean).join(' ');
}

/** What an eye takes in besides the tray: the pieces to come, and where the marked tiles are. */
export function describeOutlook({ detail, stats }: Sight<BlockAdventure>): string {
  const { coming, left, toFree } = words();
  const marked = detail.tiles
    .split('')
    .flatMap((symbol, tile) =>
      isMarked(symbol) ? [`${nameOf(symbol)}, ${describePlace(pointOf(detail, tile))}`] : [],
    );
  const next = detail.coming.map(describePiece).join('; ');
  return `${left}: ${stats.left}. ${next && `${coming}: ${next}. `}${toFree}: ${marked.join('; ')}.`;
}
