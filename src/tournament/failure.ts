export type FailureCode =
  /** The file is not JavaScript. */
  | 'syntax-error'
  /** Its default export is no function. */
  | 'no-function'
  /** It threw, or a program ended before its game did. */
  | 'crashed'
  /** It reached for the network, storage, files, a clock or another module. */
  | 'forbidden'
  | 'too-much-work'
  | 'out-of-memory'
  | 'too-deep'
  /** It gave a promise that nothing will settle. */
  | 'no-answer'
  | 'bad-answer'
  /** A program passed its time limit, or a bot hung where its work cannot be counted. */
  | 'too-slow';

/** Why a bot stopped, as plain data. */
export interface Trouble {
  readonly code: FailureCode;
  /** A sentence in English. Screens go by the code. */
  readonly message: string;
  /** In the bot's file, counted from 1. */
  readonly line?: number;
  /** What needs no translation: the error's own text, the forbidden name, the bad answer. */
  readonly subject?: string;
}

export interface BotFailure extends Trouble {
  readonly seat: number;
  readonly tick: number;
}

const SENTENCES: Readonly<Record<FailureCode, (subject: string) => string>> = {
  'syntax-error': (subject) => `It is not valid JavaScript: ${subject}`,
  'no-function': () => 'It must have a function (observation, legalActions) as its default export',
  crashed: (subject) => `It crashed: ${subject}`,
  forbidden: (subject) => `It may not use ${subject}: a bot sees only its observations`,
  'too-much-work': () => 'It used up its allowance of work; is there an endless loop?',
  'out-of-memory': () => 'It used up its allowance of memory',
  'too-deep': () => 'Its calls went too deep; does a function call itself without end?',
  'no-answer': () => 'It waits for a promise that nothing will settle',
  'bad-answer': (subject) => `Its answer is no action, nor { action, ticks }: ${subject}`,
  'too-slow': () => 'It did not answer within the time limit',
};

/** What a player throws. It loses the game, and harms nothing else. */
export class BotError extends Error {
  readonly trouble: Trouble;

  constructor(code: FailureCode, subject?: string, line?: number) {
    super(SENTENCES[code](subject ?? ''));
    this.trouble = { code, message: this.message, line, subject };
  }
}
