import { parseAction } from '../contract/actions.ts';
import type { Draft, Kit } from '../contract/game.ts';
import type { Moment, MoveOf, Ruleset } from '../contract/ruleset.ts';
import { quote, RecuadroError } from '../errors.ts';
import type { Answer } from './checker.ts';

/**
 * Plays the lines of a case on a ruleset. It holds the state itself, where a run would hide it,
 * because a case dictates what the game's generator would decide. A game with chance extends it.
 */
export class Referee<K extends Kit = Kit> {
  readonly ruleset: Ruleset<K>;
  state: K['state'];
  /** What the rules reported during the last line. */
  events: K['event'][] = [];
  protected tick = 0;

  constructor(ruleset: Ruleset<K>, board: readonly string[]) {
    this.ruleset = ruleset;
    this.state = this.create(board);
  }

  get isPlaying(): boolean {
    return this.state.status === 'playing';
  }

  read(line: string): void {
    const [verb = '', ...words] = line.split(' ');
    this.events = [];
    this.take(verb, words);
  }

  reported(type: K['event']['type']): boolean {
    return this.events.some((event) => event.type === type);
  }

  answer(): Answer {
    const { ruleset, state } = this;
    const board = ruleset.board(state, ruleset.laws, this.tick);
    return { board, status: state.status, score: state.score };
  }

  protected create(board: readonly string[], options: Partial<K['options']> = {}): K['state'] {
    const common = { seed: 0, level: 1, mode: 'original', rules: 1, board: board.join('\n') };
    const setup = this.ruleset.settle({ ...common, ...options } as Draft<K>);
    return this.ruleset.create(setup, this.ruleset.laws);
  }

  protected take(verb: string, words: readonly string[]): void {
    if (verb === 'wait') return this.#wait(Number(words[0]));
    const line = [verb, ...words].join(' ');
    const move = parseAction(this.ruleset.moves, line);
    if (!move) throw new RecuadroError('invalid-action', `${quote(line)} is no action`);
    if (this.isPlaying) this.ruleset.act(this.state, move as MoveOf<K>, this.#moment(), 0);
  }

  /** Lets the rules do what is due at the present tick. */
  protected runTick(): void {
    if (this.isPlaying) this.ruleset.tick?.(this.state, this.#moment());
  }

  #wait(ticks: number): void {
    for (let left = ticks; left > 0; left--) {
      this.tick++;
      this.runTick();
    }
  }

  #moment(): Moment<K> {
    return { tick: this.tick, laws: this.ruleset.laws, emit: (event) => this.events.push(event) };
  }
}
