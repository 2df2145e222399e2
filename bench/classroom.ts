// Plans for 40 students, and grades 20 reports from each: `npm run bench -- classroom [GAME…]`.
// Each report is a different game of the casual bot on the student's build, of up to two minutes.
import { gradeClass, type NamedText } from '../src/classroom/grade.ts';
import { HAND_IN_KIND, type HandIn, type Report } from '../src/classroom/hand-in.ts';
import { makePlan, setCount } from '../src/classroom/plan.ts';
import { createDice } from '../src/engine/board/random.ts';
import { autoplay } from '../src/engine/bots/episode.ts';
import type { GameWithFaults } from '../src/engine/faults/builds.ts';
import { TICKS_PER_SECOND } from '../src/engine/limits.ts';
import { finish } from '../src/engine/run/playback.ts';
import { toReplay } from '../src/engine/run/replay.ts';
import { startRun } from '../src/engine/run/run.ts';
import { findGame, GAMES } from '../src/games/index.ts';
import { printTable } from './lib/report.ts';

const STUDENTS = 40;
const REPORTS = 20;
const TARGET_SECONDS = 10;
const MOST_ACTIONS = 400;

async function reportOf(game: GameWithFaults, build: string, seed: number): Promise<Report> {
  const run = startRun(game, { build, seed });
  const maker = await game.load.bot();
  const bot = maker.createBot('original', 'casual', createDice(seed), run.ruleset.laws);
  const lastTick = (6 + 6 * (seed % REPORTS)) * TICKS_PER_SECOND;
  autoplay(run, bot, ({ tick, actionCount }) => tick >= lastTick || actionCount >= MOST_ACTIONS);
  const { rule } = game.builds.faultsIn(build)[seed % 5]!;
  const moment = { tick: run.tick, actions: run.actionCount };
  return {
    title: 'A bug',
    rule,
    expected: 'This',
    observed: 'That',
    replay: toReplay(run),
    moment,
  };
}

async function handInOf(game: GameWithFaults, build: string, student: number): Promise<NamedText> {
  const reports: Report[] = [];
  for (let index = 0; index < REPORTS; index++) {
    reports.push(await reportOf(game, build, student * REPORTS + index));
  }
  const name = `${student}`;
  const file: HandIn = {
    kind: HAND_IN_KIND,
    version: 1,
    game: game.id,
    build,
    student: name,
    reports,
  };
  return { name, text: JSON.stringify(file) };
}

function withSeconds<T>(work: () => T): [result: T, seconds: number] {
  const began = performance.now();
  return [work(), (performance.now() - began) / 1000];
}

const asked = process.argv.slice(2);
const rows = [];
for (const game of (asked.length > 0 ? asked : GAMES.map(({ id }) => id)).map(findGame)) {
  const names = Array.from({ length: STUDENTS }, (_, index) => `${index}`);
  const request = { names, faultsEach: 5, seed: 1, url: 'http://localhost/' };
  const [plan, planning] = withSeconds(() => finish(makePlan(game, request)));
  const files: NamedText[] = [];
  for (const [index, { releases }] of plan.students.entries()) {
    files.push(await handInOf(game, releases[0]!.build, index));
  }
  const [{ marks }, grading] = withSeconds(() => finish(gradeClass(game, plan, files)));
  const showing = marks.flatMap(({ reports }) => reports).filter(({ difference }) => difference);
  rows.push([game.id, setCount(plan), planning.toFixed(1), showing.length, grading.toFixed(1)]);
  if (grading > TARGET_SECONDS) process.exitCode = 1;
}
printTable(
  ['game', 'different sets', 'planned in, s', 'reports that show a fault', 'graded in, s'],
  rows,
);
