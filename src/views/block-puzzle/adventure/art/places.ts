import type { Extent } from '../../../../stage/board.ts';
import { box, disc, type Pen, SHADOW, shape } from '../../../../stage/drawing/art.ts';
import { EAVES } from '../../layout.ts';
import { ALARM, COBALT, DAY, LEAF, NIGHT, SAFFRON, TIN } from '../../art/palette.ts';
import { drawEaves, roofTileIn } from '../../art/wall.ts';

type Tones = typeof DAY;

/** A chapter's wall. */
export interface Place {
  readonly day: Tones;
  readonly night: Tones;
  readonly border: string;
  readonly stone: readonly [face: string, joint: string];
  /** What runs along its top. */
  readonly drawTop: (pen: Pen, visible: Extent) => void;
}

function tones(list: string): Tones {
  const [plaster, patch, brick, recess, socket, shade] = list.split(' ');
  return { plaster, patch, brick, recess, socket, shade } as Tones;
}

/** Repeats a shape across the top, in an even number of steps of about this width. */
function repeated(
  about: number,
  draw: (pen: Pen, at: Extent, index: number) => void,
): Place['drawTop'] {
  return (pen, { left, top, width }) => {
    const count = 2 * Math.round(width / about / 2);
    const step = { top, width: width / count, height: EAVES - 0.05 };
    for (let i = 0; i < count; i++) draw(pen, { ...step, left: left + i * step.width }, i);
  };
}

function drawRoof(pen: Pen, { left, top, width }: Extent): void {
  const step = roofTileIn(width);
  drawEaves(pen, left, top, step, Math.round(width / step));
}

const drawAwning = repeated(0.9, (pen, { left, top, width, height }, index) => {
  box(pen, SHADOW, left, top, width, height + 0.08, [0, 0, 0.3, 0.3]);
  box(pen, index % 2 ? TIN : ALARM, left, top, width, height, [0, 0, 0.3, 0.3]);
});

const drawCornice = repeated(0.7, (pen, { left, top, width, height }) => {
  box(pen, SHADOW, left + width / 4, top, width / 2, height + 0.07, 0.04);
  box(pen, '#B79F78', left + width / 4, top, width / 2, height, 0.04);
  box(pen, '#D6C29C', left - 0.01, top, width + 0.02, height / 2);
});

const FLAGS = [ALARM, SAFFRON, '#1BA5A8', TIN, LEAF.light];

const drawBunting = repeated(0.65, (pen, { left, top, width, height }, index) => {
  const flag = `M${left} ${top}h${width}l${-width / 2} ${height + 0.05}z`;
  shape(pen, FLAGS[index % FLAGS.length]!, flag);
  disc(pen, TIN, left, top + 0.05, 0.06);
});

/** A patio, a market, a belfry, and a street on the night of the fiesta. */
export const PLACES: readonly Place[] = [
  { day: DAY, night: NIGHT, border: COBALT, stone: ['#B98468', '#8E5F49'], drawTop: drawRoof },
  {
    day: tones('#DDEBD3 #D0E2C4 #B3CDA6 #AFC7A4 #C6D9BA #93AF88'),
    night: tones('#34493F #2F4239 #47614F #1E2C26 #293A32 #16211C'),
    border: LEAF.dark,
    stone: ['#9C7B52', '#6E5334'],
    drawTop: drawAwning,
  },
  {
    day: tones('#DCE6F0 #CFDCEA #B5C4D8 #AEBDD0 #C5D2E1 #92A3BA'),
    night: tones('#37425A #323C52 #4A5775 #1F2637 #2B3449 #171C2A'),
    border: '#8A5A2B',
    stone: ['#8C8779', '#625E53'],
    drawTop: drawCornice,
  },
  {
    day: tones('#E9CFDD #E0C0D3 #CDA0BF #BC9DC0 #D2B7D3 #A180A8'),
    night: tones('#3E2A52 #38254B #5A3A6E #211532 #2F2043 #180E26'),
    border: '#A3244F',
    stone: ['#7C6A93', '#54456A'],
    drawTop: drawBunting,
  },
];
