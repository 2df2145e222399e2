import type { Drawing } from '../../engine/board/drawing.ts';
import { pointOf, tilesWhere, type Tile } from '../../engine/board/grid.ts';
import type { Warning } from '../../engine/contract/game.ts';
import { EMPTY } from './board.ts';
import { hasGroup } from './groups.ts';
import type { Burbujas } from './types.ts';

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

export function check(drawing: Drawing): Warning<Code>[] {
  const { width, height } = drawing;
  const tiles = drawing.symbols.toLowerCase();
  const isBubble = (tile: Tile): boolean => tiles[tile] !== EMPTY;
  const hangs = (tile: Tile): boolean => tile < 0 || (isBubble(tile) && hangs(tile - width));
  const warnings = tilesWhere(drawing, isBubble).flatMap((tile): Warning<Code>[] => {
    const at = pointOf(drawing, tile);
    if (at.y > 0 && !isBubble(tile - width)) return [{ code: 'floating-bubble', at }];
    return at.y === height - 1 && hangs(tile) ? [{ code: 'full-column', at }] : [];
  });
  return hasGroup({ width, height, tiles }) ? warnings : [...warnings, { code: 'no-group' }];
}
