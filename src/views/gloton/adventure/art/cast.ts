import type { Direction } from '../../../../engine/board/grid.ts';
import type { GhostKind } from '../../../../games/gloton/adventure/rules/types.ts';
import {
  type Art,
  box,
  disc,
  eye,
  INK,
  line,
  type Pen,
  shape,
  stacked,
  variants,
  WHITE,
} from '../../../../stage/drawing/art.ts';
import { mounted, PALE_CARD, stride } from '../../../../stage/maze/marks.ts';
import { ghostArt, type TranceStage } from '../../art/ghost.ts';
import { CHERRY } from '../../art/palette.ts';

export const GINGER = { dough: '#C9783A', icing: '#FFF6E6' };

function horns(pen: Pen): void {
  shape(pen, '#FF5A5F', 'M26 24Q4 14 10-12q8 18 29 19zM74 24Q96 14 90-12q-8 18-29 19z', 2);
}

function wideHat(pen: Pen): void {
  box(pen, '#8A5BE6', 29, -12, 42, 26, [14, 14, 0, 0]);
  box(pen, '#FFD45E', 29, 1, 42, 7);
  box(pen, '#8A5BE6', 0, 7, 100, 12, 6);
}

const hunterArt = variants(
  (isChaser: boolean, heading: Direction, swing: number, stage: TranceStage) =>
    stacked(
      ghostArt(isChaser ? 0 : 3, heading, swing, stage),
      mounted((pen) => {
        stride(pen, heading, swing, 1.06);
        (isChaser ? horns : wideHat)(pen);
      }, PALE_CARD),
    ),
);

/** A chaser has horns and an ambusher a wide hat. Wanderers share the two other prints. */
export function kindArt(
  kind: GhostKind,
  id: number,
  heading: Direction,
  swing: number,
  stage: TranceStage,
): Art {
  if (kind === 'wanderer') return ghostArt(1 + (id % 2), heading, swing, stage);
  return hunterArt(kind === 'chaser', heading, swing, stage);
}

export const runawayArt = variants((heading: Direction, swing: number) =>
  mounted((pen) => {
    const step = 9 * swing;
    stride(pen, heading, swing);
    line(pen, GINGER.dough, 21, `M17 ${52 + step}L50 54L83 ${52 - step}`);
    line(pen, GINGER.dough, 24, `M33 ${88 - step}L50 60L67 ${88 + step}`);
    disc(pen, GINGER.dough, 50, 26, 25);
    for (const x of [40, 60]) eye(pen, x, 22, 8.5, -1);
    line(pen, INK, 3.5, 'M43 37q7 5 14 0');
    line(pen, WHITE, 4, `M22 ${45 + step}v14M78 ${45 - step}v14`);
    for (const y of [57, 70]) disc(pen, CHERRY, 50, y, 5);
  }, GINGER.icing),
);
