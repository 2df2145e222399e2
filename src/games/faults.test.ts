import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createDice, pick } from '../engine/board/random.ts';
import { actingFaults } from '../engine/faults/acting.ts';
import { codeOf } from '../engine/faults/builds.ts';
import { formatCode } from '../engine/faults/code.ts';
import { witnessOf } from '../engine/faults/witness.ts';
import { actionsOf, resumeRun, toReplay } from '../engine/run/replay.ts';
import { startRun } from '../engine/run/run.ts';
import { thrownBy } from '../engine/testing.ts';
import { resume, start } from '../index.ts';
import { findGame, GAMES } from './index.ts';
import { botPlays, play, playAtRandom } from './testing.ts';

const RULES = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');
const PINS = import.meta.glob('./*/faults/pins.json', { eager: true, import: 'default' });

/** These show at every step or wave, so there is no quiet moment just after their witness. */
const ALWAYS_ACTING = new Set([
  'monsters-keep-up',
  'trance-does-not-slow',
  'ghosts-leave-together',
]);

const lookOf = (run) => [run.status, run.level, run.score, run.board(), run.stats()];
const areAlike = (run, twin) => JSON.stringify(lookOf(run)) === JSON.stringify(lookOf(twin));
const idsActing = (game, replay) => actingFaults(game, replay).map(({ fault }) => fault.id);

/** A replay's actions on the true game. It may refuse one that only the build takes. */
function onTrueGame(game, replay) {
  const run = startRun(game, { ...replay.options, build: undefined });
  for (const { tick, action } of actionsOf(replay, run.ruleset.moves)) {
    run.advance(tick - run.tick);
    run.act(action);
  }
  run.advance(replay.tick - run.tick);
  return run;
}

function cut(replay, tick, actions) {
  return { ...replay, tick, actions: replay.actions.slice(0, actions), result: undefined };
}

/** A replay, cut at the last tick or action at which the true game has always looked the same. */
function lastMomentAlike(game, replay) {
  const runs = [replay.options.build, undefined].map((build) =>
    startRun(game, { ...replay.options, build }),
  );
  const [run, twin] = runs;
  const record = actionsOf(replay, run.ruleset.moves);
  let last;
  while (areAlike(run, twin)) {
    last = toReplay(run);
    const next = record[run.actionCount];
    const isDue = next?.tick === run.tick;
    for (const each of runs) {
      if (isDue) each.act(next.action);
      else each.advance(1);
    }
    if (run.tick === last.tick && !isDue) throw new Error('The true game never parts from it');
  }
  return last;
}

/** Runs of random play on a build, in every solo mode and on its first and last level. */
function* randomRuns(game, build, steps) {
  for (const [mode, { levels }] of Object.entries(game.rulesets.solo[0].modes)) {
    for (const level of [1, levels]) {
      const run = startRun(game, { build, mode, level, seed: level });
      const dice = createDice(level);
      for (let step = 0; step < steps && playAtRandom(run, dice); step++) yield run;
    }
  }
}

