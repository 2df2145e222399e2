import { EMPTY } from '../rules/board.ts';
import type { BlockPuzzle, BlockPuzzleDetail, Laws, Piece, Place, Tray } from '../rules/types.ts';

/** A board as it is searched: 1 for a filled tile, inside a filled frame. */
interface Position {
  readonly cells: Uint8Array;
  readonly width: number;
  readonly height: number;
}

export interface Step {
  readonly slot: number;
  readonly x: number;
  readonly y: number;
}

interface Plan {
  readonly position: Position;
  readonly steps: readonly Step[];
  readonly cost: number;
}

/**
 * Where to put the pieces at hand, in order: as many of them as it finds room for. Each piece is
 * tried in its `breadth` snuggest places, and that many plans are carried on to the next piece.
 */
export function planTray(laws: Laws, detail: BlockPuzzleDetail, breadth: number): readonly Step[] {
  let plans: Plan[] = [{ position: positionOf(detail), steps: [], cost: 0 }];
  for (;;) {
    const longer = plans.flatMap((plan) => extend(laws, plan, detail.tray, breadth));
    if (longer.length === 0) return plans[0]!.steps;
    plans = longer.sort((a, b) => a.cost - b.cost).slice(0, breadth);
  }
}

export function actionFor({ slot, x, y }: Step, mode: BlockPuzzle['mode']): Place {
  return mode === 'tray' ? { type: 'place', x, y, slot } : { type: 'place', x, y };
}

const cellAt = (width: number, x: number, y: number): number => (y + 1) * (width + 2) + x + 1;

function positionOf({ width, height, tiles }: BlockPuzzleDetail): Position {
  const cells = new Uint8Array((width + 2) * (height + 2)).fill(1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (tiles[y * width + x] === EMPTY) cells[cellAt(width, x, y)] = 0;
    }
  }
  return { cells, width, height };
}

function extend(laws: Laws, plan: Plan, tray: Tray, breadth: number): Plan[] {
  return tray.flatMap((piece, slot) => {
    if (!piece || plan.steps.some((step) => step.slot === slot)) return [];
    return snuggest(plan.position, piece, breadth).map(({ x, y }) => {
      const position = afterDrop(plan.position, piece, x, y);
      return { position, steps: [...plan.steps, { slot, x, y }], cost: costOf(laws, position) };
    });
  });
}

function fitsAt({ cells, width }: Position, piece: Piece, x: number, y: number): boolean {
  for (const block of piece.blocks) {
    if (cells[cellAt(width, x + block.x, y + block.y)] === 1) return false;
  }
  return true;
}

function hasRoomFor(position: Position, piece: Piece): boolean {
  for (let y = 0; y + piece.height <= position.height; y++) {
    for (let x = 0; x + piece.width <= position.width; x++) {
      if (fitsAt(position, piece, x, y)) return true;
    }
  }
  return false;
}

/** How many tiles of each row and column are empty. */
function gapsOf({ cells, width, height }: Position): { rows: number[]; columns: number[] } {
  const rows = Array<number>(height).fill(0);
  const columns = Array<number>(width).fill(0);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (cells[cellAt(width, x, y)] === 1) continue;
      rows[y]!++;
      columns[x]!++;
    }
  }
  return { rows, columns };
}

/** At a glance: the places where the piece touches most, and does most to finish lines. */
function snuggest(position: Position, piece: Piece, count: number): { x: number; y: number }[] {
  const { cells, width, height } = position;
  const { rows, columns } = gapsOf(position);
  const places: { x: number; y: number; merit: number }[] = [];
  for (let y = 0; y + piece.height <= height; y++) {
    for (let x = 0; x + piece.width <= width; x++) {
      if (!fitsAt(position, piece, x, y)) continue;
      let merit = 0;
      for (const block of piece.blocks) {
        const cell = cellAt(width, x + block.x, y + block.y);
        merit += cells[cell - 1]! + cells[cell + 1]!;
        merit += cells[cell - width - 2]! + cells[cell + width + 2]!;
        merit += 4 / rows[y + block.y]! + 4 / columns[x + block.x]!;
      }
      places.push({ x, y, merit });
    }
  }
  return places.sort((a, b) => b.merit - a.merit).slice(0, count);
}

function afterDrop(
  { cells: before, width, height }: Position,
  piece: Piece,
  left: number,
  top: number,
): Position {
  const cells = before.slice();
  for (const block of piece.blocks) cells[cellAt(width, left + block.x, top + block.y)] = 1;
  const position = { cells, width, height };
  const { rows, columns } = gapsOf(position);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (rows[y] === 0 || columns[x] === 0) cells[cellAt(width, x, y)] = 0;
    }
  }
  return position;
}

/** A ragged outline, a full board and pieces that would not fit all bring the end nearer. */
function costOf(laws: Laws, position: Position): number {
  const { cells, width } = position;
  let outline = 0;
  let filled = 0;
  for (let cell = width + 2; cell < cells.length; cell++) {
    outline += (cells[cell]! ^ cells[cell - 1]!) + (cells[cell]! ^ cells[cell - width - 2]!);
    filled += cells[cell]!;
  }
  let risk = 0;
  for (const { piece, weight } of laws.pieceOdds) {
    if (!hasRoomFor(position, piece)) risk += weight;
  }
  return outline + 2 * filled + 5 * risk;
}
