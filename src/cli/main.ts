#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addBotCommand } from './commands/bot.ts';
import { addClassCommand } from './commands/class.ts';
import { addCheckCommand } from './commands/check.ts';
import { addEnvCommand } from './commands/env.ts';
import { addFaultsCommand } from './commands/faults.ts';
import { addLevelsCommand } from './commands/levels.ts';
import { addOptimiseCommand } from './commands/optimise.ts';
import { addRunCommand } from './commands/run.ts';
import { addScoresCommand } from './commands/scores.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSolveCommand } from './commands/solve.ts';
import { addTournamentCommand } from './commands/tournament.ts';
import { addVerifyCommand } from './commands/verify.ts';
import { warnOfRepeatedFlags } from './flags.ts';
import { reportError } from './output.ts';

// By its name, because this file lies deeper in the package than in the source.
const { version } = createRequire(import.meta.url)('recuadro/package.json') as { version: string };

const program = new Command('recuadro')
  .description('Eight grid games on one deterministic engine.')
  .version(version)
  .option('--json', 'print results and errors as JSON')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => {} })
  .exitOverride();

// Each command loads what is heavy in its action, so that no other command pays for it.
addServeCommand(program);
addScoresCommand(program);
addRunCommand(program);
addVerifyCommand(program);
addBotCommand(program);
addTournamentCommand(program);
addEnvCommand(program);
addLevelsCommand(program);
addSolveCommand(program);
addOptimiseCommand(program);
addFaultsCommand(program);
addClassCommand(program);
addCheckCommand(program);
warnOfRepeatedFlags(program);

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportError(program, error);
}
