import { type Drawing, tilesWith } from '../../../../engine/board/drawing.ts';
import { OPPOSITE, type Tile, tilesWhere, UNREACHED } from '../../../../engine/board/grid.ts';
import { canGo, stepsFrom } from '../../../../engine/board/maze/maze.ts';
import { cutOff, warnAt, warnIf } from '../../../../engine/bots/maze/survey.ts';
import type { Warning } from '../../../../engine/contract/game.ts';
import { FOOD, SPECIAL } from '../../rules/board.ts';
import { check as checkPantry } from '../../tools/inspector.ts';
import {
  asPantry,
  DOORS,
  FOOD_IN_SYRUP,
  KEYS,
  layOut,
  lockOf,
  LOCKS,
  RUNAWAY,
  unlocked,
} from '../rules/board.ts';
import type { GlotonAdventure, RoomLayout } from '../rules/types.ts';

export const template = (): string => `
  ###########
  #o..>....x#
  #.##.#.##.#
  #....R....#
  #.###=###.#
  #.##CGA##.#
  #.#######.#
  T...:::...T
  #.#X###.#.#
  #.#o#P..#.#
  #.###.###.#
  #.........#
  ###########`;

export function check(drawing: Drawing): Warning<GlotonAdventure['warning']>[] {
  const layout = layOut(drawing);
  const stages = stagesOf(layout);
  const food = tilesWith(drawing, FOOD + SPECIAL + FOOD_IN_SYRUP + RUNAWAY);
  const lacking = (symbols: string, other: (symbol: string) => string): Tile[] =>
    tilesWith(drawing, symbols).filter(
      (tile) => !drawing.symbols.includes(other(drawing.symbols[tile]!)),
    );
  const keyless = lacking(LOCKS, (lock) => lock.toLowerCase());
  return [
    ...warnIf('no-food', food.length === 0),
    ...checkPantry(asPantry(drawing)).filter(({ code }) => !code.endsWith('food')),
    ...warnAt(drawing, 'unreachable-food', cutOff(stages.at(-1)!.maze, layout.start, food)),
    ...warnAt(drawing, 'blocked-door', blockedDoors(layout)),
    ...warnAt(drawing, 'no-way-back', [...new Set(stages.flatMap(doorsOfNoReturn))]),
    ...warnAt(drawing, 'missing-key', keyless),
    ...warnAt(drawing, 'missing-lock', lacking(KEYS, lockOf)),
  ];
}

/** The layout as it starts, and after each key that he can come to. */
function stagesOf(layout: RoomLayout): RoomLayout[] {
  const stages = [layout];
  for (const stage of stages) {
    const steps = stepsFrom(stage.maze, [stage.start]);
    const opens = (symbol: string): boolean =>
      KEYS.includes(symbol) && stage.fittings.includes(lockOf(symbol));
    const key = steps.findIndex((away, tile) => away !== UNREACHED && opens(stage.fittings[tile]!));
    if (key >= 0) stages.push(unlocked(stage, key));
  }
  return stages;
}

function blockedDoors({ paths, fittings }: RoomLayout): Tile[] {
  return tilesWhere(paths, (tile) => {
    const dir = DOORS[fittings[tile]!];
    return dir !== undefined && !(canGo(paths, tile, dir) && canGo(paths, tile, OPPOSITE[dir]));
  });
}

function doorsOfNoReturn({ maze, reversed, fittings, start }: RoomLayout): Tile[] {
  const [out, back] = [stepsFrom(maze, [start]), stepsFrom(reversed, [start])];
  return tilesWhere(
    maze,
    (tile) => fittings[tile]! in DOORS && out[tile] !== UNREACHED && back[tile] === UNREACHED,
  );
}
