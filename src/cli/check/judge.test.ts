import { describe, expect, test } from 'vitest';
import { answerOf } from '../../engine/check/checker.ts';
import { plant } from '../../engine/faults/builds.ts';
import { CHECKERS } from '../../games/checkers.ts';
import { findGame } from '../../games/index.ts';
import { formatAnswer, formatInput } from './answers.ts';
import { judge } from './judge.ts';
import { caseOf, suiteOf } from './suite.ts';

const GIVEN = 'a case gives the board, so no level is ever laid out';
const SCREEN = 'it is a fault of the screen';

/** The faults that no case can show. */
const UNSEEN = {
  'layouts-swapped': GIVEN,
  'no-fifth-layout': GIVEN,
  'obstacle-missing': GIVEN,
  'regular-has-30': GIVEN,
  'mines-rounded-down': GIVEN,
  'four-starting-rows': GIVEN,
  'colour-missing': GIVEN,
  'wave-time-kept': 'a case says when each wave is due',
  'orange-never-comes': 'a case says which pills come',
  'score-frozen': SCREEN,
  'three-high-scores': SCREEN,
  'high-scores-not-kept': SCREEN,
};

/** The faults that break only a † decision: the original allows them, so they pass without the flag. */
const DECISIONS = {
  'corridor-is-corner': 'a corridor has two walls too',
  'destination-in-corner-loses': 'the original makes no exception for destinations',
  'potholes-survive-restart': 'the original has no restart',
  'steps-kept': 'the original has no restart',
  'score-ignores-pushes': 'the formula is ours',
  'score-ignores-time': 'the formula is ours',
  'crossing-counts-twice': 'the formula is ours',
  'no-bonus': 'the formula is ours',
  'bonus-from-three': 'the formula is ours',
  'wave-during-pop': 'how long a pop takes is ours',
  'tail-kills': 'the original does not say whether the tail moves first',
  'violet-speeds-once': 'the amounts of speed are ours',
  'speed-kept': 'the original does not say when an effect ends',
};

const suiteFor = (id, decisions = false) => suiteOf(id, { decisions, seed: 0, games: 20 });

/** Our own rules as a pupil's program. `alter` may change what it answers. */
function programOn(id, ruleset, alter = (answer, _input) => answer) {
  return async (text: string) => {
    const [board, actions] = text.split('\n\n').map((part) => part.split('\n').filter(Boolean));
    const input = { board, actions };
    const answer = alter(answerOf(CHECKERS[id], ruleset, input), input);
    return { stdout: formatAnswer(answer).join('\n'), stderr: '' };
  };
}

async function failedRules(suite, program) {
  const verdicts = await judge(suite, program, 2);
  return verdicts.filter(({ failure }) => failure).map(({ rule }) => rule);
}

describe.each(Object.keys(CHECKERS))('%s', (id) => {
  const game = findGame(id);
  const [original, ours] = [suiteFor(id), suiteFor(id, true)];

  test('the true game passes', async () => {
    expect(await failedRules(ours, programOn(id, plant(game, [])))).toEqual([]);
  });

  test.each(game.builds.catalogue)(
    '$id fails $rule alone, if a case can show it',
    async (fault) => {
      const program = programOn(id, plant(game, [fault]));
      const caught = fault.id in UNSEEN ? [] : [fault.rule];
      expect(await failedRules(original, program)).toEqual(fault.id in DECISIONS ? [] : caught);
      expect(await failedRules(ours, program)).toEqual(caught);
    },
  );

  test('a program that crashes fails every rule, at about one case each', async () => {
    let runs = 0;
    const crash = async () => ({ stdout: '', stderr: '', problem: `Crash ${++runs}` });
    expect(await failedRules(ours, crash)).toEqual(Object.keys(CHECKERS[id].rules));
    expect(runs).toBeLessThanOrEqual(ours.rules.length + 1);
  });

  test('no case goes on after the game is over', () => {
    for (const each of [...ours.cases, ...ours.games.map((played) => caseOf(played))]) {
      const before = ours.expected({ ...each, actions: each.actions.slice(0, -1) });
      expect(before.status, each.title).toMatch(/playing|cleared/);
    }
  });

  test('the random games follow from the seed', () => {
    const inputs = (seed) =>
      suiteOf(id, { seed, games: 3 }).games.map((played) => formatInput(caseOf(played)));
    expect(inputs(1)).toEqual(inputs(1));
    expect(inputs(1)).not.toEqual(inputs(2));
  });
});

test('the lists above name only faults that exist', () => {
  const ids = Object.keys(CHECKERS).flatMap((id) => findGame(id).builds.catalogue.map((f) => f.id));
  expect(ids).toEqual(expect.arrayContaining(Object.keys({ ...UNSEEN, ...DECISIONS })));
});

test('a mistake that only a random game meets is cut at the turn where it shows', async () => {
  const tires = (answer, { actions }) =>
    actions.length >= 7 ? { ...answer, board: answer.board.toReversed() } : answer;
  const program = programOn('zapador', plant(findGame('zapador'), []), tires);
  const failures = (await judge(suiteFor('zapador'), program, 2)).flatMap((v) => v.failure ?? []);
  expect(failures.map((failure) => [failure.case.title, failure.case.actions.length])).toEqual([
    ['A random game', 7],
  ]);
});

test('a case that leans on a failing rule waits, and is counted', async () => {
  const game = findGame('almacenero');
  const late = game.builds.catalogue.filter(({ id }) => id === 'floor-breaks-late');
  const verdicts = await judge(suiteFor(game.id), programOn(game.id, plant(game, late)), 1);
  expect(verdicts.find(({ rule }) => rule === 'S5')).toMatchObject({
    failure: undefined,
    waiting: 1,
  });
});
