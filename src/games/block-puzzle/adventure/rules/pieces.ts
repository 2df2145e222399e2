import { parsePiece, PIECE_ODDS } from '../../rules/pieces.ts';
import type { Piece } from '../../rules/types.ts';

/**
 * One tile; lines of 2 to 5, upright in capitals; squares; small and big corners, whose letters
 * look like them; and then the adventure's own tees, zigzags and cross.
 */
const LETTERS = '1aAbBcCdDsSr7ljRTLJtuzn+';

const PIECES = [
  ...PIECE_ODDS.map(({ piece }) => piece),
  ...['###/.#.', '.#./###', '##./.##', '#./##/.#', '.#./###/.#.'].map(parsePiece),
];

/** KA2: the round of letters, over and over, until so many pieces have been given. */
export function piecesOf(round: string, given: number): Piece[] {
  return Array.from(
    { length: given },
    (_, i) => PIECES[LETTERS.indexOf(round[i % round.length]!)]!,
  );
}
