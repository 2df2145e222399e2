import type { Lumbricina } from '../../games/lumbricina/rules/types.ts';
import type { Frame } from '../../stage/board.ts';
import type { RaceView } from '../../stage/view.ts';
import { WORM } from './art/palette.ts';
import { drawWorm } from './art/worm.ts';
import { leadsOf } from './board.ts';

/** A worm is several strokes, one over another, so each must be fainter than a single stamp. */
const STROKE_ALPHA = 0.62;

function drawRival(frame: Frame<Lumbricina>): boolean {
  const { paint, sight } = frame;
  const leads = leadsOf(frame, sight.score > 0);
  const look = { ...leads, mood: 'awake', rings: WORM.ring, lumps: [] } as const;
  paint.faded(STROKE_ALPHA, () => drawWorm(paint, sight.detail, look));
  return false;
}

export const race: RaceView<Lumbricina> = { createRival: () => drawRival };
