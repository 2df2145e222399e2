import { drawRows, pointOf, type Point } from '../../../engine/board/grid.ts';
import { showWalker, tileOf } from '../../../engine/board/maze/walker.ts';
import { FRUIT_SYMBOLS, GIRL, WOLF } from './board.ts';
import type { Laws } from './laws.ts';
import type { Caputxeta, CaputxetaDetail, Sprite, SpriteDetail, Wolf, Wood } from './types.ts';

function showSprite<State extends string>(sprite: Sprite<State, Point>): SpriteDetail<State> {
  const { position, height, width, state } = sprite;
  return { x: position.x, y: position.y, height, width, state };
}

function wolvesInMaze(wood: Wood): Wolf[] {
  return wood.wolves.filter((wolf) => wolf.state === 'hunting');
}

export function board(wood: Wood): string[] {
  const symbols = wood.layout.ground.split('');
  for (const fruit of wood.fruits) symbols[fruit.tile] = FRUIT_SYMBOLS[fruit.kind];
  for (const wolf of wolvesInMaze(wood)) symbols[tileOf(wolf.position)] = WOLF;
  symbols[tileOf(wood.girl.position)] = GIRL;
  return drawRows(wood.layout, (tile) => symbols[tile]!);
}

export function stats(wood: Wood): Caputxeta['stats'] {
  return {
    lives: wood.girl.lives,
    levelPoints: wood.girl.points,
    target: wood.difficulty.target,
    wolves: wolvesInMaze(wood).length,
  };
}

export function detail(wood: Wood, laws: Laws): CaputxetaDetail {
  const { layout, girl } = wood;
  return {
    width: layout.width,
    height: layout.height,
    ground: layout.ground,
    safeTicks: laws.safeTicks,
    ticksAway: laws.ticksAway,
    girl: Object.assign(showSprite(girl), showWalker(layout, girl.position, laws.girlSpeed), {
      turn: girl.turn ?? null,
      safeFor: girl.safeFor,
    }),
    wolves: wood.wolves.map((wolf) =>
      Object.assign(
        showSprite(wolf),
        showWalker(layout, wolf.position, wood.difficulty.wolfSpeed),
        {
          id: wolf.id,
          colour: wolf.colour,
          returnsIn: wolf.returnsIn,
          den: pointOf(layout, layout.dens[wolf.id]!),
        },
      ),
    ),
    fruits: wood.fruits.map((fruit) =>
      Object.assign(showSprite(fruit), { kind: fruit.kind, at: pointOf(layout, fruit.tile) }),
    ),
  };
}
