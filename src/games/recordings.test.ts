import { expect, test } from 'vitest';
import { readReplay, resumeRun } from '../engine/replay.ts';
import { resume } from '../index.ts';
import { findGame, GAMES } from './index.ts';
import { hashesAlong } from './testing.ts';

// These pin everything that turns a seed into a game. If one fails, released rules have changed:
// add a version of the rules, and never record it again.
const FILES = import.meta.glob('./*/recordings/*.json', { eager: true, import: 'default' });
const recordings = Object.entries(FILES).map(([path, value]) => ({
  path,
  replay: readReplay(value),
}));
const ofGame = (id) => recordings.map(({ replay }) => replay).filter(({ game }) => game === id);

test.each(recordings)('$path comes to its recorded result', ({ replay }) => {
  const { status, score, tick } = resumeRun(findGame(replay.game), replay, { trusted: true });
  expect({ status, score, tick }).toEqual({ ...replay.result, tick: replay.tick });
});

const HASHES = import.meta.glob('./*/hashes.json', { eager: true, import: 'default' });

test.each(recordings)('$path passes through its pinned hashes', ({ path, replay }) => {
  const [, folder, name] = /^(.*)\/recordings\/(.*)\.json$/.exec(path);
  expect(hashesAlong(resume, replay).join(' ')).toBe(HASHES[`${folder}/hashes.json`][name]);
});

test.each(GAMES)('every mode of $id is pinned by a recording', (game) => {
  const pinned = ofGame(game.id).map(({ options }) => options.mode ?? 'original');
  expect(new Set(pinned)).toEqual(new Set(Object.keys(game.modes)));
});

const CAMPAIGNS = GAMES.filter(({ modes }) => modes.original.progression !== 'difficulty');

test.each(CAMPAIGNS)('a recording of $id plays through every level', (game) => {
  const { levels } = game.modes.original;
  const whole = ofGame(game.id).filter(
    ({ options }) => options.mode === 'original' && options.level === 1,
  );
  const runs = whole.map((replay) => resumeRun(game, replay));
  const isThrough = ({ status, level }) => level > levels || (status === 'won' && level === levels);
  expect(runs.some(isThrough)).toBe(true);
});
