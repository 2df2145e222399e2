import { type Art, line, oval, type Pen, shape } from '../../../stage/drawing/art.ts';
import { scatter } from '../../../stage/drawing/motion.ts';
import type { Scenery, Setting } from '../../../stage/scenery.ts';
import { fill, grown } from '../../../stage/scenery/shapes.ts';
import * as props from './props.ts';

export interface Beds {
  readonly strata: readonly string[];
  readonly pit: string;
}

const DAY = { strata: ['#F3DDB4', '#EDCF9F', '#F0D6AB', '#E8C391'], pit: '#D9AE7B' };
const NIGHT = { strata: ['#33292F', '#3B2F34', '#2F262D', '#413337'], pit: '#241D26' };

const gritArt: Art = (pen) => {
  oval(pen, '#CFA876', 40, 54, 10, 7);
  oval(pen, '#D9B887', 62, 62, 6, 4);
};
const crackArt: Art = (pen) => line(pen, '#D2AC7A', 4, 'M22 44l20 8 14-8 22 12M42 52l2 14');
const chipArt: Art = (pen) => shape(pen, '#FBEDD0', 'M40 56l6-12 14 4-2 10z', 2);

/** The beds of rock that the quarry is cut into, and the lip of its pit. */
export function paintBeds(pen: Pen, { screen, board, unit }: Setting, { strata, pit }: Beds): void {
  for (let bed = 1; (bed - 1) * unit < screen.height; bed++) {
    let edge = '';
    for (let step = 0; (step - 1) * unit < screen.width; step++) {
      edge += `L${step * unit} ${(bed - 0.5 + 0.45 * scatter(bed, step)) * unit}`;
    }
    shape(pen, strata[bed % strata.length]!, `M0 ${screen.height}${edge}V${screen.height}z`);
  }
  if (board) fill(pen, pit, grown(board, 0.17 * unit), 0.3 * unit);
}

const quarry: Scenery = {
  ground: { light: DAY.strata[0]!, dark: NIGHT.strata[0]! },
  texture: [gritArt, crackArt, chipArt],
  props: [
    props.cartArt,
    props.caveArt,
    props.crystalsArt,
    props.pickArt,
    props.lampPostArt,
    props.bouldersArt,
    props.fossilArt,
  ],
  paint: (pen, setting) => paintBeds(pen, setting, setting.isDark ? NIGHT : DAY),
};

export const sceneryOf = (): Scenery => quarry;
