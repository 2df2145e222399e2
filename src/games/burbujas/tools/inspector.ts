import type { Drawing } from '../../../engine/board/drawing.ts';
import { pointOf, type Tile, tilesWhere } from '../../../engine/board/grid.ts';
import type { Warning } from '../../../engine/contract/game.ts';
import { EMPTY, hasGroup } from '../rules/board.ts';
import type { Burbujas, Laws } from '../rules/types.ts';

type Code = Burbujas['warning'];

export const template = (): string => `
  rrbbggrrbbgg
  bbggrrbbggrr
  ggrrbbggrrbb
  ............
  ............
  ............
  ............
  ............
  ............
  ............
  ............
  ............
  ............
  ............
  ............`;

export function check(drawing: Drawing, laws: Laws): Warning<Code>[] {
  const { width, height } = drawing;
  const tiles = drawing.symbols.toLowerCase();
  const isBubble = (tile: Tile): boolean => tiles[tile] !== EMPTY;
  const hangs = (tile: Tile): boolean => tile < 0 || (isBubble(tile) && hangs(tile - width));
  const warnings = tilesWhere(drawing, isBubble).flatMap((tile): Warning<Code>[] => {
    const at = pointOf(drawing, tile);
    if (at.y > 0 && !isBubble(tile - width)) return [{ code: 'floating-bubble', at }];
    return at.y === height - 1 && hangs(tile) ? [{ code: 'full-column', at }] : [];
  });
  return hasGroup(laws, { width, height, tiles }) ? warnings : [...warnings, { code: 'no-group' }];
}
