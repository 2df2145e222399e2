import { describe, expect, test } from 'vitest';
import { defineRuleset, modesOf } from '../engine/contract/ruleset.ts';
import { readReplay, resumeRun, toReplay } from '../engine/run/replay.ts';
import { startRun } from '../engine/run/run.ts';
import { thrownBy, toy } from '../engine/testing.ts';
import { checksOf, gamesInFolders, hashesAlong, withSecondVersion } from './testing.ts';

const GAMES = await gamesInFolders();
const FILES = import.meta.glob('./*/recordings/*.json', { eager: true, import: 'default' });
const RECORDINGS = Object.values(FILES).map(readReplay);
const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const twoDigits = (index) => String(index + 1).padStart(2, '0');
const DAYS = MONTH_LENGTHS.flatMap((length, month) =>
  Array.from({ length }, (_, day) => `2027-${twoDigits(month)}-${twoDigits(day)}`),
);

const CASES = await Promise.all(
  GAMES.map(async (game) => ({
    game,
    later: withSecondVersion(game, (await checksOf(game.id)).secondVersion),
    recordings: RECORDINGS.filter((replay) => replay.game === game.id && replay.rules === 1),
  })),
);

const hashesIn = (game, replay) => hashesAlong((each, how) => resumeRun(game, each, how), replay);

function dailiesOf(game, rules) {
  const runs = DAYS.map((daily) => startRun(game, { daily, rules }));
  return runs.map((run) => [run.hash(), run.table]);
}

/** Whether the rules refuse the replay's actions, or take them to other states. */
function goesOtherwise(game, replay) {
  try {
    return hashesIn(game, { ...replay, rules: 2 }).join() !== hashesIn(game, replay).join();
  } catch (error) {
    return error.code === 'refused-action';
  }
}

/** Whether some day's challenge starts otherwise. Tables tell nothing: they always differ. */
function hasOtherDaily(game) {
  const hashOf = (daily, rules) => startRun(game, { daily, rules }).hash();
  return DAYS.some((daily) => hashOf(daily, 2) !== hashOf(daily, 1));
}

describe.each(CASES)('with a second version of $game.id', ({ game, later, recordings }) => {
  test("version 1's recordings keep their results and their hashes", () => {
    for (const replay of recordings) {
      expect(toReplay(resumeRun(later, replay)).result).toEqual(replay.result);
      expect(hashesIn(later, replay)).toEqual(hashesIn(game, replay));
    }
  });

  test("a year of version 1's daily challenges stays the same", () => {
    expect(dailiesOf(later, 1)).toEqual(dailiesOf(game, 1));
  });

  test('the second is the default, and plays otherwise', () => {
    expect(toReplay(startRun(later)).rules).toBe(2);
    const differs =
      recordings.some((replay) => goesOtherwise(later, replay)) || hasOtherDaily(later);
    expect(differs).toBe(true);
  });

  test('A3: the two versions share no score table', () => {
    const presets = [
      { daily: DAYS[0] },
      ...Object.keys(later.rulesets.solo[0].modes).map((mode) => ({ mode })),
    ];
    for (const options of presets) {
      const { table } = startRun(game, { ...options, rules: 1 });
      expect(startRun(later, { ...options, rules: 1 }).table).toBe(table);
      expect(startRun(later, { ...options, rules: 2 }).table).toBe(`${table}/rules-2`);
    }
  });
});

test('versions count for each ruleset, which has its own options and moves', () => {
  const [solo] = toy.rulesets.solo;
  const race = defineRuleset({ points: 1 }, () => ({
    ...solo,
    modes: { race: solo.modes.timed },
    options: { laps: { kind: 'integer', min: 1, max: 3 } },
    moves: { jump: {} },
    act: () => true,
  }));
  const game = { ...toy, rulesets: { solo: [solo, solo.amend({ points: 25 })], race: [race] } };
  expect(Object.keys(modesOf(game))).toEqual(['original', 'timed', 'endless', 'race']);
  expect(startRun(game).setup.rules).toBe(2);

  const run = startRun(game, { mode: 'race', laps: 2 });
  expect(run.setup).toMatchObject({ rules: 1, laps: 2 });
  expect([run.act({ type: 'jump' }), run.act({ type: 'move', dir: 'up' })]).toEqual([true, false]);
  expect(resumeRun(game, toReplay(run)).actionCount).toBe(1);
  expect(thrownBy(() => startRun(game, { laps: 2 })).code).toBe('unknown-option');
  expect(thrownBy(() => startRun(game, { mode: 'race', rules: 2 })).code).toBe('invalid-option');
  expect(thrownBy(() => resumeRun(game, { ...toReplay(run), rules: 2 })).code).toBe(
    'newer-version',
  );
});
