import { tileAt, type Tile } from '../../../engine/board/grid.ts';
import type { Almacenero, AlmaceneroDetail, Floor } from '../rules/types.ts';

/** A level at its start or at any moment of play, with the laws that it is played under. */
export interface Puzzle extends Floor {
  readonly boxes: readonly Tile[];
  readonly porter: Tile;
  readonly laws: Almacenero['laws'];
}

export function puzzleOf(detail: AlmaceneroDetail, laws: Almacenero['laws']): Puzzle {
  return {
    ...detail,
    boxes: detail.boxes.map(({ x, y }) => tileAt(detail, x, y)),
    porter: tileAt(detail, detail.porter.x, detail.porter.y),
    laws,
  };
}
