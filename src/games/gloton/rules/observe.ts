import { drawRows } from '../../../engine/board/grid.ts';
import { showWalker, tileOf } from '../../../engine/board/maze/walker.ts';
import { EATER, GHOST } from './board.ts';
import type { Laws } from './laws.ts';
import type { Gloton, GlotonDetail, Pantry } from './types.ts';

const GHOST_IN_TRANCE = 'g';

export function board(pantry: Pantry): string[] {
  const symbols = pantry.ground.split('');
  for (const ghost of pantry.ghosts) {
    const tile = tileOf(ghost.position);
    // Of two ghosts on one tile, the dangerous one shows.
    if (ghost.phase === 'eaten' || symbols[tile] === GHOST) continue;
    symbols[tile] = ghost.inTrance ? GHOST_IN_TRANCE : GHOST;
  }
  symbols[tileOf(pantry.eater.position)] = EATER;
  return drawRows(pantry.layout, (tile) => symbols[tile]!);
}

export function stats({ lives, food, trance }: Pantry): Gloton['stats'] {
  return { lives, food, trance };
}

export function detail(pantry: Pantry, laws: Laws): GlotonDetail {
  const { layout, eater } = pantry;
  return {
    width: layout.width,
    height: layout.height,
    ground: pantry.ground,
    eater: Object.assign(showWalker(layout, eater.position, laws.speed), {
      turn: eater.turn ?? null,
    }),
    ghosts: pantry.ghosts.map((ghost) =>
      Object.assign(showWalker(layout, ghost.position, laws.ghostSpeed(ghost)), {
        id: ghost.id,
        phase: ghost.phase,
        inTrance: ghost.inTrance,
        returnsIn: ghost.phase === 'eaten' ? ghost.timer : 0,
      }),
    ),
    tranceLength: laws.tranceLength(pantry),
    totalFood: layout.food,
  };
}
