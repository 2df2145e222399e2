import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { gradeTest, testableFaults, type TestGrade } from '../../classroom/suite.ts';
import type { GameWithFaults } from '../../engine/faults/builds.ts';
import { findGame } from '../../games/index.ts';
import { Failure, reasonOf } from '../../server/failure.ts';
import { readText } from '../files.ts';
import { languageFlag, type LanguageFlags, withGame } from '../flags.ts';
import { columns, problemOf, report } from '../output.ts';

const MAX_TEST_BYTES = 1024 * 1024;

interface GradedFile extends TestGrade {
  readonly file: string;
}

export function addSuiteCommand(parent: Command): void {
  withGame(parent.command('suite'))
    .description("grade a student's test scripts by the faults that they catch")
    .argument('<tests...>', 'scripts with "expect", one test a file, or folders of them')
    .addOption(languageFlag())
    .action(gradeSuite);
}

async function gradeSuite(
  id: string,
  paths: string[],
  { language }: LanguageFlags,
  command: Command,
): Promise<void> {
  const game = findGame(id);
  const graded: GradedFile[] = [];
  for (const file of await filesAmong(paths))
    graded.push({ file, ...(await gradeFile(game, file)) });

  const tests = graded.map(({ file, problem, catches }) => ({
    file,
    problem: problem ?? null,
    catches: catches.map((fault) => fault.id),
  }));
  const faults = testableFaults(game).map((fault) => ({
    id: fault.id,
    rule: fault.rule,
    title: fault.title[language],
    caughtBy: graded.filter(({ catches }) => catches.includes(fault)).map(({ file }) => file),
  }));
  const caught = faults.filter(({ caughtBy }) => caughtBy.length > 0).length;
  const voided = tests.filter(({ problem }) => problem !== null);
  const rows = faults.map(({ rule, title, caughtBy }) => [
    caughtBy.length > 0 ? 'caught' : 'missed',
    rule,
    title,
    caughtBy.join(', '),
  ]);
  report(command, { game: game.id, caught, total: faults.length, faults, tests }, [
    ...columns(rows),
    '',
    ...voided.map(({ file, problem }) => `${file} does not count. ${problem}`),
    `${game.id}: ${caught} of ${faults.length} faults caught; ${tests.length - voided.length} of ${tests.length} tests count`,
  ]);
}

async function gradeFile(game: GameWithFaults, file: string): Promise<TestGrade> {
  try {
    return gradeTest(game, await readText(file, MAX_TEST_BYTES));
  } catch (error) {
    return { problem: problemOf(error).message, catches: [] };
  }
}

/** Each file once, however often it is named. */
async function filesAmong(paths: readonly string[]): Promise<string[]> {
  const files = (await Promise.all(paths.map(filesAt))).flat();
  if (files.length === 0)
    throw new Failure('unreadable-file', `There is no test in ${paths.join(', ')}`);
  return [...new Map(files.map((file) => [resolve(file), file])).values()];
}

/** A file, or those at any depth of a folder, but for hidden ones and links. */
async function filesAt(path: string): Promise<string[]> {
  try {
    if (!(await stat(path)).isDirectory()) return [path];
    const entries = await readdir(path, { withFileTypes: true });
    const shown = entries.filter(
      (entry) => !entry.name.startsWith('.') && (entry.isFile() || entry.isDirectory()),
    );
    const names = shown.map(({ name }) => name).sort();
    return (await Promise.all(names.map((name) => filesAt(join(path, name))))).flat();
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure('unreadable-file', `${path} cannot be read: ${reasonOf(error)}`);
  }
}
