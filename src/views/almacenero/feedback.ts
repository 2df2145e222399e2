import type { GameEvent, Sight } from '../../engine/contract/game.ts';
import type { Almacenero } from '../../games/almacenero/rules/types.ts';
import { findHopeless } from '../../games/almacenero/tools/hopeless.ts';
import { puzzleOf } from '../../games/almacenero/tools/puzzle.ts';
import type { BoardContext } from '../../stage/board.ts';
import { WHITE } from '../../stage/drawing/art.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { number } from '../../stage/words.ts';
import { BROKEN, DONE, WOOD, YELLOW } from './art/palette.ts';
import { sentenceFor } from './words/narrator.ts';
import { words } from './words/play.ts';

type Event = GameEvent<Almacenero>;

export const WARNING_SWITCH = 'hopeless';

/** All that answers a move besides the move itself: sounds, flourishes, warnings and sentences. */
export class Feedback {
  readonly #context: BoardContext<Almacenero>;
  /** Worked out when it is asked for: going back a hundred moves asks only once. */
  #hopeless: number[] | undefined;
  #wasHopeless = false;
  #account: string[] = [];

  constructor(context: BoardContext<Almacenero>) {
    this.#context = context;
    this.#wasHopeless = this.hopeless.length > 0;
    if (context.interactive) context.say(this.#caption(context.look()));
  }

  /** The crates that can no longer reach any destination, as places in `boxes`. */
  get hopeless(): readonly number[] {
    const { status, detail } = this.#context.look();
    if (status !== 'playing' || !this.#context.isOn(WARNING_SWITCH)) return [];
    return (this.#hopeless ??= findHopeless(puzzleOf(detail, this.#context.laws)));
  }

  /** `isMidWalk` holds back the account of a plain step that others will follow. */
  onEvent(event: Event, isMidWalk: boolean): void {
    const sight = this.#context.look();
    const isJump = event.type === 'jumped' || event.type === 'restarted';
    if (isJump || event.type === 'pushed') this.#hopeless = undefined;
    if (isJump || event.type === 'stepped') this.#account = [];
    this.#account.push(sentenceFor(event, sight));
    this.#flourish(event, sight);
    if (!this.#context.interactive) return;
    if (isJump) this.#wasHopeless = false;
    if (event.type === 'pushed') this.#warn();
    if (isJump || event.type === 'stepped') this.#context.say(this.#caption(sight));
    const isSilent = isMidWalk && event.type === 'stepped';
    this.#context.announce(isSilent ? '' : this.#account.join(' '));
  }

  #warn(): void {
    const isHopeless = this.hopeless.length > 0;
    const isNews = isHopeless && !this.#wasHopeless;
    this.#wasHopeless = isHopeless;
    if (!isNews) return;
    sounds.powerDown();
    this.#context.say(words().hopeless);
    this.#account.push(words().hopeless);
  }

  /** The first level teaches S3: before the first delivery, and just after it. */
  #caption({ level, status, stats, detail }: Sight<Almacenero>): string | undefined {
    if (status !== 'playing') return undefined;
    if (this.#wasHopeless) return words().hopeless;
    const { board, warehouse } = this.#context.setup;
    if (level > 1 || detail.classic || board !== undefined || warehouse !== undefined)
      return undefined;
    return words().lessons[stats.delivered];
  }

  #flourish(event: Event, { stats, detail, status }: Sight<Almacenero>): void {
    const { effects } = this.#context;
    if (event.type === 'stepped') {
      sounds.nibble(-6 + (stats.steps % 2));
    } else if (event.type === 'pushed') {
      sounds.thud();
    } else if (event.type === 'floor-worn' && event.passes > 1) {
      effects.burst(event.at, [BROKEN.side, BROKEN.edge], 2 * event.passes);
      sounds.crack();
    } else if (event.type === 'floor-broke') {
      effects.burst(event.at, [BROKEN.side, BROKEN.crack, BROKEN.edge], 14);
      effects.shake(4);
      sounds.crack();
    } else if (event.type === 'delivered') {
      effects.burst(event.at, [DONE.lid, YELLOW, WHITE], 10);
      if (status === 'playing') effects.popup(`${stats.delivered}/${stats.boxes}`, event.at);
      sounds.reward(stats.delivered - 1);
    } else if (event.type === 'box-lost') {
      effects.burst(event.at, [WOOD.frame, WOOD.dark], 12);
      effects.shake();
    } else if (event.type === 'cleared') {
      effects.popup(`+${number(event.points)}`, detail.porter, YELLOW);
      for (const crate of detail.boxes) effects.burst(crate, [DONE.lid, YELLOW, WHITE]);
    }
  }
}
