import type { FruitKind, WolfColour } from '../../../games/caputxeta/rules/types.ts';

export const GIRL = {
  hood: '#E23B3B',
  fold: '#B3242F',
  skin: '#FFD9B8',
  cheek: '#FF9F97',
  hair: '#7A4426',
  dress: '#FFF6E6',
  shoe: '#5A3A2E',
};
export const WICKER = { face: '#E0A85C', weave: '#B97C38', inside: '#7D4E22', cloth: '#FFF6E6' };
export const LEAF = '#4C9F45';
export const STALK = '#6B4428';
export const GOLD = '#FFD45E';
export const CREAM = '#FFF6E6';

export const WOLVES: Readonly<Record<WolfColour, { fur: string; shade: string; muzzle: string }>> =
  {
    grey: { fur: '#8F9BB0', shade: '#69748C', muzzle: '#E3E8F0' },
    brown: { fur: '#A9683A', shade: '#7F4826', muzzle: '#F3D5AC' },
    black: { fur: '#474158', shade: '#353044', muzzle: '#A59DB8' },
    white: { fur: '#FAFAFF', shade: '#C9CDE0', muzzle: '#E2E4F2' },
  };

export const FRUIT_COLOURS: Readonly<Record<FruitKind, string>> = {
  cherry: '#C81E4E',
  pear: '#CDDC4A',
  grapes: '#9556D6',
  melon: '#FFA24D',
  apple: '#F0412F',
};
