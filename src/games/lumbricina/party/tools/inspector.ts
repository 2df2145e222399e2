import type { Drawing } from '../../../../engine/board/drawing.ts';
import { neighbour, pointOf, tilesWhere, type Tile } from '../../../../engine/board/grid.ts';
import type { Warning } from '../../../../engine/contract/game.ts';
import { checkFloor, isOpen } from '../../tools/inspector.ts';
import { drawnStarts, STARTS } from '../rules/board.ts';
import type { WormParty } from '../rules/types.ts';

type Code = WormParty['warning'];

export const template = (laws: WormParty['laws']): string => laws.arenas[1]!;

/** P3: the tiles that differ from the one opposite. A start counts as any other start. */
function unevenTiles(drawing: Drawing): Tile[] {
  const symbols = drawing.symbols.replace(/\d/g, STARTS[0]);
  return tilesWhere(drawing, (tile) => symbols[tile] !== symbols.at(-1 - tile));
}

export function check(drawing: Drawing): Warning<Code>[] {
  const starts = drawnStarts(drawing);
  const blocked = starts
    .filter(({ body, heading }) => !isOpen(drawing, neighbour(drawing, body[0]!, heading)))
    .map(({ body }) => body[0]!);
  const warn = (code: Code, tiles: Tile[]): Warning<Code>[] =>
    tiles.map((tile) => ({ code, at: pointOf(drawing, tile) }));
  return [
    ...checkFloor(drawing, starts[0]!.body[0]!),
    ...warn('blocked-start', blocked),
    ...warn('uneven', unevenTiles(drawing)),
  ];
}
