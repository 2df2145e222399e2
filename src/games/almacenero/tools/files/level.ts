import { cloneLayout } from '../../rules/board.ts';
import type { Layout } from '../../rules/types.ts';
import { MAX_MOVES, type Spend } from './limits.ts';
import { classicLayout, directionsOf, replayOn, unpackMoves } from './lurd.ts';
import { faultOf, isEnclosed, readRows, widthOf } from './rows.ts';
import type { Entry, Excerpt, Level, OnProgress, Problem } from './types.ts';

type Report = (problem: Problem) => void;

/** Checks the entries and plays their move lists. A bad one is reported, and left out. */
export function levelsOf(
  entries: readonly Entry[],
  spend: Spend,
  report: Report,
  onProgress: OnProgress,
): Level[] {
  // Every board is unpacked first, so that a file past the limit is refused before the slow work.
  const boards = entries.map(({ line, rows, fault }) =>
    fault ? { line, ...fault } : boardOf(rows, line, spend),
  );
  return boards.flatMap((board, i) => {
    onProgress(i / boards.length);
    if (Array.isArray(board)) return [levelOf(entries[i]!, board, spend, report)];
    report(board);
    return [];
  });
}

function levelOf(entry: Entry, board: string[], spend: Spend, report: Report): Level {
  const { line, title, author } = entry;
  // The game can play it, but it is the usual sign of a file cut short or of spaces lost.
  if (!isEnclosed(board)) report({ line, code: 'open-border' });
  if (entry.moveLists.length === 0) return { title, author, board, solutions: [] };
  const layout = classicLayout(board);
  const solutions = entry.moveLists.flatMap((list) => solutionsIn(list, layout, spend, report));
  return { title, author, board, solutions };
}

/** A judge of whether moves win on the board that these rows draw. It reads them when asked. */
export function solvesRows(rows: readonly Excerpt[], spend: Spend): (moves: Excerpt) => boolean {
  let layout: Layout | null | undefined;
  return (moves) => {
    if (layout === undefined) {
      const board = boardOf(rows, moves.line, spend);
      layout = Array.isArray(board) ? classicLayout(board) : null;
    }
    return layout !== null && solutionsIn(moves, layout, spend, () => {}).length > 0;
  };
}

function boardOf(rows: readonly Excerpt[], line: number, spend: Spend): string[] | Problem {
  const board = readRows(rows, spend);
  if (!Array.isArray(board)) return board;
  const fault = faultOf(board);
  if (fault) return { line, ...fault };
  spend(board.length * widthOf(board));
  return board;
}

/** The solutions in one list: usually one or none, but some files leave no line between them. */
function solutionsIn(list: Excerpt, start: Layout, spend: Spend, report: Report): string[] {
  const { line, text } = list;
  // Brackets belong to games played backwards, and braces to games with several porters.
  if (/[[\]{}]/.test(text) || start.waiting === 0) return [];
  const moves = unpackMoves(text);
  if ('failure' in moves) {
    const isTooLong = moves.failure === 'too-long';
    report(
      isTooLong ? { line, code: 'too-many-moves', limit: MAX_MOVES } : { line, code: 'bad-moves' },
    );
    return [];
  }

  const solutions: string[] = [];
  spend(moves.text.length);
  for (let rest = moves.text; rest !== '';) {
    spend(start.ground.length);
    const { lurd, steps, result } = replayOn(cloneLayout(start), directionsOf(rest));
    if (result === 'blocked' && solutions.length === 0) {
      report({ line, code: 'blocked-move', move: steps + 1 });
    }
    if (result !== 'won') break;
    solutions.push(lurd);
    rest = rest.slice(steps);
  }
  return solutions;
}
