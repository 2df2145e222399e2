export interface Level {
  /** Empty where the file gives none, like `author`. */
  readonly title: string;
  readonly author: string;
  /** In the game's notation, with no indentation or trailing spaces. */
  readonly board: readonly string[];
  /** The move lists that win in mode `classic`, written out, with pushes in capitals. */
  readonly solutions: readonly string[];
}

export interface Collection {
  readonly title: string;
  readonly levels: readonly Level[];
}

/** From `open-border` on, they leave their level in the collection; the others leave it, or the file, out. */
export type Fault =
  | { readonly code: 'no-levels' | 'bad-xml' | 'bad-run-length' }
  | { readonly code: 'no-porter' | 'many-porters' | 'no-boxes' }
  | { readonly code: 'unknown-symbol' | 'other-alphabet' | 'other-game'; readonly subject: string }
  | { readonly code: 'unbalanced'; readonly boxes: number; readonly destinations: number }
  | { readonly code: 'board-too-large'; readonly limit: number }
  | { readonly code: 'open-border' | 'bad-moves' }
  | { readonly code: 'blocked-move'; readonly move: number }
  | { readonly code: 'too-many-moves'; readonly limit: number };

/** A fault, and the line of the file where it is, counted from 1. */
export type Problem = Fault & { readonly line: number };

export interface Reading extends Collection {
  readonly problems: readonly Problem[];
  /** Set when the file was not in UTF-8 or UTF-16, and a title or author is not plain ASCII. */
  readonly titlesMayBeWrong?: true;
}

/** Told, often, how much of some work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** A piece of the file, and the line where it starts. */
export interface Excerpt {
  readonly line: number;
  readonly text: string;
}

/** A level as a file's format gives it, before anything is unpacked or checked. */
export interface Entry {
  readonly line: number;
  readonly title: string;
  readonly author: string;
  readonly rows: readonly Excerpt[];
  readonly moveLists: readonly Excerpt[];
  /** Why it is no Sokoban level, if the format already shows that. */
  readonly fault?: Fault;
}

export interface Contents {
  readonly title: string;
  readonly entries: readonly Entry[];
}
