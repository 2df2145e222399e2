export const LAWN = { light: '#8FCB5C', dark: '#82C052', edge: '#5C9E3F', hedge: '#4E8F3A' };
export const SAND = { light: '#F6E6C0', dark: '#EFDCB0', grain: '#E2CB98' };
export const PENNANT = { cloth: '#E5392E', fold: '#B5261D', pole: '#FFF6E2', mound: '#4E8F3A' };
export const SIGN = { board: '#FFD966', rim: '#D9A521', post: '#8A5E35' };
export const MINE = { iron: '#3D3649', shine: '#6B6280', button: '#E5392E' };
export const BLAST = { outer: '#E5392E', inner: '#FFB23E' };
export const HINT = { proof: '#FFC93C', support: '#FFE59A' };

/** For the numbers 1 to 8. Each is dark enough to be read on the sand. */
export const NUMBERS = [
  '#1F5FBF',
  '#23722F',
  '#C4281F',
  '#5B35A8',
  '#8C3B10',
  '#0B6E77',
  '#2A2433',
  '#5E5868',
];
