import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pointOf } from '../../../../engine/board/grid.ts';
import { RecuadroError } from '../../../../engine/errors.ts';
import {
  DESTINATION,
  isDestination,
  layOut,
  notation,
  PATH,
  WALL as WALL_SYMBOL,
} from '../../../../games/almacenero/rules/board.ts';
import type { Layout } from '../../../../games/almacenero/rules/types.ts';
import { wholeBoard } from '../../../../stage/board.ts';
import { canvasLosses, type Pen, penOf } from '../../../../stage/drawing/art.ts';
import { Painter, Sprites } from '../../../../stage/drawing/painter.ts';
import { crateArt, placedArt } from '../../art/crate.ts';
import { BAY, DONE, FLOOR, PORTER, WALL, WOOD } from '../../art/palette.ts';
import { porterArt } from '../../art/porter.ts';
import { drawWarehouse, drawWear } from '../../art/warehouse.ts';

/** In device pixels: under this a tile is a dot of colour, which reads better and costs less. */
const SMALLEST_ART = 9;
const DOTS: Readonly<Record<string, string>> = {
  [WALL_SYMBOL]: WALL.rim,
  [PATH]: FLOOR.slab,
  [DESTINATION]: BAY.paint,
};

/** Small sprites serve card after card. Large ones, of every size, would fill the memory. */
const LARGEST_KEPT = 48;
const spritesByTile = new Map<number, Sprites>();

/** How long pictures are drawn for in one frame. */
const DRAWING_MS = 20;
const waiting = new Set<() => void>();

interface Props {
  readonly board: string;
  /** The room that it is drawn for, in CSS pixels. */
  readonly width: number;
  readonly height: number;
}

/** A picture of a level's start. A stored board that has been damaged leaves it blank. */
export function Thumbnail({ board, width, height }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const losses = canvasLosses.value;
  useLayoutEffect(() => {
    const element = canvas.current!;
    element.width = Math.round(width * devicePixelRatio);
    element.height = Math.round(height * devicePixelRatio);
    return drawInTurn(() => drawBoard(element, board));
  }, [board, width, height, losses]);
  return <canvas ref={canvas} class="thumbnail" style={{ width: `${width}px` }} aria-hidden />;
}

/** A screenful of the largest boards takes a second, so they come a few at a time. */
function drawInTurn(draw: () => void): () => void {
  if (waiting.size === 0) queueMicrotask(drawSome);
  waiting.add(draw);
  return () => waiting.delete(draw);
}

function drawSome(): void {
  const until = performance.now() + DRAWING_MS;
  for (const draw of waiting) {
    if (performance.now() > until) return void requestAnimationFrame(drawSome);
    waiting.delete(draw);
    draw();
  }
}

function drawBoard(canvas: HTMLCanvasElement, board: string): void {
  try {
    drawLayout(penOf(canvas), layOut(notation.parse(board), true));
  } catch (error) {
    if (!(error instanceof RecuadroError)) throw error;
  }
}

function drawLayout(pen: Pen, layout: Layout): void {
  const { width, height } = pen.canvas;
  const fitted = Math.min(width / layout.width, height / layout.height);
  const tile = fitted < 2 ? fitted : Math.floor(fitted);
  const x = Math.floor((width - tile * layout.width) / 2);
  const y = Math.floor((height - tile * layout.height) / 2);
  if (tile < SMALLEST_ART) {
    pen.setTransform(tile, 0, 0, tile, x, y);
    return drawDots(pen, layout);
  }
  const sprites = spritesByTile.get(tile) ?? new Sprites(tile);
  if (tile <= LARGEST_KEPT) spritesByTile.set(tile, sprites);
  drawArt(new Painter(pen, sprites, { x, y }), layout);
}

function drawArt(paint: Painter, layout: Layout): void {
  drawWarehouse(paint, layout, wholeBoard(layout));
  drawWear(paint, layout);
  for (const tile of layout.boxes) {
    const { x, y } = pointOf(layout, tile);
    paint.stamp(isDestination(layout, tile) ? placedArt : crateArt, x, y);
  }
  const { x, y } = pointOf(layout, layout.porter);
  paint.stamp(porterArt('down', 'standing', 0), x, y);
}

function drawDots(pen: Pen, layout: Layout): void {
  const dot = (tile: number, colour: string | undefined): void => {
    if (!colour) return;
    const { x, y } = pointOf(layout, tile);
    pen.fillStyle = colour;
    pen.fillRect(x, y, 1, 1);
  };
  for (let tile = 0; tile < layout.ground.length; tile++) dot(tile, DOTS[layout.ground[tile]!]);
  for (const tile of layout.boxes) dot(tile, isDestination(layout, tile) ? DONE.frame : WOOD.panel);
  dot(layout.porter, PORTER.jacket);
}
