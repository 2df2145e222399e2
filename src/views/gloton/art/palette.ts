export const FLOOR = { dark: '#2B2C55', light: '#31335F', moon: 'rgba(190, 205, 255, 0.11)' };
export const SHELF = { side: '#4A3040', rim: '#A9795F', top: '#7C5449', grain: '#8A6050' };
export const LINEN = { cloth: '#4D4A86', weave: '#5E5B9B', arrow: '#8F8CD0', curtain: '#E98AA0' };
export const HOLE = '#17162E';
export const FUR = { coat: '#FF8A3D', shade: '#E0622A', belly: '#FFE6C2', pink: '#FF9FA8' };
export const MOUTH = '#7A2238';
export const BISCUIT = { face: '#F7DBA0', edge: '#D9A860', chip: '#8A5433' };
export const CAKE = { cup: '#7FD6D0', pleat: '#4FAAAE', cream: '#FFF1F3', icing: '#FF9CC0' };
export const CHERRY = '#E5384B';
export const SHEET = { cloth: '#FBF8FF', fold: '#D5D0EC' };
export const TRANCE = { cloth: '#35B08A', fold: '#22866E', eye: '#E6FFB8', ring: '#7CF0C0' };
/** Each ghost's sheet has a print of its own, in a colour of its own. */
export const PRINTS = ['#F2789F', '#58A9F0', '#F2B632', '#A583F0'];
export const GOLD = '#FFD45E';
