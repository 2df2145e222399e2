import { tilesWith, type Drawing } from '../../engine/drawing.ts';
import { distancesFrom, neighbour, UNREACHED, type Direction } from '../../engine/grid.ts';
import { BOXES, DESTINATION, DESTINATIONS, drawnPorter, PATH, POTHOLE, WALL } from './board.ts';
import { isDestination, isWall, OUTSIDE, seals } from './floor.ts';
import type { Layout } from './types.ts';

export const NO_BOX = -1;

export function layOut(drawing: Drawing, classic: boolean): Layout {
  const { width, height, symbols } = drawing;
  const boxes = tilesWith(drawing, BOXES);
  const boxAt = new Int16Array(symbols.length).fill(NO_BOX);
  boxes.forEach((tile, box) => (boxAt[tile] = box));
  return {
    width,
    height,
    classic,
    ground: groundOf(drawing),
    wear: Array.from(symbols, (symbol) => (symbol === POTHOLE ? POTHOLE : '0')).join(''),
    boxes,
    boxAt,
    waiting: boxes.filter((tile) => !DESTINATIONS.includes(symbols[tile]!)).length,
    porter: drawnPorter(drawing),
    heading: 'down',
    steps: 0,
    pushes: 0,
  };
}

function groundOf(drawing: Drawing): string {
  const { symbols } = drawing;
  const distances = distancesFrom(drawing, [drawnPorter(drawing)], (at) => symbols[at] !== WALL);
  const ground = Array.from(symbols, (symbol, tile) => {
    if (symbol === WALL) return WALL;
    if (DESTINATIONS.includes(symbol)) return DESTINATION;
    return distances[tile] === UNREACHED ? OUTSIDE : PATH;
  });
  return ground.join('');
}

export function cloneLayout<L extends Layout>(layout: L): L {
  return { ...layout, boxes: [...layout.boxes], boxAt: layout.boxAt.slice() };
}

/** S2, S3: the way is free, or holds one box that can move and has room behind it. */
export function canStep(layout: Layout, dir: Direction): boolean {
  const ahead = neighbour(layout, layout.porter, dir);
  if (isWall(layout, ahead)) return false;
  if (layout.boxAt[ahead] === NO_BOX) return true;
  const beyond = neighbour(layout, ahead, dir);
  return !seals(layout, ahead) && !isWall(layout, beyond) && layout.boxAt[beyond] === NO_BOX;
}

/** Takes a step that `canStep` allows. Gives the box that it pushed, or `NO_BOX`. */
export function step(layout: Layout, dir: Direction): number {
  const ahead = neighbour(layout, layout.porter, dir);
  const box = layout.boxAt[ahead]!;
  layout.porter = ahead;
  layout.heading = dir;
  layout.steps++;
  if (box === NO_BOX) return box;

  const beyond = neighbour(layout, ahead, dir);
  layout.boxes[box] = beyond;
  layout.boxAt[ahead] = NO_BOX;
  layout.boxAt[beyond] = box;
  layout.pushes++;
  if (isDestination(layout, ahead)) layout.waiting++;
  if (isDestination(layout, beyond)) layout.waiting--;
  return box;
}
