import { describe, expect, test } from 'vitest';
import { codeOf } from '../engine/faults/builds.ts';
import { finish } from '../engine/run/playback.ts';
import { toReplay } from '../engine/run/replay.ts';
import { startRun } from '../engine/run/run.ts';
import { findGame, GAMES } from '../games/index.ts';
import { gradeClass } from './grade.ts';
import { addRelease } from './plan.ts';
import { marksSheet, reportsSheet } from './sheets.ts';
import { handIn, planFor, reportOn } from './testing.ts';
import { gradeReport } from './verdicts.ts';

const verdictsOf = (list) => list.map(({ verdict }) => verdict);

test.each(GAMES)('$id: each witness earns its own fault in every build of a plan', ({ id }) => {
  const game = findGame(id);
  const plan = planFor(id, 8);
  const files = plan.students.map(({ name, releases: [{ build }] }) => {
    const reports = game.builds.faultsIn(build).map((fault) => reportOn(game, build, fault));
    return { name, text: handIn(game, build, reports) };
  });
  const { marks, setAside } = finish(gradeClass(game, plan, files));
  expect([marks.length, setAside]).toEqual([8, []]);
  for (const { reports, faults } of marks) {
    const deserved = faults.map(({ fault }) => (fault.witness ? 'found' : 'to-review'));
    expect(verdictsOf(faults)).toEqual(deserved);
    expect(reports.map(({ fault }) => fault)).toEqual(faults.map(({ fault }) => fault));
  }
});

