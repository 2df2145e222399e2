import type { Colour } from '../../../games/burbujas/rules/types.ts';

export interface Tint {
  readonly film: string;
  readonly rim: string;
  /** The creature, and its markings. */
  readonly body: string;
  readonly marks: string;
}

/** From yellow down to violet each is darker than the last, so that they differ without hue too. */
export const TINTS: Readonly<Record<Colour, Tint>> = {
  y: { film: '#FFD84A', rim: '#D9A012', body: '#E87613', marks: '#FFE9A3' },
  g: { film: '#5CC45F', rim: '#33953F', body: '#E6F9C4', marks: '#1D6B37' },
  r: { film: '#F4584A', rim: '#C2332C', body: '#FFE3D1', marks: '#B02A24' },
  b: { film: '#2473DB', rim: '#1750A3', body: '#D8EEFF', marks: '#8CC4F7' },
  v: { film: '#7633AE', rim: '#521F80', body: '#F3D5FF', marks: '#C78FE8' },
};

export const ALARM = '#D42A20';
export const GOLD = '#FFE066';
export const CORAL = '#F59C8B';
/** Behind a column with room for no more bubbles, for one, and for two. */
export const WARNING_TINTS = ['#FF8A75', '#FFB59E', '#FFE0C7'];
export const TIMER = '#146C84';

export const DAY = {
  sky: '#FFE9BF',
  waters: ['#DDF5F1', '#D2F0EE', '#C6EAEA', '#BAE3E6'],
  far: '#A9D9DC',
  weed: '#8CCDBB',
  sand: '#F5E2B3',
  dune: '#E6CD96',
  rock: '#9DB7C2',
  ledge: '#B7CDD4',
};

/** Still pale, since the bubbles must stand out on it, but less of a glare on a dark page. */
export const DUSK: typeof DAY = {
  sky: '#4A4570',
  waters: ['#B4D6DC', '#A9CED7', '#9EC5D2', '#93BCCC'],
  far: '#86B0C3',
  weed: '#6BA6A6',
  sand: '#D3C3A3',
  dune: '#BBA988',
  rock: '#6E87A0',
  ledge: '#89A0B6',
};
