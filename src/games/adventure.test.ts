import { describe, expect, test } from 'vitest';
import { createDice } from '../engine/board/random.ts';
import { optionsOfLevel } from '../engine/contract/adventure.ts';
import { modesOf, rulesetOf } from '../engine/contract/ruleset.ts';
import { TICKS_PER_SECOND } from '../engine/limits.ts';
import { readReplay, resumeRun, toReplay } from '../engine/run/replay.ts';
import { startRun } from '../engine/run/run.ts';
import { adventuresInFolders, playAtRandom } from './testing.ts';

const FILES = import.meta.glob('./*/adventure/recordings/level-*.json', {
  eager: true,
  import: 'default',
});
const LEVELS = Array.from({ length: 24 }, (_, index) => index + 1);
const FIVE_MINUTES = 300 * TICKS_PER_SECOND;

describe.each(await adventuresInFolders())('the adventure of $id', (game) => {
  const start = (level) => startRun(game, optionsOfLevel(level));
  function recordingOf(level) {
    const name = `level-${String(level).padStart(2, '0')}`;
    return readReplay(FILES[`./${game.id}/adventure/recordings/${name}.json`]);
  }

  test('V1: it has 24 levels, no two alike and none over 19 columns wide', () => {
    expect(modesOf(game).adventure.levels).toBe(24);
    const boards = LEVELS.map((level) => start(level).observe().board);
    expect(new Set(boards.map(String)).size).toBe(24);
    expect(Math.max(...boards.flat().map((row) => row.length))).toBeLessThanOrEqual(19);
  });

  test.each(LEVELS)('V3: level %i has a recorded win of three stars, on its own seed', (level) => {
    const replay = recordingOf(level);
    expect(replay).toMatchObject({ format: 2, options: optionsOfLevel(level) });
    expect(resumeRun(game, replay).observe()).toMatchObject({ status: 'won', level, stars: 3 });
  });

  test('V3: there is no star before the win, and the same win with help gives one', () => {
    const replay = recordingOf(1);
    const helped = { ...replay, actions: [[0, 'assist hint'], ...replay.actions] };
    expect([start(1).observe().stars, resumeRun(game, helped).observe().stars]).toEqual([0, 1]);
  });

  test('V3: the third star asks for more than the second, and a custom board has no marks', async () => {
    for (const level of LEVELS) {
      const { ruleset, setup } = start(level);
      const { measure, two, three } = ruleset.starMarks(setup);
      expect(three).not.toBe(two);
      if (measure === 'time') expect(three).toBeLessThan(two);
      if (measure === 'score') expect(three).toBeGreaterThan(two);
    }
    const board = (await game.load.inspector()).template(rulesetOf(game).laws);
    const { ruleset, setup } = startRun(game, { board });
    expect(ruleset.starMarks(setup)).toBeUndefined();
  });

  test('doing nothing wins no level', () => {
    for (const level of LEVELS) {
      const run = start(level);
      run.advance(FIVE_MINUTES);
      expect(run.status, `level ${level}`).not.toBe('won');
    }
  });

  test('random presses win at most one game in a hundred', () => {
    const runs = [1, 2, 3, 4, 5].flatMap((seed) =>
      LEVELS.map((level) => {
        const [run, dice] = [start(level), createDice(100 * seed + level)];
        while (run.status === 'playing' && run.tick < FIVE_MINUTES) playAtRandom(run, dice);
        return run;
      }),
    );
    const wins = runs.filter(({ status }) => status === 'won').map((run) => toReplay(run).options);
    expect(wins.length, JSON.stringify(wins)).toBeLessThanOrEqual(runs.length / 100);
  });
});
