import { chapterOf } from '../../../engine/contract/adventure.ts';
import { line } from '../../../stage/drawing/art.ts';
import type { Scenery } from '../../../stage/scenery.ts';
import { PROPS } from './art/props.ts';
import { MARKS } from './art/rooms.ts';

const TONES = [
  { light: '#F6DFC6', dark: '#33222A', mark: '#C98B66' },
  { light: '#DCEEF6', dark: '#18283B', mark: '#7FB2D0' },
  { light: '#DDEBC8', dark: '#1E2B22', mark: '#7DAE68' },
  { light: '#E0DCE8', dark: '#24202F', mark: '#9690AC' },
];

const PLACES = TONES.map(({ mark, ...ground }, chapter): Scenery => ({
  ground,
  texture: [(pen) => line(pen, mark, 5, MARKS[chapter]!)],
  props: PROPS[chapter]!,
}));

export const sceneryOf = (level: number): Scenery => PLACES[chapterOf(level)]!;
