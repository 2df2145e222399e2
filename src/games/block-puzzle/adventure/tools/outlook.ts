import { pointOf } from '../../../../engine/board/grid.ts';
import { EMPTY } from '../../rules/board.ts';
import type { Tiling } from '../../rules/types.ts';
import { BELL, CAGE, COLUMN_ROCKET, isMarked, ROW_ROCKET, SWALLOW } from '../rules/board.ts';

// Lines are numbered rows first, and then columns.

/** How a board stands, as a player would size it up. */
export interface Outlook {
  /** By line: its empty tiles, and how many things are best reached by filling it. */
  readonly gaps: readonly number[];
  readonly wanted: readonly number[];
  /** Roughly, the blocks that each thing still needs, summed. Zero once the level is won. */
  readonly work: number;
  /** How many sides the empty tiles have that are not shared with another. */
  readonly outline: number;
}

/** What a thing costs besides its gaps, in lines: more than starting its lines afresh. */
const WORTH: Readonly<Record<string, number>> = {
  [SWALLOW]: 1,
  [CAGE]: 2.2,
  [BELL]: 3.5,
  [ROW_ROCKET]: 1,
  [COLUMN_ROCKET]: 1,
};

/** Two lines side by side fill faster than two apart. */
const GAP_IN_PAIR = 0.7;

/** Some lines to fill, and the work that they are. */
type Way = readonly [work: number, ...lines: number[]];

export function outlookOf(tiling: Tiling): Outlook {
  const { width, height, tiles } = tiling;
  const perLine = (): number[] => Array<number>(width + height).fill(0);
  const gaps = perLine();
  const things: number[] = [];
  let outline = 0;
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      const symbol = tiles[tile]!;
      if (symbol !== EMPTY) {
        if (WORTH[symbol] !== undefined) things.push(tile);
        continue;
      }
      gaps[y]!++;
      gaps[height + x]!++;
      if (x === 0 || tiles[tile - 1] !== EMPTY) outline += 2;
      if (y === 0 || tiles[tile - width] !== EMPTY) outline += 2;
    }
  }

  const wanted = perLine();
  let work = 0;
  const isWon = !things.some((tile) => isMarked(tiles[tile]!));
  for (const tile of isWon ? [] : things) {
    const ways = waysTo(tiling, gaps, tile);
    const [least, ...lines] = ways.reduce((best, way) => (way[0] < best[0] ? way : best));
    work += least + (WORTH[tiles[tile]!]! * (width + height)) / 2;
    for (const line of lines) wanted[line]!++;
  }
  return { gaps, wanted, work, outline };
}

function waysTo(tiling: Tiling, gaps: readonly number[], tile: number): Way[] {
  const { width, height } = tiling;
  const { x, y } = pointOf(tiling, tile);
  const column = height + x;
  // A line with no gap has no block either, and cannot be filled.
  const alone = (line: number): Way => [gaps[line] || Math.max(width, height), line];
  switch (tiling.tiles[tile]) {
    case ROW_ROCKET:
      return [alone(column)];
    case COLUMN_ROCKET:
      return [alone(y)];
    case BELL: {
      const rows = [y - 1, y].filter((row) => row >= 0 && row < height - 1);
      const columns = [column - 1, column].filter(
        (line) => line >= height && line < gaps.length - 1,
      );
      const pairs = [...rows, ...columns].map((line) => withNext(tiling, line));
      return pairs.length > 0 ? pairs : [alone(y)];
    }
    default:
      return [alone(y), alone(column)];
  }
}

/** One piece must finish a line and the next, so a gap that both share has to be kept for last. */
function withNext({ width, height, tiles }: Tiling, line: number): Way {
  const [start, along, across, length] =
    line < height ? [line * width, 1, width, width] : [line - height, width, 1, height];
  let work = 0;
  let sharesGap = false;
  for (let i = 0, before = 0; i < length; i++) {
    const tile = start + i * along;
    const gaps = Number(tiles[tile] === EMPTY) + Number(tiles[tile + across] === EMPTY);
    work += gaps * GAP_IN_PAIR + Number(gaps !== before);
    sharesGap ||= gaps === 2;
    before = gaps;
  }
  return [sharesGap ? work : work + 1.5 * length, line, line + 1];
}
