import { A_TILE } from '../../engine/contract/actions.ts';
import { defineRuleset } from '../../engine/contract/ruleset.ts';
import { choice, LIST } from '../../engine/contract/schema.ts';
import { notation } from './board.ts';
import { LEVELS } from './levels.ts';
import { parsePiece, PIECE_ODDS } from './pieces.ts';
import { rules } from './rules.ts';
import type { BlockPuzzle } from './types.ts';

const MODE = {
  progression: 'difficulty',
  levels: LEVELS.length,
  realTime: false,
  undo: true,
} as const;

export const solo = defineRuleset<BlockPuzzle>({}, () => ({
  modes: { original: MODE, tray: MODE },
  moves: {
    place: { ...A_TILE, slot: (slot: unknown) => slot === undefined || Number.isSafeInteger(slot) },
  },
  options: { pieces: LIST },
  controls: { piece: choice(PIECE_ODDS.map(({ piece }) => piece.text)) },
  notation,
  settle({ pieces = [], ...common }) {
    pieces.forEach(parsePiece);
    return pieces.length > 0 ? { ...common, pieces } : common;
  },
  table: ({ mode, level, pieces }) => (pieces ? undefined : `${mode}/${level}`),
  ...rules,
}));
