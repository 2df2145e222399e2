import type { ComponentType } from 'preact';
import type { Size } from '../engine/board/grid.ts';
import type { Game, Kit, Options, Setup, Sight } from '../engine/contract/game.ts';
import type { Status } from '../engine/contract/state.ts';
import type { RecuadroError } from '../engine/errors.ts';
import type { Replay } from '../engine/run/replay.ts';
import type { Run } from '../engine/run/run.ts';
import type { AskOptions, Board, BoardContext, Frame } from './board.ts';
import type { Art } from './drawing/art.ts';
import type { Device } from './preferences.ts';
import type { Scenery } from './scenery.ts';

/** What the shared screens say of a game. */
interface GameWords<K extends Kit = Kit> {
  readonly aim: string;
  /** The rules that a player needs, a sentence or two each. */
  readonly rules: readonly string[];
  /** Functions, so that they can name keys that were reassigned (`keyFor`). */
  readonly controls: Readonly<Record<Device, () => string>>;
  readonly modes: Readonly<Record<K['mode'], { readonly name: string; readonly about: string }>>;
  /** Why the game was lost, as a sentence. */
  readonly causes: Readonly<Record<K['cause'], string>>;
}

/** An object of the game, drawn in the instructions with what it gives. */
interface LegendEntry {
  readonly art: Art;
  readonly name: string;
  readonly gives: string;
}

/** One figure of the strip. With art, the label is left to screen readers. */
export interface Figure {
  readonly label: string;
  readonly value: number | string;
  readonly art?: Art;
  /** A screen reader is told when it changes. */
  readonly announced?: boolean;
  /** It runs on while a turn-based board is untouched. */
  readonly isClock?: boolean;
}

/** A setting of one game, shown on its start screen and when it is paused. */
export interface Switch {
  readonly id: string;
  readonly initial: boolean;
  label(): string;
}

/**
 * What a game keeps on the device besides its runs. It is exported with everything else, and an
 * import adds only keys that are absent: so give each fact a key of its own, and never rewrite one.
 */
export interface Shelf {
  get(key: string): Promise<unknown>;
  /** The entries whose key starts with the prefix, in the order of their keys. */
  list(prefix: string): Promise<[string, unknown][]>;
  /** False if the device would not keep it. The player has then been told. */
  put(key: string, value: unknown): Promise<boolean>;
  remove(key: string): Promise<void>;
}

/** What the app does for a view's own screens and parts. */
export interface Host<K extends Kit = Kit> {
  readonly shelf: Shelf;
  /** `from` is the view's own note of where the board came from; `Summary` gets it back. */
  play(options: Options<K>, from?: string): void;
  watch(run: Run<K>): void;
  edit(board: string): void;
  /** The address of one of the game's screens; of its start screen, by default. */
  address(screen?: string, params?: Record<string, string>): string;
  /** Gives the open screen another address, for Back and reload to find. */
  rename(address: string): void;
  ask(run: Run<K>, question: K['question'], options?: AskOptions): Promise<K['advice'] | undefined>;
  /** This game's runs that were won, newest first, for best times and progress. */
  wins(): Promise<PastRun<K>[]>;
  /** Those that were won or lost, oldest first. */
  finished(): Promise<PastRun<K>[]>;
  replayOf(run: PastRun<K>): Promise<Replay>;
  notify(text: string): void;
  /** Any error, as a sentence in the player's language. */
  explain(error: unknown): Promise<string>;
}

/** A run of the history. */
export interface PastRun<K extends Kit = Kit> {
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly status: Status;
  readonly hasBoard?: boolean;
  /** See `BoardContext.note`. */
  readonly ticket: { readonly notes?: unknown };
  readonly table?: string;
  /** Without a custom board's text. */
  readonly options: Options<K>;
  readonly assisted: boolean;
  readonly score: number;
  /** The ticks on its last level's clock. */
  readonly clock: number;
  /** The run's last stats. */
  readonly stats: K['stats'];
}

/** How one of a game's own options is spoken of. */
export interface OptionWords {
  readonly label: string;
  /** The names of its values, where those are codes. */
  readonly values?: Readonly<Record<string, string>>;
  /** What it takes, as a sentence, where its schema cannot tell. */
  readonly takes?: string;
}

/** Why options were refused: the one that the player should change, and a sentence. */
export interface Refusal {
  readonly option: string;
  readonly text: string;
}

export interface SetupProps<K extends Kit> {
  /** The mode, the level and whatever was chosen here before. */
  readonly options: Options<K>;
  /** Merges into the options; `undefined` removes one. */
  readonly onChange: (change: Options<K>) => void;
  /** The sentence to show beside an option's field, while that option is refused. */
  readonly refusalOf: (option: string) => string | undefined;
  readonly host: Host<K>;
}

export interface SummaryProps<K extends Kit> {
  readonly run: Run<K>;
  readonly from: string | undefined;
  /** See `BoardContext.note`. */
  readonly notes?: unknown;
  readonly host: Host<K>;
  /** The player is being asked for a name, which comes before any other button. */
  readonly isNaming?: boolean;
}

export interface ScreenProps<K extends Kit> {
  readonly params: URLSearchParams;
  readonly host: Host<K>;
}

/** The module of a view's own screen. */
interface OwnScreen<K extends Kit> {
  readonly Screen: ComponentType<ScreenProps<K>>;
}

