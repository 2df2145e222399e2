import type { Point } from '../../engine/board/grid.ts';
import type { BombDetail } from '../../games/bombardero/rules/types.ts';

function reaches(bomb: BombDetail, { x, y }: Point): boolean {
  return bomb.hits.some((hit) => hit.x === x && hit.y === y);
}

/** B6: the ticks that each bomb really has, since a blast sets off every bomb that it reaches. */
export function chainedFuses(bombs: readonly BombDetail[]): number[] {
  const fuses = new Map<BombDetail, number>();
  for (const first of bombs.toSorted((one, other) => one.fuse - other.fuse)) {
    const chain = [first];
    for (const bomb of chain) {
      if (fuses.has(bomb)) continue;
      fuses.set(bomb, first.fuse);
      chain.push(...bombs.filter((other) => reaches(bomb, other.at)));
    }
  }
  return bombs.map((bomb) => fuses.get(bomb)!);
}
