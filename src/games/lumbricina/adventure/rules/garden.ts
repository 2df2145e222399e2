import { layoutReader, tilesWith } from '../../../../engine/board/drawing.ts';
import type { Tile } from '../../../../engine/board/grid.ts';
import type { Setup } from '../../../../engine/contract/game.ts';
import { freshState } from '../../../../engine/contract/state.ts';
import { FLOOR } from '../../rules/board.ts';
import { BEETLES, bodyBelow, HEAD, notation, PATH } from './board.ts';
import type { Laws } from './laws.ts';
import type { Beetle, Garden, Level, Terrain, WormAdventure } from './types.ts';

interface Layout extends Terrain {
  readonly head: Tile;
  readonly beetles: readonly Beetle[];
}

const layoutOf = layoutReader((text): Layout => {
  const drawing = notation.parse(text);
  const { width, height, symbols } = drawing;
  const beetles = tilesWith(drawing, Object.keys(BEETLES).join('')).map((tile) => ({
    tile,
    from: tile,
    heading: BEETLES[symbols[tile]!]!,
  }));
  const ground = symbols.replace(HEAD, FLOOR).replace(/[v^<>]/g, PATH);
  return { width, height, ground, head: symbols.indexOf(HEAD), beetles };
});

export function levelOf({ level }: { readonly level: number }, laws: Laws): Level {
  return laws.levels[level - 1]!;
}

export function createGarden(setup: Setup<WormAdventure>, laws: Laws): Garden {
  const level = levelOf(setup, laws);
  const layout = layoutOf(level.board, setup.board);
  const body = bodyBelow(layout, layout.head);
  return {
    setup,
    ...freshState(setup),
    width: layout.width,
    height: layout.height,
    plan: layout.ground,
    ground: layout.ground,
    beetles: layout.beetles,
    body,
    trail: body.at(-1)!,
    length: body.length,
    heading: 'up',
    turns: [],
    turnsTaken: 0,
    speed: level.speed,
    progress: 0,
    steps: 0,
    invertedSteps: 0,
    eatingSteps: 0,
  };
}

export function clearTile(garden: Garden, tile: Tile): void {
  garden.ground = garden.ground.slice(0, tile) + FLOOR + garden.ground.slice(tile + 1);
}
