import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { almacenero } from '../../games/almacenero/index.ts';
import { walk } from '../../games/almacenero/testing/play.ts';
import { LEVEL_SOLUTIONS } from '../../games/almacenero/testing/solutions.ts';
import { findGame, GAMES } from '../../games/index.ts';
import { lumbricina } from '../../games/lumbricina/index.ts';
import { eventsOf, play, startOn } from '../../games/testing.ts';
import { zapador } from '../../games/zapador/index.ts';
import type { Kit } from '../contract/game.ts';
import { finish } from './playback.ts';
import { parseReplay, resumeRun, toReplay } from './replay.ts';
import { type Run, startRun } from './run.ts';
import { Timeline } from './timeline.ts';

const timelineOf = <K extends Kit>(played: Run<K>, opening?: Run<K>) =>
  finish(Timeline.of(played, opening));

const MINES = '...*.\n.....\n.....\n*....\n.....';
const mines = (script: string) => play(startOn(zapador, MINES), script);

const recordings = GAMES.flatMap(({ id }) => {
  const folder = new URL(`../../games/${id}/recordings/`, import.meta.url);
  return readdirSync(folder).map((file) => ({ id, file, path: new URL(file, folder) }));
});

test.each(recordings)('$id, $file: seeking finds what watching does', ({ id, path }) => {
  const played = resumeRun(findGame(id), parseReplay(readFileSync(path, 'utf8')));
  const timeline = timelineOf(played);
  const beats = fc.sample(fc.nat(timeline.length), { seed: 1, numRuns: 8 });
  const watcher = timeline.seek(0);
  for (const beat of beats.sort((a, b) => a - b)) {
    while (watcher.beat < beat) watcher.advance(Math.min(7, beat - watcher.beat));
    const { run } = timeline.seek(beat);
    expect(run.observe()).toEqual(watcher.run.observe());
    expect(run.actionCount).toBe(watcher.run.actionCount);
  }
  expect(toReplay(timeline.seek(timeline.length).run)).toEqual(toReplay(played));
});

test('moves that share a tick are shown one at a time, after a second', () => {
  const timeline = timelineOf(mines('assist bot; open 0 0; open 4 4; open 4 0'));
  const moves = (beat: number) => timeline.seek(beat).run.actionCount - 1;
  expect([99, 100, 129, 130, 159, 160].map(moves)).toEqual([0, 1, 1, 2, 2, 3]);
  expect(timeline.length).toBe(160);
});

test('steps on foot come faster than moves on a tile', () => {
  const run = play(startOn(almacenero, '#@   $ .#'), 'move right; move right; move right');
  expect(timelineOf(run).length).toBe(100 + 2 * 12);
});

test('an hour’s thought takes two seconds, with the clock hurrying', () => {
  const timeline = timelineOf(mines('open 0 0; wait 360000; open 4 4; wait 150'));
  expect(timeline.length).toBe(100 + 200 + 150);
  const ticks = [100, 200, 300, 350].map((beat) => timeline.seek(beat).run.tick);
  expect(ticks).toEqual([0, 180_000, 360_000, 360_050]);
});

test('real time keeps its pace, and a cleared level stays in sight for a second', () => {
  const board = '#########\n#......r#\n#.b.....#\n#########';
  const cleared = play(startOn(lumbricina, board), 'wait 1000');
  const { tick } = cleared;
  const timeline = timelineOf(play(cleared, 'next; wait 30'));
  const at = (beat: number) => timeline.seek(beat).run.look();
  expect(at(tick - 1)).toMatchObject({ tick: tick - 1, status: 'playing' });
  expect(at(tick + 99)).toMatchObject({ tick, status: 'cleared' });
  expect(at(tick + 100)).toMatchObject({ tick, status: 'playing', level: 2 });
  expect(timeline.length).toBe(tick + 130);
});

test('in real time, a move on a tile waits only if no tick has passed since the last', () => {
  const lengthOf = (script: string) =>
    timelineOf(play(startOn(findGame('burbujas'), 'rrb'), script)).length;
  expect(['pop 0 0', 'wait 1; pop 0 0'].map(lengthOf)).toEqual([30, 1]);
});

test('where nothing moves by itself, a cleared level stays in sight for a second too', () => {
  const cleared = walk(startRun(almacenero), LEVEL_SOLUTIONS[0]!);
  const { length } = timelineOf(cleared);
  expect(timelineOf(play(cleared, 'next')).length).toBe(length + 100);
});

test('a timeline may begin at a later moment of its run', () => {
  const opening = mines('open 0 0; wait 50');
  const timeline = timelineOf(play(opening.clone(), 'open 4 4'), opening);
  expect(toReplay(timeline.seek(0).run)).toEqual(toReplay(opening));
  expect(timeline.seek(100).run.actionCount).toBe(2);
  expect(opening.actionCount).toBe(1);
});

test('a seek past either end stops there, and a run with nothing in it has no length', () => {
  const timeline = timelineOf(mines('open 0 0'));
  expect([-5, Infinity].map((beat) => timeline.seek(beat).beat)).toEqual([0, 100]);
  expect(timelineOf(startRun(lumbricina)).length).toBe(0);
});

test('a playhead gives its events once, and taking it over leaves the timeline as it was', () => {
  const played = startOn(zapador, MINES);
  const expected = eventsOf(played);
  const timeline = timelineOf(play(played, 'open 0 0; open 4 4'));
  const playhead = timeline.seek(0);
  const events = eventsOf(playhead.run);
  playhead.advance(1000);
  expect(events).toEqual(expected);
  play(timeline.seek(100).run, 'open 3 0');
  expect(timeline.seek(100).run.status).toBe('playing');
});

test('a skip is a move where nothing moves by itself, and otherwise five seconds', () => {
  const turns = timelineOf(mines('assist bot; open 0 0; open 4 4; wait 40'));
  expect([0, 100, 130].map((beat) => turns.skipFrom(beat, 'on'))).toEqual([100, 130, 170]);
  expect([170, 130, 100].map((beat) => turns.skipFrom(beat, 'back'))).toEqual([100, 100, 0]);
  const live = timelineOf(play(startRun(findGame('burbujas')), 'wait 800'));
  expect([100, 400].map((beat) => live.skipFrom(beat, 'on'))).toEqual([600, 800]);
  expect([700, 400].map((beat) => live.skipFrom(beat, 'back'))).toEqual([200, 0]);
});
