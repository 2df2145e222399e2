import { drawRows, NO_TILE, pointOf } from '../../../engine/board/grid.ts';
import { PILL_SYMBOLS } from './board.ts';
import { speedOf } from './effects.ts';
import type { Laws } from './laws.ts';
import type { Bed, Lumbricina, LumbricinaDetail } from './types.ts';

export function board(bed: Bed): string[] {
  const symbols = bed.ground.split('');
  if (bed.red !== NO_TILE) symbols[bed.red] = PILL_SYMBOLS.red;
  if (bed.bonus) symbols[bed.bonus.tile] = PILL_SYMBOLS[bed.bonus.pill];
  for (const tile of bed.body) symbols[tile] = '*';
  symbols[bed.body[0]!] = 'H';
  return drawRows(bed, (tile) => symbols[tile]!);
}

export function stats(bed: Bed, laws: Laws): Lumbricina['stats'] {
  return {
    length: bed.body.length,
    speed: speedOf(bed, laws),
    bonusSteps: bed.bonusSteps,
    inverted: bed.invertedSteps !== 0,
  };
}

export function detail(bed: Bed, laws: Laws): LumbricinaDetail {
  return {
    width: bed.width,
    height: bed.height,
    ground: bed.ground,
    body: bed.body.map((tile) => pointOf(bed, tile)),
    trail: pointOf(bed, bed.trail),
    heading: bed.heading,
    turns: [...bed.turns],
    progress: bed.progress,
    banner: bed.banner,
    red: bed.red === NO_TILE ? null : pointOf(bed, bed.red),
    bonus: bed.bonus ? { ...pointOf(bed, bed.bonus.tile), pill: bed.bonus.pill } : null,
    bonusLife: laws.bonusSteps,
    usualSpeed: laws.startSpeed,
    eatsObstacles: bed.eatingSteps !== 0,
    carried: bed.carried ?? null,
  };
}
