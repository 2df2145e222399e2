import { tileAt } from '../../../../engine/board/grid.ts';
import type { Answer } from '../../../../engine/check/checker.ts';
import { Referee } from '../../../../engine/check/referee.ts';
import type { Burbujas } from '../../rules/types.ts';

/** Adds the line `wave COLOURS`: a wave is due now, with these colours. No other ever is. */
export class WaveReferee extends Referee<Burbujas> {
  #colours: string | undefined;

  /** New bubbles are not told apart: U6 shows in which pops are refused. */
  override answer(): Answer {
    const answer = super.answer();
    return { ...answer, board: answer.board.map((row) => row.toLowerCase()) };
  }

  protected override take(verb: string, words: readonly string[]): void {
    if (verb !== 'wave') return super.take(verb, words);
    this.#colours = words[0];
    this.runTick();
  }

  protected override runTick(): void {
    const colours = this.#colours;
    if (colours === undefined) return;
    const pool = this.state;
    pool.waveAt = this.tick;
    super.runTick();
    const wave = this.events.find((event) => event.type === 'wave');
    if (!wave) return;
    for (const { x, y } of wave.tiles) pool.tiles[tileAt(pool, x, y)] = colours[x]!;
    this.#colours = undefined;
  }
}
