// The rulesets that stand beside a game's solo one. Each is a game of its own, under the same id.

// Block Puzzle
export { adventure as blockPuzzleAdventure } from './block-puzzle/adventure/index.ts';

// Bombardero
export { adventure as bombarderoAdventure } from './bombardero/adventure/index.ts';
export { party as bombarderoParty } from './bombardero/party/index.ts';

// Caputxeta
export { party as caputxetaParty } from './caputxeta/party/index.ts';

// Glotón
export { adventure as glotonAdventure } from './gloton/adventure/index.ts';

// Lumbricina
export { adventure as lumbricinaAdventure } from './lumbricina/adventure/index.ts';
export { party as lumbricinaParty } from './lumbricina/party/index.ts';
