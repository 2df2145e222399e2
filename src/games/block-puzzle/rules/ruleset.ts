import { A_TILE } from '../../../engine/contract/actions.ts';
import { defineRuleset, type Mode } from '../../../engine/contract/ruleset.ts';
import { choice, LIST } from '../../../engine/contract/schema.ts';
import { notation } from './board.ts';
import { LAWS } from './laws.ts';
import { parsePiece } from './pieces.ts';
import type { BlockPuzzle } from './types.ts';
import { act, board, create, detail, legalMoves, stats } from './wall.ts';

function choiceOf(levels: readonly string[]): Mode {
  return { progression: 'difficulty', levels: levels.length, realTime: false, undo: true };
}

export const solo = defineRuleset<BlockPuzzle>(LAWS, (laws) => ({
  modes: { original: choiceOf(laws.levels), tray: choiceOf(laws.levels) },
  options: { pieces: LIST },
  notation,
  settle({ pieces = [], ...common }) {
    pieces.forEach(parsePiece);
    return pieces.length > 0 ? { ...common, pieces } : common;
  },
  table: ({ mode, level, pieces }) => (pieces ? undefined : `${mode}/${level}`),

  moves: {
    place: { ...A_TILE, slot: (slot) => slot === undefined || Number.isSafeInteger(slot) },
  },
  controls: { piece: choice(laws.pieceOdds.map(({ piece }) => piece.text)) },
  create,
  clone: (wall) => ({ ...wall }),
  hashed: (wall) => [
    [wall.tiles, wall.lines],
    [wall.tray.map((piece) => piece?.text), wall.fixedDealt, wall.ordered],
  ],
  act,
  legalMoves,
  control(wall, { value }) {
    wall.ordered = String(value);
  },
  board,
  stats,
  detail,
}));
