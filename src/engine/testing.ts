import { parseDrawing } from './board/drawing.ts';
import { randomBelow } from './board/random.ts';
import { A_DIRECTION } from './contract/actions.ts';
import type { Game, Kit, Setup } from './contract/game.ts';
import { defineRuleset, type Rules } from './contract/ruleset.ts';
import { choice, integer, LIST } from './contract/schema.ts';
import {
  addScore,
  finishLevel,
  freshState,
  lose,
  startClock,
  type State,
} from './contract/state.ts';
import type { RecuadroError } from './errors.ts';

const GOAL = 3;

interface Toy extends Kit {
  options: { size: number; colour?: 'red' | 7; words?: string[] };
  laws: { points: number };
  state: State & { setup: Setup<Toy>; place: number };
}

/**
 * A toy for testing the engine. Three steps right finish a level, each worth `points`; a step left
 * loses; a step up scores a roll of the dice. In mode `timed` every tick scores one.
 */
function toyRules({ points }: Toy['laws']): Rules<Toy> {
  return {
    modes: {
      original: { progression: 'campaign', levels: 2, realTime: false, undo: true },
      timed: { progression: 'difficulty', levels: 2, realTime: true },
      endless: { progression: 'endless', levels: 2, realTime: false },
    },
    moves: { move: A_DIRECTION },
    options: { size: integer(1, 9), colour: choice(['red', 7]), words: LIST },
    controls: { place: integer(0, 2) },
    notation: { symbols: '.#', unique: [], parse: (text) => parseDrawing(text, '.#') },
    settle: (draft) => ({ size: 5, ...draft }),
    table: (setup) => (setup.size === 5 ? `${setup.mode}/${setup.level}` : undefined),
    daily: (dice) => ({ size: 1 + randomBelow(dice, 9) }),
    create: (setup) => ({ ...freshState(setup), setup, place: 0 }),
    clone: (state) => ({ ...state }),
    hashed: (state) => [state.place],
    act(state, move, moment) {
      if (move.dir === 'down') return false;
      startClock(state, moment.tick);
      moment.emit({ type: 'stepped' });
      if (move.dir === 'left') lose(state, 'fell');
      if (move.dir === 'up') addScore(state, 1 + randomBelow(state, 1000));
      if (move.dir !== 'right') return true;
      addScore(state, points);
      if (++state.place === GOAL) finishLevel(state, state.setup, 2);
      return true;
    },
    legalMoves: () => ['up', 'left', 'right'].map((dir) => ({ type: 'move', dir })),
    tick: (state) => addScore(state, 1),
    beginLevel(state) {
      state.place = 0;
    },
    control(state, { value }) {
      state.place = Number(value);
    },
    board: (state) => ['.'.repeat(state.place) + '@'],
    stats: (state) => ({ place: state.place }),
    detail: () => null,
  };
}

const solo = defineRuleset<Toy>({ points: 10 }, toyRules);

export const toy: Game<Toy> = {
  id: 'toy',
  rulesets: { solo: [solo] },
  load: {
    bot: async () => ({ createBot: () => ({ decide: () => undefined }) }),
    scenes: async () => ({ scenes: [] }),
    inspector: async () => ({ template: () => '.', check: () => [] }),
  },
};

/** The toy after a release that made a step worth more. */
export const laterToy: Game<Toy> = {
  ...toy,
  rulesets: { solo: [solo, solo.amend({ points: 25 })] },
};

/** What a call throws. */
export function thrownBy(call: () => unknown) {
  try {
    call();
  } catch (error) {
    return error as RecuadroError;
  }
  throw new Error('Nothing was thrown');
}
