import { A_TILE } from '../../../../engine/contract/actions.ts';
import { adventureSetup } from '../../../../engine/contract/adventure.ts';
import { defineRuleset } from '../../../../engine/contract/ruleset.ts';
import { conflictingOption, LIST } from '../../../../engine/contract/schema.ts';
import { parsePiece } from '../../rules/pieces.ts';
import { LAWS } from './laws.ts';
import { act, board, create, detail, legalMoves, stats } from './mural.ts';
import { notation } from './board.ts';
import type { BlockAdventure } from './types.ts';

export const ruleset = defineRuleset<BlockAdventure>(LAWS, (laws) => ({
  ...adventureSetup<BlockAdventure>(laws.designs, { realTime: false, undo: true }),
  options: { pieces: LIST },
  notation,
  settle({ pieces = [], ...common }) {
    if (pieces.length === 0) return common;
    if (common.board === undefined) throw conflictingOption('pieces', 'needs a custom board here');
    pieces.forEach(parsePiece);
    return { ...common, pieces };
  },

  moves: {
    place: { ...A_TILE, slot: (slot) => slot === undefined || Number.isSafeInteger(slot) },
  },
  controls: {},
  create,
  clone: (mural) => ({ ...mural }),
  hashed: ({ tiles, tray, used, lines }) => [tiles, tray.map((piece) => piece?.text), used, lines],
  act,
  legalMoves,
  board,
  stats,
  detail,
}));
