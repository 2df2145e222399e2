import type { Zapador } from '../../games/zapador/rules/types.ts';
import type { RaceView } from '../../stage/view.ts';
import { count, dictionary } from '../../stage/words.ts';

const words = dictionary({
  en: { tiles: (amount: number) => count(amount, 'tile', 'tiles') },
  es: { tiles: (amount) => count(amount, 'recuadro', 'recuadros') },
  ca: { tiles: (amount) => count(amount, 'casella', 'caselles') },
});

export const race: RaceView<Zapador> = { amount: (tiles) => words().tiles(tiles) };
