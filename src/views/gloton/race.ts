import type { Gloton } from '../../games/gloton/rules/types.ts';
import type { Frame } from '../../stage/board.ts';
import { glideWalker, stampWalker, swingOf } from '../../stage/maze/walkers.ts';
import type { RaceView } from '../../stage/view.ts';
import { count, dictionary } from '../../stage/words.ts';
import { eaterArt } from './art/eater.ts';

const words = dictionary({
  en: { food: (amount: number) => count(amount, 'biscuit', 'biscuits') },
  es: { food: (amount) => count(amount, 'galleta', 'galletas') },
  ca: { food: (amount) => count(amount, 'galeta', 'galetes') },
});

function drawRival({ paint, sight, before, between }: Frame<Gloton>): boolean {
  const { eater, width } = sight.detail;
  const at = glideWalker(before.detail.eater, eater, between, width);
  stampWalker(paint, eaterArt(eater.heading, swingOf(eater, 2), 'calm'), at, width);
  return false;
}

export const race: RaceView<Gloton> = {
  amount: (food) => words().food(food),
  createRival: () => drawRival,
};
