import { pointOf, type Tile } from '../../engine/board/grid.ts';
import type { Template } from '../../games/template/rules/types.ts';
import { type Board, type BoardContext, wholeBoard } from '../../stage/board.ts';
import type { Art } from '../../stage/drawing/art.ts';
import { isDirection } from '../../stage/input/intents.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { floorArt, gemArt, walkerArt, wallArt } from './art.ts';

const FAINTEST = 0.3;

export function createBoard(context: BoardContext<Template>): Board<Template> {
  return {
    extent: ({ detail }) => wholeBoard(detail),

    draw({ paint, sight: { detail, stats } }) {
      function stamp(art: Art, tile: Tile, alpha: number = 1): void {
        const { x, y } = pointOf(detail, tile);
        paint.stamp(art, x, y, alpha < 1 ? { alpha } : undefined);
      }
      for (let tile = 0; tile < detail.width * detail.height; tile++) stamp(floorArt, tile);
      for (const wall of detail.walls) stamp(wallArt, wall);
      for (const gem of detail.gems) stamp(gemArt, gem);
      // The number comes from `detail`, so a replay of another version is drawn by its own.
      stamp(walkerArt, detail.walker, Math.max(FAINTEST, stats.light / detail.fullLight));
      return false;
    },

    press(intent) {
      if (isDirection(intent) && !context.act({ type: 'move', dir: intent })) sounds.refuse();
    },

    onEvent(event) {
      if (event.type === 'took-gem') sounds.reward();
    },
  };
}
