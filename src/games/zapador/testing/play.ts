// What the tests judge by. It reads only observed boards, and shares no code with the dealer or
// the solver.
import type { Options } from '../../../engine/contract/game.ts';
import { type Run, startRun } from '../../../engine/run/run.ts';
import { zapador } from '../index.ts';
import type { Zapador } from '../rules/types.ts';

type Sapping = Run<Zapador>;

export const start = (options?: Options<Zapador>) => startRun(zapador, options);

/** The dealt board, as `*` and `.`, which a run shows once it is ended. */
export function layoutOf(run: Sapping) {
  const ended = run.clone();
  ended.act({ type: 'control', name: 'end', value: 'lost' });
  return ended.observe().board.map((row) => row.replace(/[^*]/g, '.'));
}

export function errorOf(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    return error;
  }
  return undefined;
}

export interface Sum {
  tiles: number[];
  mines: number;
}

/** What the number on a tile says of the covered tiles around it. */
export function sumAt(board: string[], x: number, y: number): Sum {
  const width = board[0]!.length;
  const tiles = [];
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      if ('-F?'.includes(board[row]?.[column] ?? 'edge')) tiles.push(row * width + column);
    }
  }
  return { tiles, mines: Number(board[y]![x]) };
}

function sumsOf(board: string[]) {
  return board.flatMap((row, y) => [...row.matchAll(/\d/g)].map((at) => sumAt(board, at.index, y)));
}

function coveredOf(board: string[]) {
  return [...board.join('').matchAll(/[-F?]/g)].map((at) => at.index);
}

/** Plays on without ever opening a tile that it has not proven safe. True if that wins. */
export function winsByLogic(run: Sapping) {
  const flagged = new Set<number>();
  const unflagged = ({ tiles, mines }: Sum) => {
    const rest = tiles.filter((tile) => !flagged.has(tile));
    return { tiles: rest, mines: mines - (tiles.length - rest.length) };
  };
  while (run.status === 'playing') {
    const { board, stats } = run.observe();
    const width = board[0]!.length;
    const sums = sumsOf(board)
      .map(unflagged)
      .filter(({ tiles }) => tiles.length > 0);
    const all = unflagged({ tiles: coveredOf(board), mines: stats.mines });
    const certain = [all, ...sums, ...differences(sums)].filter(
      ({ tiles, mines }) => tiles.length > 0 && (mines === 0 || mines === tiles.length),
    );
    if (certain.length === 0) return false;
    for (const { tiles, mines } of certain) {
      for (const tile of tiles) {
        if (mines > 0) flagged.add(tile);
        else run.act({ type: 'open', x: tile % width, y: Math.floor(tile / width) });
      }
    }
  }
  return run.status === 'won';
}

/** Where two sums leave only one count for the tiles that they share, the rest of each is known. */
function differences(sums: Sum[]) {
  return sums.flatMap((a) =>
    sums.flatMap((b) => {
      if (a.tiles[0]! > b.tiles.at(-1)! || b.tiles[0]! > a.tiles.at(-1)!) return [];
      const own = a.tiles.filter((tile) => !b.tiles.includes(tile));
      const shared = a.tiles.length - own.length;
      const least = Math.max(0, a.mines - own.length, b.mines - (b.tiles.length - shared));
      const most = Math.min(shared, a.mines, b.mines);
      return shared > 0 && least === most ? [{ tiles: own, mines: a.mines - least }] : [];
    }),
  );
}

/** Every set of mines on these tiles that satisfies the sums, found by trying them all. */
export function layoutsFitting(tiles: number[], sums: Sum[]) {
  const maskOf = (some: number[]) => some.reduce((mask, t) => mask | (1 << tiles.indexOf(t)), 0);
  const checks = sums.map((sum) => ({ mask: maskOf(sum.tiles), mines: sum.mines }));
  const layouts = [];
  for (let layout = 0; layout < 1 << tiles.length; layout++) {
    if (checks.every(({ mask, mines }) => bitsIn(layout & mask) === mines)) {
      layouts.push(tiles.filter((_, i) => layout & (1 << i)));
    }
  }
  return layouts;
}

function bitsIn(mask: number): number {
  return mask === 0 ? 0 : 1 + bitsIn(mask & (mask - 1));
}

/** Each covered tile's share of the layouts that fit; null for an open one. */
export function chancesByBruteForce(board: string[], mines: number) {
  const tiles = coveredOf(board);
  const layouts = layoutsFitting(tiles, [{ tiles, mines }, ...sumsOf(board)]);
  return Array.from(board.join(''), (_, tile) =>
    tiles.includes(tile)
      ? layouts.filter((each) => each.includes(tile)).length / layouts.length
      : null,
  );
}

/** A run in a drawn position: `*` a mine, `.` a covered safe tile, `o` a tile to open. */
export function staged(picture: string, options?: Options<Zapador>) {
  const run = start({ ...options, board: picture.replaceAll('o', '.') });
  picture
    .trim()
    .split(/\s+/)
    .forEach((row, y) => {
      for (const { index: x } of row.matchAll(/o/g)) run.act({ type: 'open', x, y });
    });
  return run;
}
