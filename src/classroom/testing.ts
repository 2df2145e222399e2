import { witnessOf } from '../engine/faults/witness.ts';
import { finish } from '../engine/run/playback.ts';
import { findGame } from '../games/index.ts';
import { makePlan } from './plan.ts';

export function planFor(id: string, students: number, faultsEach = 5) {
  const names = Array.from({ length: students }, (_, index) => `Student ${index + 1}`);
  const request = { names, faultsEach, seed: 7, url: 'https://example.org/arcade/' };
  return finish(makePlan(findGame(id), request));
}

/** The report that a fault deserves, made on this build. */
export function reportOn(game, build: string, fault, changes = {}) {
  const witness = witnessOf(game, fault, game.builds.faultsIn(build));
  const replay = witness && { ...witness, options: { ...witness.options, build } };
  const moment = replay && { tick: replay.tick, actions: replay.actions.length };
  const written = { title: fault.title.en, rule: fault.rule, expected: 'This', observed: 'That' };
  return { ...written, replay, moment, ...changes };
}

export function handIn(game, build: string, reports: object[]) {
  const head = { kind: 'recuadro-hand-in', version: 1, game: game.id, build, student: 'Someone' };
  return JSON.stringify({ ...head, reports });
}
