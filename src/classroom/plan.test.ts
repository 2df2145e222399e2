import { describe, expect, test } from 'vitest';
import { showApart } from '../engine/faults/witness.ts';
import { thrownBy } from '../engine/testing.ts';
import { findGame, GAMES } from '../games/index.ts';
import { difficultyOf } from './fault-sets.ts';
import { addRelease, formatPlan, linksOf, parsePlan, setCount } from './plan.ts';
import { planFor } from './testing.ts';

const setsOf = (plan, release = 0) =>
  plan.students.map(({ releases }) => findGame(plan.game).builds.faultsIn(releases[release].build));

test.each(GAMES)('$id: all have five faults of one difficulty, which show apart', ({ id }) => {
  const plan = planFor(id, 25);
  const sets = setsOf(plan);
  expect(new Set(sets.map((set) => `${set.length} ${difficultyOf(set)}`)).size).toBe(1);
  expect(sets[0]).toHaveLength(5);
  expect(sets.filter((set) => !showApart(findGame(id), set))).toEqual([]);
  expect(new Set(linksOf(plan, 1).map(({ link }) => link.split('&')[0])).size).toBe(25);
  expect(setCount(plan)).toBeGreaterThanOrEqual(id === 'lumbricina' ? 25 : 5);
});

describe('a plan', () => {
  const game = findGame('lumbricina');
  const plan = planFor('lumbricina', 6);

  test('is the same for the same seed, and comes back from its file', () => {
    expect(parsePlan(`\ufeff${formatPlan(planFor('lumbricina', 6))}`)).toEqual(plan);
  });

  test('gets releases that fix so many of each student’s faults, and add none', () => {
    const later = addRelease(game, addRelease(game, plan, 2), 3);
    const [first, second, third] = [0, 1, 2].map((release) => setsOf(later, release));
    expect(first).toEqual(setsOf(plan));
    second.forEach((set, index) => {
      expect(set).toHaveLength(3);
      expect(first[index]).toEqual(expect.arrayContaining(set));
    });
    expect(third.flat()).toEqual([]);
    const codes = later.students.flatMap(({ releases }) => releases.map(({ build }) => build));
    expect(new Set(codes).size).toBe(18);
    expect(thrownBy(() => addRelease(game, later, 1)).facts.reason).toBe('last-release');
    expect(thrownBy(() => addRelease(game, plan, 6)).facts.reason).toBe('too-many-fixes');
  });

  test('has links that name no fault, and keep a name as it is', () => {
    const name = 'Ñ & <b>x</b> (2).';
    const [{ link }] = linksOf({ ...plan, students: [{ ...plan.students[0], name }] }, 1);
    expect(link).toMatch(
      /^https:\/\/example.org\/arcade\/#\/lumbricina\/class\?build=\w+&student=[\w%]+$/,
    );
    expect(new URLSearchParams(link.split('?')[1]).get('student')).toBe(name);
  });

  test('is refused if it is damaged or newer, or asks for more faults than can show', () => {
    expect(thrownBy(() => parsePlan(formatPlan(plan).slice(0, -9))).facts.reason).toBe(
      'not-a-plan',
    );
    expect(thrownBy(() => parsePlan(formatPlan({ ...plan, version: 2 }))).code).toBe(
      'newer-version',
    );
    expect(thrownBy(() => planFor('gloton', 2, 40)).facts.reason).toBe('too-many-faults');
  });
});