describe('in Lumbricina', () => {
  const game = findGame('lumbricina');
  const { catalogue } = game.builds;
  const white = catalogue.find(({ id }) => id === 'white-gives-points')!;
  const bonus = catalogue.find(({ id }) => id === 'bonus-leaves-early')!;
  const screen = catalogue.find((fault) => fault.screen === 'three-high-scores')!;
  const build = codeOf(game, [white, bonus, screen]);
  const other = codeOf(game, [white, bonus], 1);
  const students = [
    ['=Ana', build],
    ['Biel', other],
  ].map(([name, code]) => ({
    name,
    releases: [{ build: code, faults: game.builds.faultsIn(code).map(({ id }) => id) }],
  }));
  const plan = { ...planFor('lumbricina', 1), students };
  const report = (fault, changes?) => reportOn(game, build, fault, changes);
  const gradeFiles = (...texts) =>
    finish(
      gradeClass(
        game,
        plan,
        texts.map((text, index) => ({ name: `${index}.json`, text })),
      ),
    );
  const grade = (...reports) => gradeFiles(handIn(game, build, reports)).marks[0];

  test('a fault is found once, and only under its rule', () => {
    const marks = grade(
      report(white, { rule: 'L3' }),
      report(white, { rule: ' l7' }),
      report(white),
    );
    expect(verdictsOf(marks.reports)).toEqual(['wrong-rule', 'found', 'duplicate']);
    const byFault = (each) => each.faults.find(({ fault }) => fault === white).verdict;
    expect([
      byFault(marks),
      byFault(grade(report(white, { rule: 'L3' }))),
      byFault(grade()),
    ]).toEqual(['found', 'wrong-rule', 'missed']);
  });

  test('it gives the first tick that differs, with both games', () => {
    const [{ difference }] = grade(report(white)).reports;
    expect(difference.observed.score - difference.expected.score).toBe(100);
    const justBefore = { ...report(white).moment, tick: difference.tick - 1 };
    expect(grade(report(white, { moment: justBefore })).reports[0].verdict).toBe('not-reproduced');
  });

  test('a fault must act in the 3 s before the moment', () => {
    const board = ['#'.repeat(100), `#${'.'.repeat(44)}w${'.'.repeat(52)}r#`, '#'.repeat(100)];
    const run = startRun(game, { board: board.join('\n'), build });
    while (run.score === 0 && run.status === 'playing') run.advance(1);
    const eaten = run.tick;
    run.advance(400);
    const at = (tick) => report(white, { replay: toReplay(run), moment: { tick, actions: 0 } });
    expect(
      [eaten, eaten + 299, eaten + 301].map((tick) => grade(at(tick)).reports[0].fault === white),
    ).toEqual([true, true, false]);
  });

  test('a wrong layout counts for as long as it is in sight, and a right one never', () => {
    const fault = catalogue.find(({ id }) => id === 'no-fifth-layout')!;
    const code = codeOf(game, [fault]);
    const verdictAt = (level) => {
      const run = startRun(game, { build: code, level });
      for (let turn = 0; turn < 16; turn++) {
        run.act({ type: 'move', dir: ['up', 'right', 'down', 'left'][turn % 4] });
        run.advance(turn === 0 ? 170 : 17);
      }
      expect(run.tick).toBeGreaterThan(400);
      const written = { ...reportOn(game, code, fault), replay: toReplay(run), moment: undefined };
      return gradeReport(game, code, written, []).verdict;
    };
    expect([5, 1].map(verdictAt)).toEqual(['found', 'not-reproduced']);
  });

  test('a classmate’s replay, and a damaged one, earn nothing and spoil nothing', () => {
    const borrowed = reportOn(game, other, white);
    const damaged = report(white, {
      replay: { ...report(white).replay, actions: [[1, 'fly']] },
      moment: undefined,
    });
    const { reports } = grade(borrowed, damaged, report(white, { replay: 7 }), report(white));
    expect(verdictsOf(reports)).toEqual([...Array(3).fill('not-reproduced'), 'found']);
  });

  test('a fault of the screen goes to the teacher, and only where there is one', () => {
    expect(grade(report(screen)).reports[0]).toMatchObject({ verdict: 'to-review', fault: screen });
    const { marks } = gradeFiles(handIn(game, other, [report(screen)]));
    expect(verdictsOf(marks[1].reports)).toEqual(['not-reproduced']);
  });

  test('files that cannot be graded are named, and the others are graded', () => {
    const whole = handIn(game, build, [report(white), report(bonus)]);
    const stranger = handIn(game, codeOf(game, [white], 9), []);
    const { marks, setAside } = gradeFiles(
      whole.slice(0, 200),
      whole,
      stranger,
      handIn(game, build, []),
    );
    expect(setAside.map(({ file, error }) => [file, error.facts.reason])).toEqual([
      ['0.json', 'not-a-hand-in'],
      ['2.json', 'not-in-plan'],
      ['3.json', 'repeated'],
    ]);
    expect(marks.map(({ file, reports }) => [file, verdictsOf(reports)])).toEqual([
      ['1.json', ['found', 'found']],
      [undefined, []],
    ]);
  });

  test('in a second release, a fault that was fixed is not reproduced', () => {
    const later = addRelease(game, { ...plan, students: [students[1]] }, 1);
    const { build: code, faults } = later.students[0].releases[1];
    const reports = [white, bonus].map((fault) => {
      const { replay, ...rest } = reportOn(game, other, fault);
      return { ...rest, replay: { ...replay, options: { ...replay.options, build: code } } };
    });
    const [marks] = finish(
      gradeClass(game, later, [{ name: 'b', text: handIn(game, code, reports) }]),
    ).marks;
    expect(marks.release).toBe(2);
    expect(verdictsOf(marks.reports)).toEqual(
      [white, bonus].map(({ id }) => (faults.includes(id) ? 'found' : 'not-reproduced')),
    );
  });

  test('in the spreadsheets, what a student wrote stays text', () => {
    const written = { title: '=HYPERLINK("x")', expected: '1/2', observed: 'a;b\nc' };
    const grades = gradeFiles(handIn(game, build, [report(white, written)]));
    expect(reportsSheet(grades, 'es')).toContain(`"'=HYPERLINK(""x"")";"L7";"'1/2";"a;b\nc"\r\n`);
    expect(marksSheet(grades, 'en').split('\r\n').slice(1)).toEqual([
      `"'=Ana",1,"'0.json",1,3,1,0,0,2`,
      '"Biel",1,,0,2,0,0,0,2',
      '',
    ]);
  });
});
