import { type Art, box, line, variants } from '../../../../stage/drawing/art.ts';
import type { Decor } from '../../art/pantry.ts';
import { PROPS } from './props.ts';

/** By chapter, as strokes: bricks, frost, leaves and stones. */
export const MARKS = [
  'M26 30h48M26 54h48M42 30v24M62 54v12M62 30V20',
  'M50 24v38M34 33l32 20M66 33L34 53',
  'M30 52q0-22 22-22q0 22-22 22M56 62q2-14 16-14q-2 14-16 14',
  'M28 26h26v16H28zM46 50h26v16H46z',
];

/** Every floor is dark, so that biscuits and sheets show alike in all four rooms. */
const TONES = [
  {
    floor: ['#3A2430', '#412936'],
    side: '#6B3028',
    rim: '#DB8F62',
    top: '#B25E42',
    mark: '#96493A',
  },
  {
    floor: ['#14304F', '#183859'],
    side: '#3F739C',
    rim: '#D3EEF7',
    top: '#8FC3DE',
    mark: '#B9E0F0',
  },
  {
    floor: ['#25281F', '#2C3025'],
    side: '#27492F',
    rim: '#7DB565',
    top: '#47854E',
    mark: '#63A05A',
  },
  {
    floor: ['#211D30', '#272338'],
    side: '#3C3752',
    rim: '#9C96B2',
    top: '#6E6888',
    mark: '#5A5474',
  },
];

export const DECORS: readonly Decor[] = TONES.map((tones, chapter) => ({
  shelf: tones,
  floor: variants(
    (isLight: boolean): Art =>
      (pen) =>
        box(pen, tones.floor[+isLight]!, 0, 0, 100, 100),
  ),
  store: (kind) => PROPS[chapter]![kind % PROPS[chapter]!.length]!,
  knot: (pen) => line(pen, tones.mark, 4.5, MARKS[chapter]!),
}));
