import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { LegalAction, Observation } from '../../engine/contract/game.ts';
import { codeOf, reasonOf } from '../../server/failure.ts';
import { BotError } from '../../tournament/failure.ts';
import type { Player, Seating } from '../../tournament/play.ts';
import { IS_WINDOWS, killTree, LONGEST_TIMER_MS } from '../processes.ts';

/** The first answer has these too, for the program to start in. */
const START_SECONDS = 3;
const LONGEST_LINE = 10_000;
const LONGEST_REASON = 200;

export interface Launch {
  readonly command: readonly string[];
  /** For each answer. */
  readonly seconds: number;
  /** Hears the process's id, and 0 once it is gone. */
  readonly onProcess: (pid: number) => void;
}

/** A program that plays one game: a line of JSON in, a line out. It has its user's own rights. */
export class ProgramPlayer implements Player {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #launch: Launch;
  readonly #seat: number;
  /** Read only when an answer is due, so a program that floods its output just waits. */
  readonly #output: AsyncIterator<string>;
  readonly #ending: Promise<string>;
  #unread = '';
  #stderr = '';
  #isStarting = true;
  #isGone = false;

  constructor(launch: Launch, { seat, print }: Seating) {
    const [file, ...args] = launch.command;
    const child = spawn(file!, args, { detached: !IS_WINDOWS, windowsHide: true });
    this.#child = child;
    this.#launch = launch;
    this.#seat = seat;
    launch.onProcess(child.pid ?? 0);
    this.#output = child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
    // Node throws away what an ended program wrote, unless somebody is listening.
    child.stdout.on('readable', () => {});
    // A program that has ended does not read its input.
    child.stdin.on('error', () => {});
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-LONGEST_LINE);
      text.trimEnd().split(/\r?\n/).every(print);
    });
    child.on('exit', () => this.#kill());
    this.#ending = new Promise((resolve) => {
      child.on('error', (error) => {
        const reason = codeOf(error) === 'ENOENT' ? 'there is no such program' : reasonOf(error);
        resolve(`${file} cannot be started: ${reason}`);
      });
      child.on('close', (code, signal) => resolve(this.#describeEnd(code, signal)));
    });
  }

  async decide(observation: Observation, legalActions: LegalAction[]): Promise<unknown> {
    this.#child.stdin.write(`${JSON.stringify({ observation, legalActions, seat: this.#seat })}\n`);
    const seconds = this.#launch.seconds + (this.#isStarting ? START_SECONDS : 0);
    this.#isStarting = false;
    let timer: NodeJS.Timeout | undefined;
    const outOfTime = new Promise<never>((_, reject) => {
      const wait = Math.min(seconds * 1000, LONGEST_TIMER_MS);
      timer = setTimeout(() => reject(new BotError('too-slow')), wait);
    });
    try {
      return answerIn(await Promise.race([this.#readLine(), outOfTime]));
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    this.#kill();
    // A process that left the group may still hold the pipes.
    for (const pipe of this.#child.stdio) pipe?.destroy();
  }

  async #readLine(): Promise<string> {
    while (!this.#unread.includes('\n')) {
      if (this.#unread.length > LONGEST_LINE) throw new BotError('bad-answer', 'an endless line');
      const next = await this.#output.next().catch(() => undefined);
      if (!next || next.done) throw new BotError('crashed', await this.#ending);
      this.#unread += next.value;
    }
    const end = this.#unread.indexOf('\n');
    const line = this.#unread.slice(0, end);
    this.#unread = this.#unread.slice(end + 1);
    return line;
  }

  #kill(): void {
    const { pid, exitCode } = this.#child;
    if (this.#isGone || pid === undefined) return;
    this.#isGone = true;
    if (!IS_WINDOWS || exitCode === null) killTree(pid);
    this.#launch.onProcess(0);
  }

  #describeEnd(code: number | null, signal: string | null): string {
    const how = signal === null ? `exit code ${code}` : `signal ${signal}`;
    const last = this.#stderr.trim().split('\n').at(-1)!.slice(0, LONGEST_REASON);
    return `the program ended before the game did, with ${how}${last && `: ${last}`}`;
  }
}

/** What is not JSON is an action in its text form, and a blank line is nothing. */
function answerIn(line: string): unknown {
  const text = line.trim();
  try {
    return JSON.parse(text);
  } catch {
    return text || null;
  }
}
