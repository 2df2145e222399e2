// One line a game. A module's exports come in the order of their names, which is the home screen's.
export { lumbricina as game01 } from './lumbricina/index.ts';
export { blockPuzzle as game02 } from './block-puzzle/index.ts';
export { zapador as game03 } from './zapador/index.ts';
export { burbujas as game04 } from './burbujas/index.ts';
export { bombardero as game05 } from './bombardero/index.ts';
export { gloton as game06 } from './gloton/index.ts';
export { almacenero as game07 } from './almacenero/index.ts';
export { caputxeta as game08 } from './caputxeta/index.ts';
