import { DX, DY, pointOf, type Tile } from '../../../../engine/board/grid.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { lose } from '../../../../engine/contract/state.ts';
import { TICKS_PER_SECOND } from '../../../../engine/limits.ts';
import { OBSTACLE, WALL } from '../../rules/board.ts';
import { wearOffEffects } from '../../rules/effects.ts';
import { BURROW, HAZARDS, stepFrom, twinOf } from './board.ts';
import { clearTile, levelOf } from './garden.ts';
import { eat } from './pills.ts';
import type { Cause, Garden, WormAdventure } from './types.ts';

type Now = Moment<WormAdventure>;

export function tick(garden: Garden, moment: Now): void {
  garden.progress += garden.speed;
  if (garden.progress < TICKS_PER_SECOND) return;
  garden.progress -= TICKS_PER_SECOND;
  step(garden, moment);
}

function step(garden: Garden, moment: Now): void {
  const { laws } = moment;
  if (garden.turns.length > 0) garden.turnsTaken++;
  garden.heading = garden.turns.shift() ?? garden.heading;
  const next = stepFrom(garden, garden.body[0]!, garden.heading);
  const cause = dangerAt(garden, next);
  if (cause) return crash(garden, cause, moment);

  const at = pointOf(garden, next);
  if (twinOf(garden.ground, next) !== next) moment.emit({ type: 'tunnelled', at });
  if (garden.ground[next] === OBSTACLE) {
    clearTile(garden, next);
    moment.emit({ type: 'ate-obstacle', at });
  }
  wearOffEffects(garden);
  garden.body.unshift(next);
  const { length } = garden;
  eat(garden, moment);
  // A pill's growth begins with the next step, as the tail's tile was judged free in this one.
  garden.trail = garden.body.splice(Math.min(length, garden.length))[0] ?? garden.body.at(-1)!;
  if (garden.ground[next] === BURROW && length >= levelOf(garden, laws).goal) garden.status = 'won';
  if (garden.steps++ % laws.stepsPerBeetle === 0) walkBeetles(garden, moment);
}

function dangerAt(garden: Garden, tile: Tile): Cause | undefined {
  const hazard = HAZARDS[garden.ground[tile] ?? WALL];
  if (hazard && !(hazard === 'obstacle' && garden.eatingSteps > 0)) return hazard;
  if (garden.beetles.some((beetle) => beetle.tile === tile)) return 'beetle';
  const staying = garden.body.slice(0, garden.length - 1);
  const isTaken = staying.includes(tile) || staying.includes(twinOf(garden.ground, tile));
  return isTaken ? 'self' : undefined;
}

function crash(garden: Garden, cause: Cause, moment: Now): void {
  const { x, y } = pointOf(garden, garden.body[0]!);
  const { heading } = garden;
  lose(garden, cause);
  moment.emit({ type: 'crashed', cause, at: { x: x + DX[heading], y: y + DY[heading] } });
}

function walkBeetles(garden: Garden, moment: Now): void {
  garden.beetles = garden.beetles.map((beetle) => {
    const after = moment.laws.walk(garden, beetle, garden.body);
    const wasStopped = beetle.tile !== beetle.from && after.tile === after.from;
    if (wasStopped) moment.emit({ type: 'beetle-turned', at: pointOf(garden, after.tile) });
    return after;
  });
}
