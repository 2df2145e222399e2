import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import { EMPTY } from '../../../games/burbujas/rules/board.ts';
import type { Burbujas, BurbujasDetail } from '../../../games/burbujas/rules/types.ts';
import type { Frame } from '../../../stage/board.ts';
import { box, disc, type Pen, WHITE } from '../../../stage/drawing/art.ts';
import type { Painter } from '../../../stage/drawing/painter.ts';
import { warningArt, waveArt } from './bubble.ts';
import { ALARM, GOLD, TIMER, WARNING_TINTS } from './palette.ts';

/** A column warns when it has room for no more bubbles than this. */
const LOW_ROOM = WARNING_TINTS.length - 1;
const BAR = { left: 0.85, top: -0.8, height: 0.3 };

export interface Crowding {
  readonly x: number;
  readonly room: number;
}

/** The columns that the next few waves would overflow. */
export function crowdedColumns({ width, height, tiles, waveTicks }: BurbujasDetail): Crowding[] {
  const crowded: Crowding[] = [];
  for (let x = 0; x < width && waveTicks > 0; x++) {
    let room = 0;
    for (let y = 0; y < height; y++) room += Number(tiles[y * width + x] === EMPTY);
    if (room <= LOW_ROOM) crowded.push({ x, room });
  }
  return crowded;
}

export function drawWarnings(paint: Painter, detail: BurbujasDetail): void {
  for (const { x, room } of crowdedColumns(detail)) {
    box(paint.pen, WARNING_TINTS[room]!, x + 0.03, 0, 0.94, detail.height + 0.1, 0.45);
    paint.stamp(warningArt, x, detail.height - 0.1, { scale: 1.05 - 0.15 * room });
  }
}

/** Over the water: the bar's track, or fair weather where no wave will come. */
export function drawSky(paint: Painter, { width, waveTicks }: BurbujasDetail): void {
  const { pen } = paint;
  if (waveTicks > 0) {
    box(
      pen,
      WHITE,
      BAR.left - 0.06,
      BAR.top - 0.06,
      width - BAR.left + 0.02,
      BAR.height + 0.12,
      0.21,
    );
    paint.stamp(waveArt, -0.1, BAR.top + BAR.height / 2 - 0.5);
    return;
  }
  disc(pen, GOLD, width * 0.82, -0.68, 0.27);
  for (const share of [0.14, 0.47, 0.86]) drawCloud(pen, width * share, -0.52 - (1 - share) * 0.1);
}

function drawCloud(pen: Pen, x: number, y: number): void {
  box(pen, WHITE, x - 0.45, y - 0.1, 0.9, 0.2, 0.1);
  disc(pen, WHITE, x - 0.12, y - 0.12, 0.18);
  disc(pen, WHITE, x + 0.16, y - 0.08, 0.14);
}

export function drawCountdown({ paint, sight, between }: Frame<Burbujas>): void {
  const { width, waveTicks } = sight.detail;
  const ticks = sight.stats.nextWave - between;
  if (waveTicks === 0 || ticks <= 0) return;
  const length = ((width - BAR.left - 0.1) * ticks) / waveTicks;
  const colour = ticks < TICKS_PER_SECOND ? ALARM : TIMER;
  box(
    paint.penWithin({ ...BAR, width: length }),
    colour,
    BAR.left,
    BAR.top,
    length,
    BAR.height,
    BAR.height / 2,
  );
}
