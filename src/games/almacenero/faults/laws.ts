import { DIRECTIONS, neighbour, type Direction } from '../../../engine/board/grid.ts';
import { isWall, NO_BOX, POTHOLE } from '../rules/board.ts';
import type { Laws } from '../rules/laws.ts';
import type { Layout } from '../rules/types.ts';

/** The same layout with the porter on the box ahead, if another box stands right behind that. */
function behindSecondBox(layout: Layout, dir: Direction): Layout | undefined {
  const ahead = neighbour(layout, layout.porter, dir);
  const hasBox = (tile: number): boolean => (layout.boxAt[tile] ?? NO_BOX) !== NO_BOX;
  const isPair = hasBox(ahead) && hasBox(neighbour(layout, ahead, dir));
  return isPair ? { ...layout, porter: ahead } : undefined;
}

export function pushTwoBoxes(laws: Laws): Partial<Laws> {
  return {
    canStep(this: Laws, layout, dir) {
      const further = behindSecondBox(layout, dir);
      if (further && this.seals(layout, further.porter)) return false;
      return laws.canStep.call(this, further ?? layout, dir);
    },
    step(layout, dir) {
      const further = behindSecondBox(layout, dir);
      if (further) {
        // The copy shares the layout's boxes, so this moves the second one in both.
        laws.step(further, dir);
        layout.waiting = further.waiting;
      }
      return laws.step(layout, dir);
    },
  };
}

export function takeCorridorForCorner(laws: Laws): Partial<Laws> {
  return {
    isCorner(floor, tile) {
      const [up, down, left, right] = (['up', 'down', 'left', 'right'] as const).map((dir) =>
        isWall(floor, neighbour(floor, tile, dir)),
      );
      return (up! && down!) || (left! && right!) || laws.isCorner(floor, tile);
    },
  };
}

export function missLowerRightCorner(laws: Laws): Partial<Laws> {
  return {
    isCorner(floor, tile) {
      const walls = DIRECTIONS.filter((dir) => isWall(floor, neighbour(floor, tile, dir)));
      const isMissed = walls.length === 2 && walls.includes('down') && walls.includes('right');
      return !isMissed && laws.isCorner(floor, tile);
    },
  };
}

export function bearBoxOnPothole(laws: Laws): Partial<Laws> {
  return {
    dangerAt(this: Laws, floor, tile) {
      const sound = { ...floor, wear: floor.wear.replaceAll(POTHOLE, '0') };
      return laws.dangerAt.call(this, sound, tile);
    },
    // One pass short of breaking, so that the pothole is there again as the box leaves.
    passesAt(this: Laws, floor, tile) {
      return Math.min(this.passesToBreak - 1, laws.passesAt.call(this, floor, tile));
    },
  };
}

export function keepPotholes(laws: Laws): Partial<Laws> {
  return {
    beginAfresh(warehouse, start) {
      const { ground, wear } = warehouse;
      laws.beginAfresh(warehouse, start);
      if (ground !== start.ground) return;
      warehouse.wear = start.wear.replace(/./g, (fresh, tile: number) =>
        wear[tile] === POTHOLE ? POTHOLE : fresh,
      );
    },
  };
}
