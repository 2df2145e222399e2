import { DIRECTIONS, OPPOSITE, type Direction } from '../../../../engine/board/grid.ts';
import type { Steer } from '../../../../engine/contract/actions.ts';
import type { Moment } from '../../../../engine/contract/ruleset.ts';
import { isUnder } from './board.ts';
import type { Laws } from './laws.ts';
import type { Arena, Worm, WormParty } from './types.ts';

/** The turns that would wait after a press; nothing, if it is refused. */
function turnsAfter(
  arena: Arena,
  seat: number,
  pressed: Direction,
  laws: Laws,
): Worm['turns'] | undefined {
  const worm = arena.worms[seat]!;
  if (worm.crash) return undefined;
  // P5: in the countdown a player may change his mind, so the last press alone counts.
  if (arena.match.countdown > 0) {
    if (pressed === OPPOSITE[worm.heading]) return undefined;
    return pressed === worm.heading ? [] : [pressed];
  }
  const dir = isUnder(worm, 'green') ? laws.inverted(pressed) : pressed;
  const last = worm.turns.at(-1) ?? worm.heading;
  const isTurn = dir !== last && dir !== OPPOSITE[last];
  return isTurn && worm.turns.length < laws.mostWaitingTurns ? [...worm.turns, dir] : undefined;
}

export function act(
  arena: Arena,
  { dir }: Steer<'move'>,
  { laws }: Moment<WormParty>,
  seat: number,
): boolean {
  const turns = turnsAfter(arena, seat, dir, laws);
  if (turns) arena.worms[seat]!.turns = turns;
  return turns !== undefined;
}

export function legalMoves(arena: Arena, laws: Laws, _tick: number, seat: number): Steer<'move'>[] {
  const taken = DIRECTIONS.filter((dir) => turnsAfter(arena, seat, dir, laws));
  return taken.map((dir) => ({ type: 'move', dir }));
}
