import type { Pill } from '../../../games/lumbricina/rules/types.ts';

/** The soil is a mid tone, so that the black pill and the white one both show on it. */
export const SOIL = {
  base: '#A87449',
  ridge: '#AE7B50',
  furrow: '#9A683F',
  crest: '#B8885E',
  crumb: '#96683F',
  grain: '#C0946A',
};
export const PLANK = { face: '#E2B277', top: '#F0CB96', edge: '#B9844C', nail: '#8A5E35' };
export const STONE = { face: '#A7A9B4', top: '#CDCFD8', base: '#7C7E8E' };
export const LEAF = { light: '#8CCB66', dark: '#58A24C' };
export const WORM = { skin: '#F79CB0', ring: '#E37A95', outline: '#C95C7B', saddle: '#FFD9C9' };

export const PILL_COLOURS: Readonly<Record<Pill, { face: string; rim: string; sign: string }>> = {
  red: { face: '#E5392E', rim: '#A82019', sign: '#FFFFFF' },
  blue: { face: '#2F7FE0', rim: '#1D56A3', sign: '#FFFFFF' },
  green: { face: '#2FA84F', rim: '#1B7535', sign: '#FFFFFF' },
  violet: { face: '#8E4FD1', rim: '#62309B', sign: '#FFFFFF' },
  gold: { face: '#FFD23F', rim: '#D19E12', sign: '#2A2433' },
  black: { face: '#2A2433', rim: '#0F0C14', sign: '#FFFFFF' },
  white: { face: '#FFFFFF', rim: '#CFC8D6', sign: '#2A2433' },
  orange: { face: '#FF8F1F', rim: '#CC640A', sign: '#2A2433' },
};
