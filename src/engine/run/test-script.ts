import { splitLines } from '../board/drawing.ts';
import type { MoveSchema } from '../contract/actions.ts';
import type { Game, Options } from '../contract/game.ts';
import { optionNamesOf } from '../contract/ruleset.ts';
import { foldText, nameMeant } from '../contract/schema.ts';
import { type ErrorCode, quote, RecuadroError } from '../errors.ts';
import { type Expectation, parseExpectation } from './expectation.ts';
import { commandsIn, parseStep, type ScriptStep } from './script.ts';
import { optionsFromText, settleOptions } from './setup.ts';

// A script as people write one to test a game: its set-up first, and then steps and expectations.
// The app's own scripts have neither, so play does not load this.

export type TestStep = ScriptStep | Expectation;

interface Setting {
  readonly line: number;
  readonly name: string;
  readonly text: string;
}

interface Command {
  readonly line: number;
  readonly text: string;
}

/** Its steps are still text, since the set-up decides which actions there are. */
export interface TestScript {
  readonly settings: readonly Setting[];
  readonly commands: readonly Command[];
}

/** Parts a script into its `set NAME VALUE` and `board` … `end`, and all that follows them. */
export function readTestScript(text: string): TestScript {
  const lines = splitLines(text);
  const settings: Setting[] = [];
  const commands: Command[] = [];
  for (let line = 1; line <= lines.length; line++) {
    const said = commandsIn(lines[line - 1]!);
    if (isOnly('board', said)) {
      const end = endOfBoard(lines, line);
      // The blank lines make an error in the board name its line of the script.
      const board = '\n'.repeat(line) + lines.slice(line, end - 1).join('\n');
      settings.push({ line, name: 'board', text: board });
      if (commands.length > 0) throw lateSetting(line);
      line = end;
      continue;
    }
    for (const command of said) {
      if (!/^set\b/i.test(command)) commands.push({ line, text: command });
      else if (commands.length > 0) throw lateSetting(line);
      else settings.push(parseSetting(command, line));
    }
  }
  return { settings, commands };
}

function isOnly(word: string, commands: readonly string[]): boolean {
  return commands.length === 1 && foldText(commands[0]!) === word;
}

function endOfBoard(lines: readonly string[], start: number): number {
  for (let line = start + 1; line <= lines.length; line++) {
    if (isOnly('end', commandsIn(lines[line - 1]!))) return line;
  }
  throw errorAt(start, 'invalid-action', 'The board needs a line "end" after its last row');
}

function parseSetting(command: string, line: number): Setting {
  const [, name, text] = /^set\s+([\p{L}_-]+)(?:\s*=\s*|\s+)(.+)$/iu.exec(command) ?? [];
  if (name !== undefined && text !== undefined) return { line, name, text };
  const message = `${quote(command)} sets nothing; write, for example, "set seed 7"`;
  throw errorAt(line, 'invalid-action', message);
}

function lateSetting(line: number): RecuadroError {
  return errorAt(line, 'invalid-action', 'The set-up must come before the first step');
}

function errorAt(line: number, code: ErrorCode, message: string): RecuadroError {
  return new RecuadroError(code, message, { line });
}

/** The script's own options together with those given besides, checked by the game. */
export function optionsOfScript(game: Game, script: TestScript, given: Options = {}): Options {
  const settings = new Map<string, Setting>();
  for (const setting of script.settings) {
    const name = nameMeant(optionNamesOf(game), setting.name.toLowerCase());
    if (settings.has(name) || Object.hasOwn(given, name)) {
      throw errorAt(setting.line, 'conflicting-options', `Option ${quote(name)} is given twice`);
    }
    settings.set(name, setting);
  }
  const entries = [...settings].map(([name, { text }]) => [name, text] as const);
  // The mode decides how the others are read.
  if (given.mode !== undefined) entries.push(['mode', given.mode]);
  try {
    const options = { ...given, ...optionsFromText(game, entries) };
    settleOptions(game, options);
    return options;
  } catch (error) {
    if (!(error instanceof RecuadroError) || error.line !== undefined) throw error;
    const name = error.code.startsWith('board-') ? 'board' : (error.facts.subject ?? '');
    throw new RecuadroError(error.code, error.message, {
      ...error.facts,
      line: settings.get(name)?.line,
    });
  }
}

export function stepsOfScript(moves: MoveSchema, { commands }: TestScript): TestStep[] {
  return commands.map(({ line, text }) => {
    const claim = /^expect\b\s*(.*)$/i.exec(text)?.[1];
    return claim === undefined ? parseStep(moves, text, line) : parseExpectation(claim, line);
  });
}
