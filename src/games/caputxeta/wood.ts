import type { Setup } from '../../engine/contract.ts';
import { layoutReader } from '../../engine/drawing.ts';
import { freshState, type State } from '../../engine/state.ts';
import { cloneCharacter } from '../../engine/maze/walker.ts';
import { layOut, notation } from './board.ts';
import { createGirl, GIRL_SPEED } from './girl.ts';
import { LEVELS } from './levels.ts';
import { replenish } from './orchard.ts';
import type { Caputxeta, Difficulty, Wood } from './types.ts';
import { createWolf } from './wolf.ts';

const LIVES = 3;
const FIRST_TARGET = 375;
const TARGET_STEP = 50;

const readLayout = layoutReader((board) => layOut(notation.parse(board)));
const layoutOf = (level: number, board: string | undefined): ReturnType<typeof layOut> =>
  readLayout(LEVELS[level - 1]!, board);

/** C3 and C6. */
function difficultyOf(level: number): Difficulty {
  const rising = (first: number, last: number): number =>
    first + Math.floor(((last - first) * (level - 1)) / (LEVELS.length - 1));
  return {
    target: FIRST_TARGET + TARGET_STEP * (level - 1),
    wolfSpeed: rising((GIRL_SPEED * 5) / 10, (GIRL_SPEED * 9) / 10),
    cunning: rising(300, 750),
  };
}

type Level = Omit<Wood, keyof State | 'setup'>;

function freshLevel(level: number, board: string | undefined, lives: number): Level {
  const layout = layoutOf(level, board);
  return {
    layout,
    difficulty: difficultyOf(level),
    girl: createGirl(layout, lives),
    wolves: layout.dens.map((_, id) => createWolf(layout, id)),
    fruits: layout.fruits,
    appleCame: false,
  };
}

export function createWood(setup: Setup<Caputxeta>): Wood {
  const wood = { setup, ...freshState(setup), ...freshLevel(setup.level, setup.board, LIVES) };
  replenish(wood);
  return wood;
}

export function beginLevel(wood: Wood): void {
  Object.assign(wood, freshLevel(wood.level, wood.setup.board, wood.girl.lives));
  replenish(wood);
}

export function cloneWood(wood: Wood): Wood {
  return { ...wood, girl: cloneCharacter(wood.girl), wolves: wood.wolves.map(cloneCharacter) };
}
