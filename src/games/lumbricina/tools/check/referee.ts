import { NO_TILE, tileAt } from '../../../../engine/board/grid.ts';
import type { Answer } from '../../../../engine/check/checker.ts';
import { Referee } from '../../../../engine/check/referee.ts';
import { TICKS_PER_SECOND } from '../../../../engine/limits.ts';
import { BONUS_PILLS, PILL_SYMBOLS } from '../../rules/board.ts';
import type { Bed, Lumbricina } from '../../rules/types.ts';

/**
 * Adds the lines `pill SYMBOL X Y`, by which alone a pill comes; `step COUNT`, since how long a
 * step takes is a † decision; and `next`.
 */
export class PillReferee extends Referee<Lumbricina> {
  override answer(): Answer {
    const { speed } = this.ruleset.stats(this.state, this.ruleset.laws, this.tick);
    return { ...super.answer(), speed };
  }

  protected override create(board: readonly string[]): Bed {
    return Object.assign(super.create(board), { red: NO_TILE });
  }

  protected override take(verb: string, words: readonly string[]): void {
    if (verb === 'pill') this.#place(words);
    else if (verb === 'next') this.#next();
    else if (verb !== 'step') super.take(verb, words);
    else for (let left = Number(words[0]); left > 0; left--) this.#step();
  }

  #place([symbol, x, y]: readonly string[]): void {
    const bed = this.state;
    const tile = tileAt(bed, Number(x), Number(y));
    const pill = BONUS_PILLS.find((each) => PILL_SYMBOLS[each] === symbol);
    if (pill)
      Object.assign(bed, { bonus: { tile, pill }, bonusSteps: this.ruleset.laws.bonusSteps });
    else bed.red = tile;
  }

  #step(): void {
    const bed = this.state;
    const { red, bonus } = bed;
    bed.banner = 0;
    bed.progress = TICKS_PER_SECOND - 1;
    this.runTick();
    // What the generator brought is taken away again.
    if (bed.red !== red) bed.red = NO_TILE;
    if (!bonus) bed.bonus = undefined;
  }

  #next(): void {
    const bed = this.state;
    if (bed.status !== 'cleared') return;
    bed.level++;
    bed.status = 'playing';
    this.ruleset.beginLevel!(bed, this.ruleset.laws, this.tick);
    bed.red = NO_TILE;
  }
}
