/** Light floor, middling crates and dark walls: the three differ in greyscale too. */
export const FLOOR = { slab: '#D5DEDC', other: '#CDD8D7', joint: '#B9C6C7', speck: '#BFCCCC' };
export const BROKEN = {
  crack: '#55606E',
  edge: '#F1F5F2',
  sunk: '#B2BDC0',
  side: '#7D8794',
  pit: '#332D3F',
};
export const WALL = { top: '#4E5F7E', rim: '#66799A', seam: '#465673', slate: '#546687' };
export const BRICK = { face: '#C4604A', light: '#D47659', mortar: '#93412F' };
export const BAY = { paint: '#1F8A6B', fill: '#B2DBC6' };
export const WOOD = { lid: '#FAD489', frame: '#EBAA4B', panel: '#C27A2B', dark: '#7F481A' };
export const DONE = { lid: '#8FD9B0', frame: '#3FAE7F', panel: '#2A8F68', dark: '#1B654B' };
export const PORTER = {
  skin: '#F7C39B',
  nose: '#EC9B7C',
  beard: '#7A4430',
  jacket: '#3579D6',
  sleeve: '#2A61B3',
  cap: '#2A61B3',
  visor: '#1D437F',
  trousers: '#33364F',
  gloves: '#DB3A2F',
  boots: '#6B3F26',
};
export const CREAM = '#FFF6E0';
export const YELLOW = '#FFD23F';
export const RED = '#DB3A2F';
export const GLASS = '#BFE6F5';
