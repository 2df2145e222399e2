import type { Extent } from '../../../stage/board.ts';
import { type Art, box, oval, type Pen } from '../../../stage/drawing/art.ts';
import type { Scenery, Setting } from '../../../stage/scenery.ts';
import { below, enterBoard } from '../../../stage/scenery/shapes.ts';
import { potArt } from '../art/ornament.ts';
import { CLAY, DAY, NIGHT } from '../art/palette.ts';
import { drawEaves, roofTileIn } from '../art/wall.ts';
import { EAVES } from '../layout.ts';
import * as props from './props.ts';

const trowelArt: Art = (pen) => oval(pen, 'rgba(190, 150, 90, 0.16)', 50, 50, 44, 10, -8);

const bricksArt: Art = (pen) => {
  const brick = 'rgba(205, 130, 85, 0.5)';
  box(pen, brick, 8, 34, 40, 15, 4);
  box(pen, brick, 52, 34, 40, 15, 4);
  box(pen, brick, 30, 53, 40, 15, 4);
};

/** The board's own eaves go on to both edges of the screen, and the roof goes up from them. */
function paint(pen: Pen, { screen, board, isDark }: Setting): Extent {
  if (!board) return screen;
  const { visible } = board;
  const whole = enterBoard(pen, screen, board);
  const step = roofTileIn(visible.width);
  // An even count keeps the two tones of tile in turn.
  const more = 2 * Math.ceil((visible.left - whole.left) / step / 2 + 0.5);
  const count = Math.round(visible.width / step) + 2 * more;
  const left = visible.left - more * step;
  box(pen, CLAY.edge, whole.left, whole.top, whole.width, visible.top - whole.top);
  drawEaves(pen, left, visible.top, step, count);
  const course = EAVES - 0.05;
  for (let top = visible.top - course - 0.08; top + course > whole.top; top -= course - 0.04) {
    drawEaves(pen, left, top, step, count);
  }
  pen.globalAlpha = 0.3;
  const { plaster } = isDark ? NIGHT : DAY;
  box(pen, plaster, whole.left, whole.top, whole.width, visible.top - whole.top);
  return below(screen, board.top + (1.4 * EAVES * board.width) / visible.width);
}

const wall: Scenery = {
  ground: { light: DAY.plaster, dark: NIGHT.plaster },
  texture: [trowelArt, trowelArt, bricksArt, trowelArt, trowelArt],
  props: [
    props.windowArt,
    props.lemonsArt,
    props.lanternArt,
    props.plateArt,
    potArt,
    props.swallowArt,
  ],
  paint,
  isSeamless: true,
};

export const sceneryOf = (): Scenery => wall;
