import { describe, expect, test } from 'vitest';
import { joinParts } from '../engine/contract/ruleset.ts';
import { readReplay, resumeRun } from '../engine/run/replay.ts';
import { gamesInFolders, hashesAlong, partsInFolders } from './testing.ts';

const PARTS = await partsInFolders();
const GAMES = (await gamesInFolders()).map((game) =>
  joinParts(game, ...PARTS.filter(({ id }) => id === game.id)),
);
const resume = (replay, how) =>
  resumeRun(
    GAMES.find(({ id }) => id === replay.game),
    replay,
    how,
  );

// These pin everything that turns a seed into a game. If one fails, released rules have changed:
// add a version of the rules, and never record it again.
const FILES = import.meta.glob('./**/recordings/*.json', { eager: true, import: 'default' });
const recordings = Object.entries(FILES).map(([path, value]) => ({
  path,
  replay: readReplay(value),
}));
const ofGame = (id) => recordings.map(({ replay }) => replay).filter(({ game }) => game === id);

test.each(recordings)('$path comes to its recorded result', ({ replay }) => {
  const { status, score, tick } = resume(replay, { trusted: true });
  expect({ status, score, tick }).toEqual({ ...replay.result, tick: replay.tick });
});

const HASHES = import.meta.glob('./**/hashes.json', { eager: true, import: 'default' });

test.each(recordings)('$path passes through its pinned hashes', ({ path, replay }) => {
  const [, folder, name] = /^(.*)\/recordings\/(.*)\.json$/.exec(path);
  expect(hashesAlong(resume, replay).join(' ')).toBe(HASHES[`${folder}/hashes.json`][name]);
});

const VERSIONS = GAMES.flatMap((game) =>
  Object.entries(game.rulesets).flatMap(([name, versions]) =>
    versions.map(({ modes }, index) => ({ game, name, modes, rules: index + 1 })),
  ),
);

describe.each(VERSIONS)('$game.id, $name, version $rules', ({ game, modes, rules }) => {
  const modeOf = ({ options }) => options.mode ?? 'original';
  const own = ofGame(game.id).filter((replay) => replay.rules === rules && modeOf(replay) in modes);

  test('every mode is pinned by a recording', () => {
    expect(new Set(own.map(modeOf))).toEqual(new Set(Object.keys(modes)));
  });

  const [mode, { progression, levels }] = Object.entries(modes)[0];
  if (progression === 'difficulty') return;

  test('a recording plays through every level', () => {
    const whole = own.filter(({ options }) => options.mode === mode && options.level === 1);
    const runs = whole.map((replay) => resumeRun(game, replay));
    const isThrough = ({ status, level }) =>
      level > levels || (status === 'won' && level === levels);
    expect(runs.some(isThrough)).toBe(true);
  });
});
