export type Stone = Readonly<Record<keyof typeof BEDROCK, string>>;

export const SAND = { base: '#EBD3A3', patch: '#E4C994', grit: '#CFB07C', rail: '#C2A577' };
export const BEDROCK = { side: '#3B3447', top: '#585066', facet: '#675E77', crack: '#463F54' };
/** Each quarry cuts its own stone: sandstone, granite and green slate. */
export const ROCKS = [
  { side: '#96502F', top: '#CF8451', facet: '#E19E69', crack: '#AE663C', gem: '#FFE9A8' },
  { side: '#59627E', top: '#8F9AB6', facet: '#A9B3CB', crack: '#737D9B', gem: '#FFC2DC' },
  { side: '#3D6461', top: '#69998D', facet: '#85B2A4', crack: '#527F77', gem: '#DCCBFF' },
] as const;
export const TIMBER = { face: '#B9824A', dark: '#7F5430' };
export const MINER = {
  helmet: '#FFC531',
  brim: '#E09A14',
  lamp: '#FFFBE0',
  skin: '#F6BE98',
  nose: '#EC9578',
  beard: '#B4532A',
  overalls: '#2F6FC4',
  shirt: '#F4EFE6',
  boot: '#4B3A3A',
  soot: '#6A6070',
};
export const MONSTERS = [
  { hide: '#9B5DE0', shade: '#7440B8' },
  { hide: '#5DBB4E', shade: '#3C9440' },
  { hide: '#F0649A', shade: '#C6437A' },
] as const;
export const HORN = '#FFF1D0';
export const BOMB = { iron: '#37324A', shine: '#7B7596', hot: '#D8342A', cord: '#8A5E35' };
export const FLAME = { outer: '#EE4B2B', middle: '#FFA02E', core: '#FFF2B0' };
export const DAYLIGHT = { sky: '#BDEBFF', grass: '#7CCB5E', sun: '#FFE066', arrow: '#2FBF71' };
