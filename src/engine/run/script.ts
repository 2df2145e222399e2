import { splitLines } from '../board/drawing.ts';
import { formatAction, parseAction, type Move, type MoveSchema } from '../contract/actions.ts';
import type { Action, Kit } from '../contract/game.ts';
import { foldText } from '../contract/schema.ts';
import { quote, RecuadroError } from '../errors.ts';
import type { Run } from './run.ts';

export type ScriptStep =
  | { readonly line: number; readonly wait: number }
  | { readonly line: number; readonly action: Move };

/** Reads one action or `wait TICKS` a line, or several split by `;`. A `# ` starts a comment. */
export function parseScript(moves: MoveSchema, text: string): ScriptStep[] {
  return splitLines(text).flatMap((written, index) =>
    commandsIn(written).map((command) => parseStep(moves, command, index + 1)),
  );
}

/** What one line says, without its comment. */
export function commandsIn(written: string): string[] {
  // Elsewhere than at the start, `#` needs spaces around it: pieces are drawn with it too.
  const code = written.replace(/^\s*#.*|\s#\s+[^\s;].*/, '');
  return code
    .split(';')
    .map((command) => command.trim())
    .filter(Boolean);
}

/** An action as a person writes it, in any case. Replays hold the exact form alone. */
export function parseTypedAction(moves: MoveSchema, text: string): Move | undefined {
  return parseAction(moves, foldText(text));
}

export function parseStep(moves: MoveSchema, command: string, line: number): ScriptStep {
  const ticks = /^wait\s+(\d{1,15})$/i.exec(command)?.[1];
  if (ticks !== undefined) return { line, wait: Number(ticks) };
  const action = parseTypedAction(moves, command);
  if (action) return { line, action };
  const message = `${quote(command)} is no action; write, for example, "move left", "open 3 4" or "wait 50"`;
  throw new RecuadroError('invalid-action', message, { line, subject: command });
}

/** Plays a script in which every action must be taken. */
export function playScript<K extends Kit>(run: Run<K>, script: string): Run<K> {
  for (const step of parseScript(run.ruleset.moves, script)) {
    if ('wait' in step) {
      run.advance(step.wait);
    } else if (!run.act(step.action as Action<K>)) {
      const subject = formatAction(step.action);
      const message = `The rules refuse ${quote(subject)} at tick ${run.tick}, with the run ${run.status}`;
      throw new RecuadroError('refused-action', message, { line: step.line, subject });
    }
  }
  return run;
}
