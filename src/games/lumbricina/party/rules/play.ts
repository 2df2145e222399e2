import { DX, DY, neighbour, pointOf, type Tile } from '../../../../engine/board/grid.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { TICKS_PER_SECOND } from '../../../../engine/limits.ts';
import { closingAt } from '../../../../engine/party/closing-wall.ts';
import { countTick, endIfDecided } from '../../../../engine/party/match.ts';
import { FLOOR, OBSTACLE } from '../../rules/board.ts';
import { setGround } from './arena.ts';
import { CLOSED, isUnder } from './board.ts';
import { ageOrOfferBonus, eat, placeReds, takePill, wearOffEffects } from './pills.ts';
import type { Arena, Crash, Worm, WormParty } from './types.ts';

type Now = Moment<WormParty>;

/** A worm that moves in this tick, and the tile that its head is bound for. */
interface Step {
  readonly seat: number;
  readonly worm: Worm;
  readonly to: Tile;
}

export function tick(arena: Arena, moment: Now): void {
  if (!countTick(arena)) return;
  const { laws } = moment;
  const steps = beginSteps(arena);
  if (steps.length > 0) takeSteps(arena, steps, moment);
  const closing = closingAt(arena.closings, arena.match.elapsed, laws);
  if (closing) closeWall(arena, closing, moment);
  if (steps.length > 0 || closing) placeReds(arena);
  arena.pace = (arena.pace + laws.startSpeed) % TICKS_PER_SECOND;
  if (arena.pace < laws.startSpeed) ageOrOfferBonus(arena, moment);
  endIfDecided(arena, laws);
}

function beginSteps(arena: Arena): Step[] {
  const steps: Step[] = [];
  for (let seat = 0; seat < arena.worms.length; seat++) {
    const worm = arena.worms[seat]!;
    if (worm.crash) continue;
    worm.progress += worm.speed;
    if (worm.progress < TICKS_PER_SECOND) continue;
    worm.progress -= TICKS_PER_SECOND;
    if (worm.turns.length > 0) {
      worm.heading = worm.turns[0]!;
      worm.turns = worm.turns.slice(1);
    }
    steps.push({ seat, worm, to: neighbour(arena, worm.body[0]!, worm.heading) });
  }
  return steps;
}

/** P3: all are judged before any moves, and all move before any eats, so that no seat is first. */
function takeSteps(arena: Arena, steps: readonly Step[], moment: Now): void {
  const dangers = steps.map((step) => dangerFor(arena, step, steps));
  steps.forEach((step, index) => {
    const cause = dangers[index];
    if (cause) kill(arena, step.seat, cause, moment);
    else crawl(arena, step, moment);
  });
  for (const { seat, worm } of steps) if (!worm.crash) eat(arena, seat, moment);
}

/** P5: what kills a head in this step. A tile that a tail leaves in the same tick is free. */
function dangerFor(
  arena: Arena,
  { worm, to }: Step,
  steps: readonly Step[],
): Crash['cause'] | undefined {
  const ground = arena.ground[to];
  if (ground === OBSTACLE && !isUnder(worm, 'white')) return 'obstacle';
  if (ground !== OBSTACLE && ground !== FLOOR) return 'wall';
  const swaps = steps.some((other) => other.to === worm.body[0] && other.worm.body[0] === to);
  if (swaps) return 'head-on';
  const owner = arena.worms.find(({ body, crash }) => !crash && body.includes(to));
  if (owner && !isLeaving(owner, to, steps)) return owner === worm ? 'self' : 'worm';
  return steps.some((other) => other.worm !== worm && other.to === to) ? 'head-on' : undefined;
}

function isLeaving(worm: Worm, tile: Tile, steps: readonly Step[]): boolean {
  return worm.body.at(-1) === tile && worm.growth === 0 && steps.some((step) => step.worm === worm);
}

function crawl(arena: Arena, { worm, to }: Step, moment: Now): void {
  if (arena.ground[to] === OBSTACLE) {
    setGround(arena, to, FLOOR);
    moment.emit({ type: 'ate-obstacle', at: pointOf(arena, to) });
  }
  const body = [to, ...worm.body];
  worm.trail = body.at(-1)!;
  if (worm.growth > 0) worm.growth--;
  else body.pop();
  worm.body = body;
  wearOffEffects(worm, moment.laws);
}

/** P4: the wall kills a head, and buries a pill. The rest of a worm slips out from under it. */
function closeWall(arena: Arena, tiles: readonly Tile[], moment: Now): void {
  for (const tile of tiles) {
    setGround(arena, tile, CLOSED);
    takePill(arena, tile);
  }
  moment.emit({ type: 'wall-closed' });
  arena.worms.forEach(({ body, crash }, seat) => {
    if (!crash && tiles.includes(body[0]!)) kill(arena, seat, 'crushed', moment);
  });
}

function kill(arena: Arena, seat: number, cause: Crash['cause'], moment: Now): void {
  const worm = arena.worms[seat]!;
  const head = pointOf(arena, worm.body[0]!);
  const ahead = { x: head.x + DX[worm.heading], y: head.y + DY[worm.heading] };
  const crash = { cause, at: cause === 'crushed' ? head : ahead, elapsed: arena.match.elapsed };
  worm.crash = crash;
  worm.turns = [];
  arena.match.seats[seat]!.alive = false;
  moment.emit({ type: 'crashed', seat, ...crash, at: { ...crash.at } });
}
