import { drawRows, type Point, pointOf, type Tile } from '../../../engine/board/grid.ts';
import { ticksOnClock } from '../../../engine/contract/state.ts';
import { isCovered, MARKED, MINE } from './board.ts';
import { fewestOpens } from './ground.ts';
import type { Ending, Lawn, Laws, Zapador, ZapadorDetail } from './types.ts';

/** Once it is over every mine shows, marked or not, so that each `F` left is a wrong one. */
export function board(lawn: Lawn): string[] {
  const ground = lawn.status === 'playing' ? undefined : lawn.ground;
  return drawRows(lawn, (tile) => (ground?.[tile] === MINE ? MINE : lawn.tiles[tile]!));
}

export function stats(lawn: Lawn): Zapador['stats'] {
  const { status, mines, marks } = lawn;
  return status === 'playing' ? { mines, marks } : { mines, marks, bbbv: opensOf(lawn).length };
}

export function detail(lawn: Lawn, _laws: Laws, tick: number): ZapadorDetail {
  return {
    width: lawn.width,
    height: lawn.height,
    tiles: lawn.tiles,
    spread: lawn.spread,
    safeStart: lawn.ground === undefined ? lawn.firstOpen : null,
    clock: ticksOnClock(lawn, tick),
    clicks: lawn.clicks,
    ending: lawn.status === 'playing' ? null : endingOf(lawn),
  };
}

function endingOf(lawn: Lawn): Ending {
  return {
    ground: lawn.ground ?? '',
    burst: lawn.burst.map((tile) => pointOf(lawn, tile)),
    wrongMarks: wrongMarks(lawn),
    before: lawn.before,
    bbbvDone: opensOf(lawn).filter((tile) => !isCovered(lawn.tiles[tile])).length,
  };
}

/** A finished game is looked at for every frame, and counting its 3BV floods the whole board. */
const knownOpens = new WeakMap<Lawn, readonly Tile[]>();

function opensOf(lawn: Lawn): readonly Tile[] {
  const opens = knownOpens.get(lawn) ?? fewestOpens(lawn);
  knownOpens.set(lawn, opens);
  return opens;
}

function wrongMarks(lawn: Lawn): Point[] {
  const { ground, tiles } = lawn;
  if (ground === undefined) return [];
  const wrong: Point[] = [];
  for (let tile = tiles.indexOf(MARKED); tile >= 0; tile = tiles.indexOf(MARKED, tile + 1)) {
    if (ground[tile] !== MINE) wrong.push(pointOf(lawn, tile));
  }
  return wrong;
}
