import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { parseClassList } from '../../classroom/class-list.ts';
import { gradeClass, type NamedText } from '../../classroom/grade.ts';
import { HAND_IN_LIMITS } from '../../classroom/hand-in.ts';
import * as plans from '../../classroom/plan.ts';
import type { SheetLanguage } from '../../classroom/sheet-words.ts';
import { linksSheet, marksSheet, reportsSheet } from '../../classroom/sheets.ts';
import { MAX_SEED } from '../../engine/limits.ts';
import { finish } from '../../engine/run/playback.ts';
import { findGame } from '../../games/index.ts';
import { Failure } from '../../server/failure.ts';
import { checkIsNoInput, readText, writeText } from '../files.ts';
import { problemOf, report, warn } from '../output.ts';
import { describeMarks, marksAsData } from './output.ts';

interface Flags {
  readonly language: SheetLanguage;
  readonly url: string;
  readonly save: string;
  readonly faults?: number;
  readonly seed?: number;
  readonly fix?: number;
  readonly csv?: string;
  readonly marks?: string;
  readonly boards?: true;
}

export async function plan(id: string, list: string, command: Command): Promise<void> {
  const { url, save, csv, faults, seed = randomInt(MAX_SEED) } = command.opts<Flags>();
  const game = findGame(id);
  // Without its plan, the work of a class cannot be graded.
  if (existsSync(save)) {
    throw new Failure('unwritable-file', `${save} exists already: give --save another name`);
  }
  checkDiffer([save, csv]);
  if (csv !== undefined) checkIsNoInput(csv, { 'class list': list }, '--csv');
  const names = parseClassList(await readText(list));
  const faultsEach = faults ?? plans.FAULTS_EACH.usual;
  const made = finish(plans.makePlan(game, { names, faultsEach, seed, url }));
  await writeText(save, plans.formatPlan(made));
  await giveLinks(made, command);
  if (plans.setCount(made) < names.length) {
    const message = `${id} has only ${plans.setCount(made)} such sets of ${faultsEach} faults, so some students share one`;
    warn(command, { code: 'shared-faults', message });
  }
}

export async function release(path: string, command: Command): Promise<void> {
  const { csv, fix } = command.opts<Flags>();
  if (csv !== undefined) checkIsNoInput(csv, { plan: path }, '--csv');
  const before = await readPlan(path);
  const fixes = fix ?? Math.min(plans.USUAL_FIXES, plans.faultsLeft(before));
  const after = plans.addRelease(findGame(before.game), before, fixes);
  await writeText(path, plans.formatPlan(after));
  await giveLinks(after, command);
}

export async function grade(path: string, given: string[], command: Command): Promise<void> {
  const { language, csv, marks, boards = false } = command.opts<Flags>();
  const made = await readPlan(path);
  const named = (await Promise.all(given.map(filesAt))).flat();
  const ours = [path, csv, marks].flatMap((each) => (each === undefined ? [] : resolve(each)));
  const paths = named.filter((each) => given.includes(each) || !ours.includes(resolve(each)));
  checkDiffer([csv, marks]);
  for (const [flag, output] of Object.entries({ '--csv': csv, '--marks': marks })) {
    if (output === undefined) continue;
    checkIsNoInput(output, { plan: path }, flag);
    for (const each of paths) checkIsNoInput(output, { 'hand-in': each }, flag);
  }

  const { files, unread } = await readAll(paths);
  const grades = finish(gradeClass(findGame(made.game), made, files));
  const refused = grades.setAside.map(({ file, error }) => ({ file, ...problemOf(error) }));
  const setAside = [...unread, ...refused];
  if (csv !== undefined) await writeText(csv, reportsSheet(grades, language));
  if (marks !== undefined) await writeText(marks, marksSheet(grades, language));
  report(command, { students: grades.marks.map((each) => marksAsData(each, language)), setAside }, [
    ...grades.marks.flatMap((each) => describeMarks(each, language, boards)),
    ...setAside.map(({ file, message }) => `Not graded: ${file}: ${message}`),
  ]);
  if (grades.marks.length === 0) throw new Failure('no-hand-ins', 'No hand-in could be graded');
}

async function readPlan(path: string): Promise<plans.Plan> {
  const text = await readText(path);
  try {
    return plans.parsePlan(text);
  } catch (error) {
    const { code, message } = problemOf(error);
    throw new Failure(code, `${path}: ${message}`);
  }
}

function checkDiffer([one, other]: readonly (string | undefined)[]): void {
  if (one === undefined || other === undefined || resolve(one) !== resolve(other)) return;
  throw new Failure('unwritable-file', `${one} is named for two different files`);
}

async function giveLinks(made: plans.Plan, command: Command): Promise<void> {
  const { language, csv } = command.opts<Flags>();
  const latest = plans.releaseCount(made);
  const links = plans.linksOf(made, latest);
  if (csv !== undefined) await writeText(csv, linksSheet(made, latest, language));
  const lines = links.map(({ name, link }) => `${name}\t${link}`);
  report(command, { release: latest, links }, lines);
}

/** A file, or all those under a folder, as a learning platform's download has them. */
async function filesAt(path: string): Promise<string[]> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  if (!isFolder) return [path];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

interface Unread {
  readonly file: string;
  readonly code: string;
  readonly message: string;
}

async function readAll(paths: string[]): Promise<{ files: NamedText[]; unread: Unread[] }> {
  const files: NamedText[] = [];
  const unread: Unread[] = [];
  // The screen knows a file by its name alone; a path is needed only where names repeat.
  const hasNamesakes = new Set(paths.map((path) => basename(path))).size < paths.length;
  for (const path of paths) {
    const name = hasNamesakes ? path : basename(path);
    try {
      files.push({ name, text: await readText(path, HAND_IN_LIMITS.bytes) });
    } catch (error) {
      unread.push({ file: name, ...problemOf(error) });
    }
  }
  return { files, unread };
}
