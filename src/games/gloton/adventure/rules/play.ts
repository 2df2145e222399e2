import { type Direction, OPPOSITE, pointOf, tilesWhere } from '../../../../engine/board/grid.ts';
import { canGo } from '../../../../engine/board/maze/maze.ts';
import { runOn, steer } from '../../../../engine/board/maze/steering.ts';
import {
  isOnCentre,
  meet,
  tileOf,
  walk,
  type Walker,
} from '../../../../engine/board/maze/walker.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { addScore } from '../../../../engine/contract/state.ts';
import { moveInLair } from '../../rules/ghosts.ts';
import { eat, endTrance, finish, meetGhosts } from '../../rules/play.ts';
import type { Ghost } from '../../rules/types.ts';
import { DOORS, KEYS, lockOf, SYRUP, unlocked } from './board.ts';
import { flee, GUIDES } from './guides.ts';
import type { Laws } from './laws.ts';
import type { GlotonAdventure, Room, RoomLayout } from './types.ts';

type Now = Moment<GlotonAdventure>;

/** GA5: in a door, a press of the way back only calls off the turn that waits. */
export function steerEater({ eater, layout }: Room, dir: Direction): void {
  const { position } = eater;
  const turnsBack = !isOnCentre(position) && dir === OPPOSITE[position.heading];
  if (turnsBack && !canGo(layout.maze, position.to, dir)) eater.turn = undefined;
  else steer(eater, layout.maze, dir);
}

export function tick(room: Room, moment: Now): void {
  if (room.trance > 0 && --room.trance === 0) endTrance(room, moment);
  moveEater(room, moment);
  moveRunaways(room, moment);
  // GA1: no level follows. Finishing beats being caught in the same tick (A1).
  if (room.status !== 'playing') {
    room.status = 'won';
    return;
  }
  moveGhosts(room, moment);
  meetGhosts(room, moment);
}

/** GA6: the speed of one who goes on foot, where he stands. */
export function speedOnFoot(layout: RoomLayout, walker: Walker, speed: number, laws: Laws): number {
  return layout.fittings[tileOf(walker)] === SYRUP ? speed * laws.syrupShare : speed;
}

function moveEater(room: Room, moment: Now): void {
  const { eater, layout } = room;
  const { laws } = moment;
  const before = tileOf(eater.position);
  runOn(eater, layout.maze, speedOnFoot(layout, eater.position, laws.speed, laws));
  const tile = tileOf(eater.position);
  if (tile === before) return;
  const fitting = layout.fittings[tile]!;
  const at = pointOf(layout, tile);
  if (fitting in DOORS) moment.emit({ type: 'passed-door', at });
  if (fitting === SYRUP && layout.fittings[before] !== SYRUP) {
    moment.emit({ type: 'entered-syrup', at });
  }
  if (KEYS.includes(fitting)) {
    const locks = tilesWhere(layout, (other) => layout.fittings[other] === lockOf(fitting));
    room.layout = unlocked(layout, tile);
    moment.emit({
      type: 'unlocked',
      key: fitting,
      at,
      locks: locks.map((lock) => pointOf(layout, lock)),
    });
  }
  eat(room, moment);
}

function moveRunaways(room: Room, moment: Now): void {
  const { layout, eater } = room;
  const { laws } = moment;
  for (const runaway of room.runaways) {
    const { position } = runaway;
    const speed = speedOnFoot(layout, position, laws.runawaySpeed, laws);
    walk(position, layout.maze, speed, flee, { room, laws });
    if (!meet(layout, eater.position, position)) continue;
    room.runaways = room.runaways.filter((other) => other !== runaway);
    const points = laws.runawayPoints;
    addScore(room, points);
    moment.emit({ type: 'ate-runaway', points, at: pointOf(layout, tileOf(position)) });
    if (--room.food === 0) finish(room, moment);
  }
}

/** GA2, GA3: a chaser or an ambusher hunts once it is out of the lair, unless in trance. */
function isHunting({ layout }: Room, ghost: Ghost): boolean {
  return layout.kinds[ghost.id] !== 'wanderer' && ghost.phase === 'roaming' && !ghost.inTrance;
}

export function speedOfGhost(room: Room, ghost: Ghost, laws: Laws): number {
  return isHunting(room, ghost) ? laws.hunterSpeed : laws.ghostSpeed(ghost);
}

function moveGhosts(room: Room, moment: Now): void {
  const { laws } = moment;
  const { maze, kinds } = room.layout;
  if (room.gate > 0) room.gate--;
  for (const ghost of room.ghosts) {
    const { id, phase } = ghost;
    const kind = kinds[id]!;
    if (phase === 'roaming') {
      const guide = GUIDES[ghost.inTrance ? 'wanderer' : kind];
      walk(ghost.position, maze, speedOfGhost(room, ghost, laws), guide, { room, laws });
      continue;
    }
    moveInLair(room, ghost, moment);
    if (ghost.phase === 'roaming' && kind !== 'wanderer')
      moment.emit({ type: 'hunter-out', id, kind });
  }
}
