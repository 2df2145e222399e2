import { Referee } from '../../../../engine/check/referee.ts';
import type { BlockPuzzle } from '../../rules/types.ts';

/** The rules deal as soon as a piece is placed. This one always fits, so it decides nothing. */
const STAND_IN = '#';

/** Adds the line `piece SHAPE`, which deals that piece. */
export class PieceReferee extends Referee<BlockPuzzle> {
  protected override create(
    board: readonly string[],
    options: BlockPuzzle['options'] = { pieces: [STAND_IN] },
  ): BlockPuzzle['state'] {
    return super.create(board, options);
  }

  protected override take(verb: string, words: readonly string[]): void {
    if (verb !== 'piece') return super.take(verb, words);
    if (!this.isPlaying) return;
    const { score } = this.state;
    this.state = this.create(this.answer().board, { pieces: [words[0]!, STAND_IN] });
    this.state.score = score;
  }
}
