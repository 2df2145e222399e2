import type { Bombardero } from '../../games/bombardero/rules/types.ts';
import type { RaceView } from '../../stage/view.ts';
import { count, dictionary } from '../../stage/words.ts';
import { drawMiner } from './art/scene.ts';

const words = dictionary({
  en: { monsters: (amount: number) => count(amount, 'monster', 'monsters') },
  es: { monsters: (amount) => count(amount, 'monstruo', 'monstruos') },
  ca: { monsters: (amount) => count(amount, 'monstre', 'monstres') },
});

export const race: RaceView<Bombardero> = {
  amount: (monsters) => words().monsters(monsters),
  // His bombs are left out: they would be taken for a danger.
  createRival: () => (frame) => {
    drawMiner(frame);
    return false;
  },
};
