import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { DIRECTIONS } from '../../engine/board/grid.ts';
import { modesOf } from '../../engine/contract/ruleset.ts';
import { resumeRun } from '../../engine/run/replay.ts';
import { startRun } from '../../engine/run/run.ts';
import { walk } from '../../games/almacenero/testing/play.ts';
import { COLLECTION_SOLUTIONS, LEVEL_SOLUTIONS } from '../../games/almacenero/testing/solutions.ts';
import { findGame } from '../../games/index.ts';
import { botPlays, play } from '../../games/testing.ts';
import { newDevice, newTab } from '../storage/testing.ts';

vi.mock('../../views/index.ts', async (original) => ({
  ...(await original()),
  loadView: async ({ id }) => ({ game: findGame(id) }),
}));

/** The stars of each goal, with these runs in the history and perhaps one as the save. */
async function starsAfter(id, runs, { saved, from } = {}) {
  newDevice();
  const tab = await newTab();
  const { progressOf } = await import('./progress.ts');
  const { findPart } = await import('../shell/parts.ts');
  for (const [index, run] of runs.entries()) {
    await tab.recordRun({ info: { id: `run${index}`, from }, run });
  }
  if (saved) tab.writeSave({ info: { id: 'saved' }, run: saved });
  return (await progressOf(findPart(id), await tab.listRuns())).stars;
}

function recording(id, name) {
  const path = new URL(`../../games/${id}/recordings/${name}.json`, import.meta.url);
  const replay = JSON.parse(readFileSync(path, 'utf8'));
  return { ...replay, actions: replay.actions.filter(([, text]) => !text.startsWith('assist')) };
}

/** A recorded campaign, as a person would have played it, just after so many levels. */
function campaignAfter(id, levels, helpedFrom = Infinity) {
  const replay = recording(id, 'campaign');
  const actions = [];
  for (let cleared = 0; cleared < levels;) {
    const action = replay.actions[actions.length - (cleared + 1 >= helpedFrom ? 1 : 0)];
    actions.push(action);
    if (action[1] !== 'next') continue;
    if (++cleared + 1 === helpedFrom) actions.push([action[0], 'assist hint']);
  }
  const cut = { ...replay, actions, tick: actions.at(-1)[0] };
  return resumeRun(findGame(id), cut, { trusted: true });
}

describe.each(['burbujas', 'caputxeta'])('%s', (id) => {
  test('V4: it has a goal for each level of each mode', async () => {
    const levels = Object.entries(modesOf(findGame(id))).filter(([mode]) => mode !== 'party');
    const all = levels.reduce((sum, [, mode]) => sum + mode.levels, 0);
    expect(await starsAfter(id, [])).toEqual(Array(all).fill(0));
  });

  test('V4: each level cleared on the way from level 1 has three stars, in a save too', async () => {
    const run = campaignAfter(id, 2);
    expect((await starsAfter(id, [run])).slice(0, 3)).toEqual([3, 3, 0]);
    expect((await starsAfter(id, [], { saved: run })).slice(0, 3)).toEqual([3, 3, 0]);
  });

  test('V4: help gives one star from then on, and takes none back', async () => {
    const run = campaignAfter(id, 3, 3);
    expect(run.assisted).toBe(true);
    expect((await starsAfter(id, [run])).slice(0, 4)).toEqual([3, 3, 1, 0]);
  });
});

test('V4: a level that was begun past level 1 has two stars, and a custom board none', async () => {
  const game = findGame('burbujas');
  const helped = await botPlays(
    startRun(game, { mode: 'calm', level: 2 }),
    'best',
    ({ status }) => status !== 'playing',
  );
  const alone = startRun(game, { mode: 'calm', level: 2 });
  for (const { tick, action } of helped.record().slice(1)) {
    alone.advance(tick - alone.tick);
    alone.act(action);
  }
  const custom = play(startRun(game, { board: 'rr\n..' }), 'pop 0 0');
  expect(custom.status).toBe('won');
  expect(await starsAfter('burbujas', [helped, custom])).toEqual([0, 0, 0, 0, 0, 0, 1, 0, 0, 0]);
  expect(await starsAfter('burbujas', [helped, alone])).toEqual([0, 0, 0, 0, 0, 0, 2, 0, 0, 0]);
});

describe('Zapador', () => {
  const game = findGame('zapador');

  /** A win whose last move comes so many ticks after its first. */
  async function winIn(ticks, options = {}) {
    const solved = await botPlays(startRun(game, { seed: 1, ...options }), 'best');
    const moves = solved.record().slice(1);
    const run = startRun(game, { seed: 1, ...options });
    for (const { action } of moves.slice(0, -1)) run.act(action);
    run.advance(ticks);
    run.act(moves.at(-1).action);
    return run;
  }

  test.each([
    [2599, 3],
    [2600, 2],
    [6099, 2],
    [6100, 1],
  ])('V4: Fácil in %i ticks has %i stars', async (ticks, stars) => {
    expect(await starsAfter('zapador', [await winIn(ticks)])).toEqual([stars, 0, 0, 0, 0, 0, 0, 0]);
  });

  test('V4: a custom size has one star, and none of a difficulty; a scene has none', async () => {
    const run = await winIn(100, { size: 5, percent: 10 });
    expect(await starsAfter('zapador', [run])).toEqual([0, 0, 0, 0, 0, 0, 0, 1]);
    const staged = await starsAfter('zapador', [run], { from: 'workshop/scene/win' });
    expect(staged).not.toContain(1);
  });
});

describe('Almacenero', () => {
  const game = findGame('almacenero');
  const pushesOf = (lurd) => lurd.replaceAll(/[a-z]/g, '').length;

  test('V4: the third star of each warehouse is the fewest pushes', async () => {
    const { scheme } = await import('../../views/almacenero/stars.ts');
    const fewest = [...LEVEL_SOLUTIONS, ...COLLECTION_SOLUTIONS].map(pushesOf);
    expect(scheme.goals.map(({ marks }) => marks.three)).toEqual(fewest);
  });

  test('V4: each level of a campaign is held against its own marks', async () => {
    const run = walk(startRun(game), LEVEL_SOLUTIONS[0]);
    run.act({ type: 'next' });
    const dir = DIRECTIONS.find((each) => run.clone().act({ type: 'move', dir: each }));
    run.act({ type: 'move', dir });
    run.act({ type: 'undo' });
    walk(run, LEVEL_SOLUTIONS[1]).act({ type: 'next' });
    expect((await starsAfter('almacenero', [run])).slice(0, 3)).toEqual([3, 1, 0]);
  });

  test('V4: a daily challenge counts for its warehouse, and mode classic for nothing', async () => {
    const daily = startRun(game, { daily: '2026-01-01' });
    const index = daily.setup.warehouse - 1;
    walk(daily, COLLECTION_SOLUTIONS[index]);
    const classic = walk(startRun(game, { mode: 'classic' }), LEVEL_SOLUTIONS[0]);
    const stars = await starsAfter('almacenero', [daily, classic]);
    expect(stars).toEqual(
      Array(35)
        .fill(0)
        .with(5 + index, 3),
    );
  });
});
