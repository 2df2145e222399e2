import { layoutReader } from '../../../engine/board/drawing.ts';
import { cloneCharacter, walkerOn } from '../../../engine/board/maze/walker.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import { freshState } from '../../../engine/contract/state.ts';
import { layOut, notation } from './board.ts';
import { createGhost } from './ghosts.ts';
import type { Laws } from './laws.ts';
import type { Gloton, Layout, Pantry } from './types.ts';

const readLayout = layoutReader((board) => layOut(notation.parse(board)));

type Positions = Pick<Pantry, 'eater' | 'ghosts' | 'trance' | 'ghostPoints' | 'gate'>;

/** How a level begins, and how it goes on after a catch (G7). */
export function startingPositions(layout: Layout): Positions {
  return {
    eater: { position: walkerOn(layout, layout.start, 'right'), turn: undefined },
    ghosts: layout.spawns.map((_, id) => createGhost(layout, id)),
    trance: 0,
    ghostPoints: 0,
    gate: 0,
  };
}

type Level = Positions & Pick<Pantry, 'layout' | 'ground' | 'food'>;

function freshLevel(setup: Setup, laws: Laws, level: number): Level {
  const layout = readLayout(laws.levels[level - 1]!.board, setup.board);
  return { layout, ground: layout.ground, food: layout.food, ...startingPositions(layout) };
}

export function createPantry(setup: Setup<Gloton>, laws: Laws): Pantry {
  const level = freshLevel(setup, laws, setup.level);
  return { setup, ...freshState(setup), lives: laws.lives, ...level };
}

export function beginLevel(pantry: Pantry, laws: Laws): void {
  Object.assign(pantry, freshLevel(pantry.setup, laws, pantry.level));
}

export function clonePantry(pantry: Pantry): Pantry {
  return {
    ...pantry,
    eater: cloneCharacter(pantry.eater),
    ghosts: pantry.ghosts.map(cloneCharacter),
  };
}
