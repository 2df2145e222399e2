import { CommanderError, type Command } from 'commander';
import type { Observation } from '../engine/contract/game.ts';
import { RecuadroError } from '../engine/errors.ts';
import { Failure } from '../server/failure.ts';

const EXIT_FAILED = 1;
const EXIT_BAD_USAGE = 2;

interface Problem {
  readonly code: string;
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

export function wantsJson(command: Command): boolean {
  return command.optsWithGlobals().json === true;
}

/** Prints a command's result: the data under `--json`, else the lines. */
export function report(command: Command, data: unknown, lines: readonly string[]): void {
  console.log(wantsJson(command) ? JSON.stringify(data) : lines.map(printable).join('\n'));
}

/** Rows as lines, each column as wide as its widest cell. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  );
}

/** Says on stderr what went wrong. The command may go on. */
export function warn(command: Command, problem: Problem): void {
  const text = `recuadro: ${problem.message}`.split('\n').map(printable).join('\n');
  console.error(wantsJson(command) ? JSON.stringify(problem) : text);
}

/** Warns of unknown fields, once for each however often a program repeats it. */
export function fieldWarner(command: Command): (message: string, line?: number) => void {
  const said = new Set<string>();
  return (message, line) => {
    if (said.has(message)) return;
    said.add(message);
    const place = line === undefined ? '' : ` (line ${line})`;
    warn(command, { code: 'unknown-field', message: message + place, line });
  };
}

/** What bad input caused, as plain data. Any other error is a fault of ours, and is thrown on. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Failure) return { code: error.code, message: error.message };
  if (!(error instanceof RecuadroError)) throw error;
  return { code: error.code, message: error.message, line: error.line, column: error.column };
}

/** Reports the error that ended a command, and gives the exit code. */
export function reportError(program: Command, error: unknown): number {
  if (!(error instanceof CommanderError)) {
    warn(program, problemOf(error));
    return EXIT_FAILED;
  }
  if (error.exitCode === 0) return 0;
  const helpWasShown = error.code === 'commander.help';
  const message = error.message.replace(/^error: /, '');
  if (!helpWasShown) warn(program, { code: 'usage', message });
  return EXIT_BAD_USAGE;
}

/** Prints where a run stands: its board, its result and its stats. */
export function reportRun(command: Command, seen: Observation): void {
  report(command, seen, describeRun(seen));
}

export function describeRun(seen: Observation): string[] {
  const status = seen.cause === undefined ? seen.status : `${seen.status} (${seen.cause})`;
  const standing = [seen.ranked ? 'ranked' : 'unranked', ...(seen.assisted ? ['assisted'] : [])];
  const stats = Object.entries(seen.stats).map(
    ([name, value]) => `${name} ${JSON.stringify(value)}`,
  );
  return [
    ...seen.board,
    '',
    `${seen.game}: ${status}, score ${seen.score}, level ${seen.level}, tick ${seen.tick}, ${standing.join(', ')}`,
    stats.join(', '),
    ...describeSeats(seen),
  ];
}

function describeSeats({ seats, status, winner }: Observation): string[] {
  if (!seats) return [];
  const lines = seats.map(
    ({ wins, score, alive }, seat) =>
      `seat ${seat}: wins ${wins}, score ${score}${alive ? '' : ', out'}`,
  );
  if (status !== 'won') return lines;
  return [...lines, winner === undefined ? 'the match is drawn' : `seat ${winner} wins the match`];
}

/** Text from a file must not be able to steer the terminal. */
function printable(line: string): string {
  return line.replace(/(?!\t)\p{Cc}/gu, '\ufffd');
}
