import type { Command } from 'commander';
import { quote } from '../../engine/errors.ts';
import type { Level, Problem, Reading } from '../../games/almacenero/tools/files/types.ts';
import { readBytes } from '../files.ts';
import { report, warn, wantsJson } from '../output.ts';

export function addLevelsCommand(program: Command): void {
  program
    .command('levels')
    .description('list the levels of a Sokoban collection')
    .argument('<file>', 'a .sok, .xsb, .txt or .slc file, or - for stdin')
    .action(listLevels);
}

/** Reads a Sokoban collection from a file, or from stdin for `-`. */
export async function readLevelFile(file: string, command: Command): Promise<Reading> {
  const { readCollection } = await import('../../games/almacenero/tools/files/read.ts');
  const reading = readCollection(await readBytes(file));
  if (reading.titlesMayBeWrong) {
    const message = 'The file is not in UTF-8, so its titles may be wrong; if so, save it as UTF-8';
    warn(command, { code: 'not-utf-8', message });
  }
  return reading;
}

/** Says on stderr what is wrong at one place of a level file. */
export function warnOfProblem(command: Command, problem: Problem): void {
  const { code, line } = problem;
  warn(command, { code, line, message: `${describeProblem(problem)} (line ${line})` });
}

async function listLevels(file: string, _flags: unknown, command: Command): Promise<void> {
  const { title, levels, problems } = await readLevelFile(file, command);
  const worded = problems.map((problem) => ({
    line: problem.line,
    message: describeProblem(problem),
  }));
  const total = [title, counted(levels.length, 'level')].filter(Boolean).join(': ');
  report(command, { title, levels, problems: worded }, [...levels.map(summaryOf), total]);
  // The JSON result holds the problems, but a command that fails also says why on stderr.
  const said = wantsJson(command) ? problems.slice(0, levels.length === 0 ? 1 : 0) : problems;
  for (const problem of said) warnOfProblem(command, problem);
  if (levels.length === 0) process.exitCode = 1;
}

function summaryOf({ title, author, board, solutions }: Level, index: number): string {
  const width = Math.max(...board.map((row) => row.length));
  const boxes = board.join('').replaceAll(/[^$*]/g, '').length;
  const facts = [`${width}x${board.length}`, counted(boxes, 'box', 'boxes')];
  if (solutions.length > 0) facts.push(counted(solutions.length, 'solution'));
  const name = [title || '(untitled)', author].filter(Boolean).join(', by ');
  return `${String(index + 1).padStart(4)}  ${name}  [${facts.join(', ')}]`;
}

function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function describeProblem(problem: Problem): string {
  switch (problem.code) {
    case 'no-levels':
      return 'No Sokoban board was found; boards are drawn with # @ + $ * . and spaces';
    case 'bad-xml':
      return 'The XML is malformed or cut short';
    case 'bad-run-length':
      return 'This row has a count or a bracket that belongs to nothing';
    case 'no-porter':
      return 'This board has no player (@)';
    case 'many-porters':
      return 'This board has more than one player';
    case 'no-boxes':
      return 'This board has no box ($)';
    case 'unknown-symbol':
      return `This row has ${quote(problem.subject)}, which is not in the Sokoban alphabet`;
    case 'other-alphabet':
      return `This board is in another alphabet, ${quote(problem.subject)}; Sokoban's is "#@+$*."`;
    case 'other-game':
      return `This board is for ${problem.subject}, not Sokoban`;
    case 'unbalanced':
      return `This board has ${counted(problem.boxes, 'box', 'boxes')} and ${counted(problem.destinations, 'destination')}`;
    case 'board-too-large':
      return `This board is too large: the limit is ${problem.limit} by ${problem.limit} tiles`;
    case 'open-border':
      return 'The walls of this board do not shut the player in; it is loaded as it is';
    case 'bad-moves':
      return 'These moves have a count or a bracket that belongs to nothing, and are left out';
    case 'blocked-move':
      return `Move ${problem.move} of this list cannot be made, so the list is left out`;
    case 'too-many-moves':
      return `This list is too long and is left out: the limit is ${problem.limit} moves`;
  }
}
