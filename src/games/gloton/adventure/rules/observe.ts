import { drawRows } from '../../../../engine/board/grid.ts';
import { showWalker, tileOf } from '../../../../engine/board/maze/walker.ts';
import { BARE, EATER, FOOD } from '../../rules/board.ts';
import { detail as pantryDetail } from '../../rules/observe.ts';
import { FOOD_IN_SYRUP, GHOSTS, RUNAWAY } from './board.ts';
import type { Laws } from './laws.ts';
import { speedOfGhost, speedOnFoot } from './play.ts';
import type { Room, RoomDetail } from './types.ts';

export function board({ layout, ground, runaways, ghosts, eater }: Room): string[] {
  const symbols = Array.from(layout.fittings, (fitting, tile) => {
    if (fitting === BARE) return ground[tile]!;
    return ground[tile] === FOOD ? FOOD_IN_SYRUP : fitting;
  });
  for (const { position } of runaways) symbols[tileOf(position)] = RUNAWAY;
  const present = ghosts.filter(({ phase }) => phase !== 'eaten');
  // Of two ghosts on one tile, the dangerous one shows.
  for (const ghost of present.toSorted((one, other) => +other.inTrance - +one.inTrance)) {
    const symbol = GHOSTS[layout.kinds[ghost.id]!];
    symbols[tileOf(ghost.position)] = ghost.inTrance ? symbol.toLowerCase() : symbol;
  }
  symbols[tileOf(eater.position)] = EATER;
  return drawRows(layout, (tile) => symbols[tile]!);
}

export function detail(room: Room, laws: Laws): RoomDetail {
  const { layout } = room;
  const seen = pantryDetail(room, laws);
  return {
    ...seen,
    fittings: layout.fittings,
    eater: { ...seen.eater, speed: speedOnFoot(layout, room.eater.position, laws.speed, laws) },
    ghosts: room.ghosts.map((ghost) => ({
      ...seen.ghosts[ghost.id]!,
      kind: layout.kinds[ghost.id]!,
      speed: speedOfGhost(room, ghost, laws),
    })),
    runaways: room.runaways.map(({ id, position }) => ({
      ...showWalker(layout, position, speedOnFoot(layout, position, laws.runawaySpeed, laws)),
      id,
    })),
  };
}
