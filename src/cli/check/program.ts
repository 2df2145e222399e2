import { type ChildProcess, spawn } from 'node:child_process';
import { decode } from '../../engine/decode.ts';
import { quote } from '../../engine/errors.ts';
import { codeOf, Failure, reasonOf } from '../../server/failure.ts';
import { IS_WINDOWS, killTree, LONGEST_TIMER_MS, onAnyExit } from '../processes.ts';

const MAX_OUTPUT_BYTES = 100_000;
const KEPT_STDERR_BYTES = 4000;

export interface Output {
  readonly stdout: string;
  /** Only its end. */
  readonly stderr: string;
  /** How the program went wrong, if it did not end well by itself. */
  readonly problem?: string;
}

/** Answers one case. */
export type Program = (input: string) => Promise<Output>;

const running = new Set<ChildProcess>();

/** A command that is started anew for each case. It rejects only if it cannot be started. */
export function programOf(command: readonly string[], seconds: number): Program {
  onAnyExit(() => running.forEach(killGroup));
  return (input) =>
    runOnce(command, input, seconds).catch((error: unknown) => {
      throw cannotStart(command[0]!, error);
    });
}

function runOnce(
  [file, ...args]: readonly string[],
  input: string,
  seconds: number,
): Promise<Output> {
  return new Promise((resolve, reject) => {
    const child = spawn(file!, args, { detached: !IS_WINDOWS, windowsHide: true });
    child.on('error', reject);
    if (child.pid === undefined) return;
    running.add(child);
    let stdout = Buffer.alloc(0);
    let stderr = Buffer.alloc(0);
    let problem: string | undefined;

    function stop(reason: string): void {
      problem ??= reason;
      killGroup(child);
      // A process that left the group may still hold the pipes.
      child.stdout.destroy();
      child.stderr.destroy();
    }

    const timer = setTimeout(
      () => stop(`The program did not end within ${seconds} s (see --time-limit).`),
      Math.min(seconds * 1000, LONGEST_TIMER_MS),
    );
    child.stdout.on('data', (bytes: Buffer) => {
      stdout = Buffer.concat([stdout, bytes]);
      if (stdout.length > MAX_OUTPUT_BYTES)
        stop('The program printed far more than a board, and was stopped.');
    });
    child.stderr.on('data', (bytes: Buffer) => {
      stderr = Buffer.concat([stderr, bytes]).subarray(-KEPT_STDERR_BYTES);
    });
    // A program that fails early does not read its input.
    child.stdin.on('error', () => {}).end(input);
    child.on('exit', () => killGroup(child));
    child.on('close', (code, signal) => {
      clearTimeout(timer);
      resolve({
        stdout: decode(stdout),
        stderr: String(stderr),
        problem: problem ?? crashOf(code, signal),
      });
    });
  });
}

/** Ends a program with all that it started, once. */
function killGroup(child: ChildProcess): void {
  if (!running.delete(child)) return;
  if (!IS_WINDOWS || child.exitCode === null) killTree(child.pid!);
}

function crashOf(code: number | null, signal: string | null): string | undefined {
  if (signal !== null) return `The program crashed, with the signal ${signal}.`;
  return code === 0 ? undefined : `The program crashed, with the exit code ${code}.`;
}

function cannotStart(file: string, error: unknown): Failure {
  const reason = codeOf(error) === 'ENOENT' ? 'there is no such program' : reasonOf(error);
  const example = 'Write the command as you would run it, without quotes: -- python3 game.py';
  return new Failure('cannot-start', `Cannot start ${quote(file)}: ${reason}. ${example}`);
}
