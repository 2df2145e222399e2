import type { Shape } from '../../../games/block-puzzle/rules/types.ts';

export const TIN = '#FFFBF0';
export const COBALT = '#2456A6';
export const SAFFRON = '#F9C73D';
export const LEAF = { light: '#4FA35A', dark: '#2F7D4A' };
export const CLAY = { face: '#D9814F', edge: '#A95730', light: '#EBA273' };
export const IRON = { face: '#767A8A', edge: '#3F4150', light: '#C3C7D4' };
export const ALARM = '#D42A20';
export const LIT = '#FFE066';

export interface Glaze {
  readonly face: string;
  readonly edge: string;
}

export const GLAZES: Readonly<Record<Shape, Glaze>> = {
  dot: { face: '#8FD0F0', edge: '#559FC9' },
  line2: { face: '#1BA5A8', edge: '#0F7679' },
  line3: { face: SAFFRON, edge: '#CB9316' },
  line4: { face: '#F2862E', edge: '#BC5C14' },
  line5: { face: COBALT, edge: '#173A75' },
  square2: { face: '#3B9A57', edge: '#256C3C' },
  square3: { face: '#7A479E', edge: '#532C70' },
  corner3: { face: '#DB4440', edge: '#A02A2A' },
  corner5: { face: TIN, edge: '#9FB0CF' },
  other: CLAY,
};

export const DAY = {
  plaster: '#F3E3C6',
  patch: '#EBD7B4',
  brick: '#E0B08A',
  recess: '#D3BB95',
  socket: '#E2CEAB',
  shade: '#BCA078',
};

export const NIGHT: typeof DAY = {
  plaster: '#4A4258',
  patch: '#433B51',
  brick: '#6B4F58',
  recess: '#2B2536',
  socket: '#383145',
  shade: '#211C2A',
};