/** What the editor and the test panel need of a view. It is loaded only with them. */
export interface ViewTools<K extends Kit = Kit> {
  /** Each symbol of the notation, as a whole tile: ground and all. */
  readonly tiles: Readonly<Record<string, Art>>;
  words(): {
    readonly tiles: Readonly<Record<string, string>>;
    readonly warnings: Readonly<Record<K['warning'], string>>;
    readonly stats: Readonly<Record<keyof K['stats'], string>>;
    /** The game's own test controls, and the names of their values where those are codes. */
    readonly controls: Readonly<
      Record<string, { readonly label: string; readonly values?: Readonly<Record<string, string>> }>
    >;
    /** By scene: its title, and what should happen. */
    readonly scenes: Readonly<Record<string, { readonly title: string; readonly says: string }>>;
  };
  /** Shown in the editor under a sound board: a solver's verdict, say. */
  readonly Verdict?: ComponentType<{ readonly board: string; readonly host: Host<K> }>;
}

/** What a race needs of a view. It is loaded only with one. */
export interface RaceView<K extends Kit = Kit> {
  /** An amount of its judge's progress, such as "3 crates". Without it, progress is points. */
  amount?(progress: number): string;
  /** Draws the walker of a rival's sight, with a pen that is faint already. True while it glides. */
  createRival?(): (frame: Frame<K>) => boolean;
}

/** How a game is played for the picture on its start screen. */
export interface Stretch {
  readonly seconds?: number;
  /** Ticks between moves made at random, in place of a bot that would solve or empty the board. */
  readonly randomEvery?: number;
}

/** One game's art, drawing, controls and words. */
export interface View<K extends Kit = Kit> {
  readonly game: Game<K>;
  /** What a real-time level waits for. With `nothing`, it starts at once. */
  readonly waitsFor: 'press' | 'banner' | 'nothing';
  /** Scored on time: a pause hides the board. */
  readonly timed: boolean;
  /** Whether swipes and the on-screen pad give directions. */
  readonly swipes: boolean;
  /** Whether the board pans and zooms when its tiles would be small. */
  readonly pans: boolean;
  /** Whether the player may set the size of its tiles. It must pan. */
  readonly hasTileSize?: boolean;
  /** Whether a seed's game, once seen, is given away. Playing it again is then assisted. */
  readonly hasSecret?: boolean;
  /** For the picture on its start screen, where the usual stretch does not suit. */
  readonly stretch?: Stretch;
  /** The characters and things shown under the game's name. */
  readonly cast: readonly Art[];
  readonly switches?: readonly Switch[];

  words(): GameWords<K>;
  legend(laws: K['laws']): LegendEntry[];
  /** A level's name, where it has more than a number. */
  levelName?(mode: K['mode'], level: number): string;
  /** Where options of its own set a set-up apart: its name in score tables, in place of the level's. */
  variantName?(setup: Setup<K>): string | undefined;
  /** The name of a board that it supplied, from the note that it gave to `Host.play`. */
  boardName?(from: string, host: Host<K>): Promise<string | undefined>;
  /** Whether the whole deal is in sight from the start, so that "start again" keeps it. */
  isPuzzle?(setup: Setup<K>): boolean;
  /** Whether the hint button is offered. It reaches the board as the intent `hint`. */
  hasHint?(setup: Setup<K>): boolean;
  /** Whether its board says things during play, for which room is then kept beside it. */
  hasCaptions?(setup: Setup<K>): boolean;
  /** By option of the game's own. */
  optionWords?(): Readonly<Record<string, OptionWords>>;
  /** Words a refusal whose limit depends on other options. The app words all the rest. */
  explainRefusal?(error: RecuadroError, options: Options<K>): Refusal | undefined;
  /** A run's time in the history, from its clock, where minutes and seconds are too coarse. */
  timeOf?(clock: number): string;
  /** The strip, left to right: four figures at most. */
  figures(sight: Sight<K>): Figure[];
  /** Names each tile for a screen reader's grid. */
  cells?(sight: Sight<K>): Size & { name(x: number, y: number): string };
  createBoard(context: BoardContext<K>): Board<K>;

  /** On the start screen, under mode and level: its own options, and links to its own screens. */
  readonly Setup?: ComponentType<SetupProps<K>>;
  /** On the cleared, lost and won screens, under the score. */
  readonly Summary?: ComponentType<SummaryProps<K>>;
  /** Whether `Summary` leads on from a win of this set-up, ahead of "play again". */
  leadsOn?(setup: Setup<K>): boolean;
  /** Called as the game is won, since a player may leave before `Summary` is shown. */
  onWon?(result: SummaryProps<K>): Promise<void>;
  /** Words that head those screens in place of the usual ones, which then stand beneath. */
  readonly headings?: Readonly<Partial<Record<'cleared' | 'lost', { text: string; lang: string }>>>;
  /** Screens of its own, at `#/<id>/<name>`. */
  readonly screens?: Readonly<Record<string, () => Promise<OwnScreen<K>>>>;
  /** Equal places give the very same scenery, so that it is painted once. */
  loadScenery?(): Promise<(level: number) => Scenery>;
  /** The level whose scenery is shown, where that is not the sight's own. */
  sceneryLevel?(sight: Sight<K>): number;
  loadRace?(): Promise<RaceView<K>>;
  loadTools(): Promise<ViewTools<K>>;
}
