import { signal, type Signal } from '@preact/signals';
import { formatDrawing, splitLines } from '../../engine/board/drawing.ts';
import type { Game, Inspector } from '../../engine/contract/game.ts';
import { modesOf, type Notation, type Ruleset, rulesetOf } from '../../engine/contract/ruleset.ts';
import { type Level, newLevel, readLevel, settleLevel } from '../sharing/formats.ts';
import { partIdOfGame } from '../shell/parts.ts';
import { addressOf, rename } from '../shell/routes.ts';
import { isEarlierDraft, writeDraft } from '../storage/drafts.ts';
import { DRAFT, readLocal, readText, wrap } from '../storage/local.ts';
import { randomSeed } from '../storage/saves.ts';
import { type Sketch, sketchOf } from './sketch.ts';

const MOST_UNDONE = 200;

type Details = Pick<Level, 'name' | 'mode' | 'level' | 'seed'>;

interface Version {
  readonly sketch: Sketch;
  /** Only where another level was opened: undoing a stroke must not undo a name typed since. */
  readonly details?: Details;
}

/** The level being made, with its undo. Each game has one, stored at every change. */
export class Draft {
  readonly game: Game;
  readonly sketch: Signal<Sketch>;
  readonly details: Signal<Details>;
  readonly past = signal<readonly Version[]>([]);
  readonly future = signal<readonly Version[]>([]);
  /** The stored text that the level on screen was made from: the only one that it may replace. */
  readonly origin = signal<string | undefined>(undefined);
  readonly #id: string;
  #doing: string | undefined;

  constructor(game: Game, inspector: Inspector) {
    this.game = game;
    this.#id = partIdOfGame(game);
    const stored = readLocal(this.#key, readLevel);
    this.details = signal(stored ? detailsOf(stored) : freshDetails(game));
    const { notation, laws } = this.ruleset;
    const board =
      stored?.board.join('\n') ?? formatDrawing(notation.parse(inspector.template(laws)));
    this.sketch = signal(sketchOf(notation, board));
    this.origin.value = readText(this.#key);
  }

  /** The newest rules of the mode that the level is drawn for. */
  get ruleset(): Ruleset {
    return rulesetOf(this.game, this.details.value);
  }

  get notation(): Notation {
    return this.ruleset.notation;
  }

  /**
   * On coming back to the editor. The stored draft takes the place of a level that was only looked
   * at, or that another tab has taken further.
   */
  catchUp(): void {
    this.#doing = undefined;
    const stored = readLocal(this.#key, readLevel);
    const text = readText(this.#key);
    const origin = this.origin.peek();
    if (!stored || text === origin || isEarlierDraft(this.#id, origin)) return;
    this.open(stored.board.join('\n'), stored, text);
  }

  /** Shows another level, which is not stored until it changes. Undo brings the last one back. */
  open(board: string, details: Details = freshDetails(this.game), origin?: string): void {
    this.#remember({ sketch: this.sketch.peek(), details: this.details.peek() });
    const { notation } = rulesetOf(this.game, details);
    this.#show({ sketch: sketchOf(notation, board), details: detailsOf(details) });
    this.origin.value = origin;
  }

  /** Changes in a row with the same `doing`, such as typing, are undone as one. */
  draw(sketch: Sketch, doing?: string): void {
    if (sketch.text === this.sketch.peek().text) return;
    this.#remember({ sketch: this.sketch.peek() }, doing);
    this.sketch.value = sketch;
    this.store();
  }

  describe(change: Partial<Details>): void {
    this.details.value = { ...this.details.peek(), ...change };
    this.store();
  }

  undo(): void {
    this.#travel(this.past, this.future);
  }

  redo(): void {
    this.#travel(this.future, this.past);
  }

  store(): void {
    const text = wrap(this.#level);
    if (!writeDraft(this.#id, text, this.origin.peek())) return;
    this.origin.value = text;
    // The address may name the board that it began with; a reload must find the draft.
    rename(addressOf(this.#id, 'editor'));
  }

  /** The level as it stands. Throws if the game refuses it. */
  finished(): Level {
    return settleLevel(this.game, this.#level);
  }

  get #key(): string {
    return DRAFT + this.#id;
  }

  get #level(): Level {
    const board = splitLines(this.sketch.peek().text);
    return newLevel({ game: this.game.id, ...this.details.peek(), board });
  }

  #remember(version: Version, doing?: string): void {
    const goesOn = doing !== undefined && doing === this.#doing;
    this.#doing = doing;
    if (!goesOn) this.past.value = [...this.past.peek().slice(1 - MOST_UNDONE), version];
    this.future.value = [];
  }

  #show({ sketch, details }: Version): void {
    this.sketch.value = sketch;
    if (!details) return;
    this.details.value = details;
    this.origin.value = undefined;
  }

  #travel(from: Signal<readonly Version[]>, to: Signal<readonly Version[]>): void {
    const version = from.peek().at(-1);
    if (!version) return;
    this.#doing = undefined;
    from.value = from.peek().slice(0, -1);
    const left = { sketch: this.sketch.peek(), details: version.details && this.details.peek() };
    to.value = [...to.peek(), left];
    this.#show(version);
    this.store();
  }
}

function detailsOf({ name, mode, level, seed }: Details): Details {
  return { name, mode, level, seed };
}

function freshDetails(game: Game): Details {
  return { name: '', mode: Object.keys(modesOf(game))[0]!, level: 1, seed: randomSeed() };
}