describe.each(GAMES.map(({ id }) => findGame(id)))('$id', (game) => {
  const { catalogue } = game.builds;
  const witnessed = catalogue.filter(({ witness }) => witness);

  test('has enough faults, of every difficulty, and each under a name of its own', () => {
    expect(catalogue.length).toBeGreaterThanOrEqual(game.id === 'lumbricina' ? 17 : 8);
    expect(new Set(catalogue.map(({ difficulty }) => difficulty))).toEqual(new Set([1, 2, 3]));
    const names = catalogue.flatMap(({ id, title }) => [id, title.en, title.es, title.ca]);
    expect(new Set(names).size).toBe(4 * catalogue.length);
  });

  test('each fault breaks a rule of docs/rules.md', () => {
    for (const { rule } of catalogue) expect(RULES).toContain(`\n### ${rule} `);
  });

  // If this fails, a released code has changed its meaning. Only a new last line may be added.
  test('each code names the same fault for good, which does the same', () => {
    const pins = catalogue.map((fault) => {
      const witness = witnessOf(game, fault);
      const effect = witness ? resumeRun(game, witness).hash() : (fault.screen ?? 'frequency');
      return `${codeOf(game, [fault])} ${fault.id} ${effect}`;
    });
    expect(pins).toEqual(PINS[`./${game.id}/faults/pins.json`]);
  });

  describe.each(witnessed)('the witness of $id', (fault) => {
    const { options, script } = fault.witness;
    const played = () => play(startRun(game, { ...options, build: codeOf(game, [fault]) }), script);

    test(`${fault.rule}: takes all its actions, and ends unlike the true game`, () => {
      const witness = witnessOf(game, fault);
      expect(witness).toEqual(toReplay(played()));
      expect(lookOf(onTrueGame(game, witness))).not.toEqual(lookOf(played()));
    });

    test('shows that fault and no other in a build of five', () => {
      const showsAlone = (others) =>
        idsActing(game, witnessOf(game, fault, others)).join() === fault.id;
      const others = [];
      for (const other of witnessed) {
        if (other !== fault && others.length < 4 && showsAlone([...others, other])) {
          others.push(other);
        }
      }
      expect(others).toHaveLength(4);
    });

    test('shows nothing when it is cut before the true game first parts from it', () => {
      const witness = witnessOf(game, fault);
      const last = lastMomentAlike(game, witness);
      // One that differs from its very start has no such moment, and shows there.
      expect(idsActing(game, last ?? cut(witness, 0, 0))).toEqual(last ? [] : [fault.id]);
    });
  });

  test('a witness shows nothing once its moment is long past', () => {
    const passing = witnessed.filter(({ id }) => !ALWAYS_ACTING.has(id));
    const runs = passing.map((fault) => resumeRun(game, witnessOf(game, fault)));
    for (const run of runs) {
      if (run.mode.realTime) run.advance(450);
      // A control is a move that no fault touches.
      else
        for (let move = 0; move < 3; move++) run.act({ type: 'control', name: 'score', value: 0 });
    }
    const goingOn = runs.filter(({ status }) => status === 'playing');
    expect(goingOn.length).toBeGreaterThan(2);
    expect(goingOn.flatMap((run) => idsActing(game, toReplay(run)))).toEqual([]);
  });

  test.each(catalogue)('random play on $id never throws, nor does its hint', async (fault) => {
    const adviser = await game.load.hint?.();
    let steps = 0;
    for (const run of randomRuns(game, codeOf(game, [fault]), 60)) {
      expect(run.observe().ranked).toBe(false);
      if (adviser && steps++ % 20 === 19) askForHint(adviser, run);
    }
  });

  test('a fault that is named does make the named moment differ, in the window', async () => {
    const replays = [];
    for (const faults of [witnessed.slice(0, 5), witnessed.slice(-5), witnessed]) {
      const build = codeOf(game, faults);
      for (const run of randomRuns(game, build, 24)) {
        if (run.actionCount % 8 === 0) replays.push(toReplay(run));
      }
      const run = startRun(game, { build });
      for (let actions = 3; actions <= 24; actions += 3) {
        await botPlays(run, 'good', () => run.actionCount >= actions);
        replays.push(toReplay(run));
      }
    }
    const findings = replays.flatMap((replay) =>
      actingFaults(game, replay).map((finding) => ({ ...finding, replay })),
    );
    expect(findings.length).toBeGreaterThan(0);
    for (const { replay, tick, actions, observed, expected } of findings) {
      const run = resumeRun(game, cut(replay, tick, actions));
      expect(observed).toEqual(run.observe());
      expect(seenIn(expected)).not.toEqual(seenIn(observed));
      const age = run.mode.realTime ? (replay.tick - tick) / 100 : replay.actions.length - actions;
      expect(age).toBeLessThanOrEqual(3);
    }
  });

  test('play that the true game matches in every state is never a finding', () => {
    let matched = 0;
    for (const build of [codeOf(game, []), ...witnessed.map((fault) => codeOf(game, [fault]))]) {
      const [run, twin] = [build, undefined].map((each) => startRun(game, { build: each }));
      const dice = createDice(matched);
      for (let step = 0; step < 30 && keepsInStep(run, twin, dice); step++) {
        if (step % 6 > 0) continue;
        matched++;
        expect(idsActing(game, toReplay(run))).toEqual([]);
      }
    }
    expect(matched).toBeGreaterThan(10);
  });

  describe('in the library, a build', () => {
    const build = codeOf(game, catalogue.slice(0, 3), 7);
    const refusal = (options) => thrownBy(() => start(game.id, options));

    test('is unranked, and goes through its replay', () => {
      const run = start(game.id, { build: build.toUpperCase(), seed: 3 });
      run.act(run.legalActions()[0]);
      run.advance(100);
      const replay = JSON.parse(JSON.stringify(run.toReplay()));
      expect(replay).toMatchObject({ format: 2, rules: 1, options: { build } });
      expect(resume(replay).hash()).toBe(run.hash());
      expect(resume(replay).observe()).toMatchObject({ ...run.observe(), ranked: false });
    });

    test("is refused with a bad code, another game's, or one from a later catalogue", () => {
      const other = findGame(game.id === 'gloton' ? 'zapador' : 'gloton');
      for (const bad of ['', 'k', build.slice(0, -1), `${build}0`, codeOf(other, []), 7]) {
        expect(refusal({ build: bad })).toMatchObject({
          code: 'invalid-option',
          facts: { subject: 'build' },
        });
      }
      const later = formatCode(game.id, [catalogue.length]);
      expect(refusal({ build: later }).code).toBe('newer-version');
    });

    test('is refused in a daily challenge', () => {
      expect(refusal({ build, daily: '2027-03-10' })).toMatchObject({
        code: 'conflicting-options',
        facts: { subject: 'build' },
      });
    });

    test('is refused in a party', () => {
      const subject = game.rulesets.party ? 'build' : 'mode';
      expect(refusal({ build, mode: 'party' }).facts).toEqual({ subject });
    });
  });
});

