import { layoutReader } from '../../../engine/board/drawing.ts';
import { cloneCharacter } from '../../../engine/board/maze/walker.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { Moment } from '../../../engine/contract/ruleset.ts';
import { finishLevel, freshState, type State } from '../../../engine/contract/state.ts';
import { layOut, notation } from './board.ts';
import { createGirl, eatFruit, moveGirl } from './girl.ts';
import type { Laws } from './laws.ts';
import { replenish } from './orchard.ts';
import type { Caputxeta, Wood } from './types.ts';
import { createWolf, eatGirl, moveWolf } from './wolf.ts';

const readLayout = layoutReader((board) => layOut(notation.parse(board)));

type Level = Omit<Wood, keyof State | 'setup'>;

function freshLevel(setup: Setup<Caputxeta>, laws: Laws, level: number, lives: number): Level {
  const layout = readLayout(laws.levels[level - 1]!, setup.board);
  return {
    layout,
    difficulty: laws.difficultyOf(level),
    girl: createGirl(layout, lives),
    wolves: layout.dens.map((_, id) => createWolf(layout, id)),
    fruits: layout.fruits,
    appleCame: false,
  };
}

export function createWood(setup: Setup<Caputxeta>, laws: Laws): Wood {
  const wood = { setup, ...freshState(setup), ...freshLevel(setup, laws, setup.level, laws.lives) };
  replenish(wood, laws);
  return wood;
}

export function beginLevel(wood: Wood, laws: Laws): void {
  Object.assign(wood, freshLevel(wood.setup, laws, wood.level, wood.girl.lives));
  replenish(wood, laws);
}

export function cloneWood(wood: Wood): Wood {
  return { ...wood, girl: cloneCharacter(wood.girl), wolves: wood.wolves.map(cloneCharacter) };
}

export function tick(wood: Wood, moment: Moment<Caputxeta>): void {
  const { wolves } = wood;
  const { laws } = moment;
  moveGirl(wood, laws);
  eatFruit(wood, moment);
  // A1: finishing beats being caught in the same tick.
  if (laws.isCleared(wood)) return finishLevel(wood, wood.setup, laws.levels.length);
  for (let id = 0; id < wolves.length; id++) moveWolf(wood, wolves[id]!, moment);
  for (let id = 0; id < wolves.length; id++) {
    if (laws.catches(wood, wolves[id]!)) return eatGirl(wood, wolves[id]!, moment);
  }
}
