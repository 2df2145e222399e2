import type { Setup } from '../../engine/contract.ts';
import { layoutReader } from '../../engine/drawing.ts';
import { freshState } from '../../engine/state.ts';
import { cloneCharacter, walkerOn } from '../../engine/maze/walker.ts';
import { layOut, notation } from './board.ts';
import { createGhost } from './ghosts.ts';
import { LEVELS } from './levels.ts';
import type { Gloton, Layout, Pantry } from './types.ts';

const LIVES = 3;

const readLayout = layoutReader((board) => layOut(notation.parse(board)));
const layoutOf = (level: number, board: string | undefined): ReturnType<typeof layOut> =>
  readLayout(LEVELS[level - 1]!.board, board);

type Positions = Pick<Pantry, 'eater' | 'ghosts' | 'trance' | 'ghostPoints' | 'gate'>;

/** How a level begins, and how it goes on after a catch (G7). */
export function startingPositions(layout: Layout): Positions {
  return {
    eater: { position: walkerOn(layout, layout.start, 'right'), turn: undefined },
    ghosts: layout.haunts.map((_, id) => createGhost(layout, id)),
    trance: 0,
    ghostPoints: 0,
    gate: 0,
  };
}

function freshLevel(layout: Layout): Positions & Pick<Pantry, 'layout' | 'ground' | 'food'> {
  return { layout, ground: layout.ground, food: layout.food, ...startingPositions(layout) };
}

export function createPantry(setup: Setup<Gloton>): Pantry {
  const level = freshLevel(layoutOf(setup.level, setup.board));
  return { setup, ...freshState(setup), lives: LIVES, ...level };
}

export function beginLevel(pantry: Pantry): void {
  Object.assign(pantry, freshLevel(layoutOf(pantry.level, pantry.setup.board)));
}

export function clonePantry(pantry: Pantry): Pantry {
  return {
    ...pantry,
    eater: cloneCharacter(pantry.eater),
    ghosts: pantry.ghosts.map(cloneCharacter),
  };
}

export function tranceLength(pantry: Pantry): number {
  return LEVELS[pantry.level - 1]!.trance;
}