test('an undo long after a fault has acted is no sign of it', () => {
  const game = findGame('block-puzzle');
  const fault = game.builds.catalogue.find(({ id }) => id === 'no-bonus');
  const run = resumeRun(game, witnessOf(game, fault));
  play(run, 'control piece #; '.repeat(4) + 'undo');
  expect(idsActing(game, toReplay(run))).toEqual([]);
});

test('L7: without its orange pills, Lumbricina brings every other', () => {
  const game = findGame('lumbricina');
  const fault = game.builds.catalogue.find(({ id }) => id === 'orange-never-comes');
  const pillsOf = (build) => {
    const firstPill = (_, seed) => play(startRun(game, { build, seed }), 'wait 300').look();
    const looks = Array.from({ length: 200 }, firstPill);
    return new Set(looks.flatMap(({ detail }) => detail.bonus?.pill ?? []));
  };
  const come = pillsOf(codeOf(game, [fault]));
  const missing = [...pillsOf(undefined)].filter((pill) => !come.has(pill));
  expect(missing).toEqual(['orange']);
});

function seenIn({ status, level, score, board, stats }) {
  return [status, level, score, board, stats];
}

/** Takes one random action in both runs, and some ticks. True if they have been alike throughout. */
function keepsInStep(run, twin, dice) {
  const legal = run.legalActions();
  if (!areAlike(run, twin) || legal.length === 0) return false;
  const action = pick(dice, legal);
  for (const each of [run, twin]) each.act(action);
  for (let tick = 0; tick < 20 && areAlike(run, twin); tick++)
    for (const each of [run, twin]) each.advance(1);
  return areAlike(run, twin);
}

function askForHint(adviser, run) {
  const { laws } = run.ruleset;
  const questions = {
    zapador: ['step', 'chances', 'review'].map((type) => ({ type })),
    almacenero: [
      {
        type: 'hint',
        board: laws.startingBoard?.(run.setup, run.level),
        moves: run.standingMoves(),
      },
    ],
  };
  // Each look at this clock takes a second, so that a search soon gives up.
  let now = 0;
  const meter = { now: () => (now += 1000), report() {} };
  for (const question of questions[run.game.id] ?? [null]) {
    adviser.advise(run.look(), question, meter, run.ruleset);
  }
}
