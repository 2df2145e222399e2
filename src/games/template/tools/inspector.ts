import { type Drawing, tilesWith } from '../../../engine/board/drawing.ts';
import { distancesFrom, pointOf, UNREACHED } from '../../../engine/board/grid.ts';
import type { Warning } from '../../../engine/contract/game.ts';
import { GEM, WALKER, WALL } from '../rules/board.ts';
import type { Template } from '../rules/types.ts';

export const template = (laws: Template['laws']): string => laws.levels[0]!;

export function check(drawing: Drawing): Warning<Template['warning']>[] {
  const start = tilesWith(drawing, WALKER);
  const distances = distancesFrom(drawing, start, (tile) => drawing.symbols[tile] !== WALL);
  return tilesWith(drawing, GEM)
    .filter((gem) => distances[gem] === UNREACHED)
    .map((gem) => ({ code: 'unreachable-gem', at: pointOf(drawing, gem) }));
}
