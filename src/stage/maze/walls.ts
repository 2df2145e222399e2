import { DX, DY, type Direction, type Point, type Size } from '../../engine/board/grid.ts';
import { clamp } from '../drawing/motion.ts';

export interface Ground extends Size {
  /** One symbol a tile, row after row. */
  readonly ground: string;
}

type TileTest = (x: number, y: number) => boolean;

/** A corner of an outline, and the way into the wall from it. */
export interface Corner extends Point {
  readonly inX: number;
  readonly inY: number;
}

const RIGHT_OF = { up: 'right', right: 'down', down: 'left', left: 'up' } as const;
const LEFT_OF = { up: 'left', left: 'down', down: 'right', right: 'up' } as const;

/** Past the edge the outer tiles go on, so that a border has no outer side and a tunnel no end. */
export function symbolAt({ ground, width, height }: Ground, x: number, y: number): string {
  return ground[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)]!;
}

export function eachTile({ width, height }: Size, visit: (x: number, y: number) => void): void {
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) visit(x, y);
}

/** The closed outlines of all walls, a tile past the board's edge. Holes run the other way round. */
export function traceWalls({ width, height }: Size, isWall: TileTest): Corner[][] {
  const isSolid: TileTest = (x, y) =>
    x >= -1 && y >= -1 && x <= width && y <= height && isWall(x, y);
  const topsTraced = new Set<string>();
  const outlines: Corner[][] = [];
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x++) {
      const isNewTop = isSolid(x, y) && !isSolid(x, y - 1) && !topsTraced.has(`${x} ${y}`);
      if (isNewTop) outlines.push(follow({ x, y }, isSolid, topsTraced));
    }
  }
  return outlines;
}

/** Goes along a wall from the top of a tile, with the open ground on the left, until it is back. */
function follow(start: Point, isSolid: TileTest, topsTraced: Set<string>): Corner[] {
  const corners: Corner[] = [];
  let { x, y } = start;
  let dir: Direction = 'right';
  do {
    if (dir === 'right') topsTraced.add(`${x} ${y}`);
    const left: Direction = LEFT_OF[dir];
    const outX: number = DX[dir] + DX[left];
    const outY: number = DY[dir] + DY[left];
    const corner = { x: x + (1 + outX) / 2, y: y + (1 + outY) / 2 };
    if (!isSolid(x + DX[dir], y + DY[dir])) {
      corners.push({ ...corner, inX: -outX, inY: -outY });
      dir = RIGHT_OF[dir];
    } else if (isSolid(x + outX, y + outY)) {
      corners.push({ ...corner, inX: DX[dir] - DX[left], inY: DY[dir] - DY[left] });
      [x, y, dir] = [x + outX, y + outY, left];
    } else {
      [x, y] = [x + DX[dir], y + DY[dir]];
    }
  } while (x !== start.x || y !== start.y || dir !== 'right');
  return corners;
}

export interface Cut {
  /** How far inside its tiles the wall stays, and the radius of its corners, in tiles. */
  readonly inset: number;
  readonly radius: number;
  /** Moves the sheet, to make a shadow or a side. */
  readonly right?: number;
  readonly down?: number;
}

/** All the walls as one sheet of paper. */
function cutWalls(outlines: readonly Corner[][], cut: Cut): Path2D {
  const { inset, radius, right = 0, down = 0 } = cut;
  const sheet = new Path2D();
  for (const outline of outlines) {
    const points = outline.map(({ x, y, inX, inY }) => ({
      x: x + inX * inset + right,
      y: y + inY * inset + down,
    }));
    const [first, last] = [points[0]!, points.at(-1)!];
    sheet.moveTo((first.x + last.x) / 2, (first.y + last.y) / 2);
    points.forEach((point, index) => {
      const next = points[index + 1] ?? first;
      sheet.arcTo(point.x, point.y, next.x, next.y, radius);
    });
    sheet.closePath();
  }
  return sheet;
}

export function fillWalls(
  pen: CanvasRenderingContext2D,
  colour: string,
  outlines: readonly Corner[][],
  cut: Cut,
): void {
  pen.fillStyle = colour;
  pen.fill(cutWalls(outlines, cut));
}

export function isWalledIn(board: Ground): boolean {
  const { ground, width } = board;
  const rows = ground.slice(0, width) + ground.slice(-width);
  const isWallOrTunnel = (x: number, y: number): boolean => '#T'.includes(symbolAt(board, x, y));
  for (let y = 0; y < board.height; y++) {
    if (!isWallOrTunnel(0, y) || !isWallOrTunnel(width - 1, y)) return false;
  }
  return /^#+$/.test(rows);
}
