import type { Bombardero } from '../../games/bombardero/rules/types.ts';
import { stacked } from '../../stage/drawing/art.ts';
import type { ViewTools } from '../../stage/view.ts';
import { dictionary } from '../../stage/words.ts';
import { minerArt } from './art/miner.ts';
import { monsterArt } from './art/monster.ts';
import { sandArt, stoneArt } from './art/quarry.ts';
import { words } from './words/play.ts';

const own = dictionary({
  en: {
    path: 'Path',
    warnings: {
      'open-border': 'There is no rock at this edge. It stops him all the same.',
      'no-monsters': 'There are no monsters, so the passage is open from the start.',
      'stuck-monster': 'This monster has nowhere to go.',
      'walled-off-monster': 'This monster is walled off: he must blast his way to it.',
      'no-shelter': 'The miner has nowhere to hide from his own bomb.',
    },
    scenes: {
      chain: {
        title: 'A chain of bombs',
        says: 'The first bomb sets off the second early, and that one kills the monster.',
      },
      'double-kill': {
        title: 'Two with one bomb',
        says: 'One blast kills both monsters, and the stock goes back to 12.',
      },
      passage: {
        title: 'The secret passage',
        says: 'It opens in the border when the last monster dies. Going through it wins.',
      },
    },
  },
  es: {
    path: 'Camino',
    warnings: {
      'open-border': 'En este borde falta la roca, aunque lo frena igual.',
      'no-monsters': 'No hay monstruos, así que el pasadizo está abierto desde el principio.',
      'stuck-monster': 'Este monstruo no tiene adónde ir.',
      'walled-off-monster': 'Este monstruo está encerrado: habrá que abrirse paso a bombazos.',
      'no-shelter': 'El minero no tiene dónde resguardarse de su propia bomba.',
    },
    scenes: {
      chain: {
        title: 'Bombas en cadena',
        says: 'La primera bomba hace estallar la segunda antes de tiempo, y esta mata al monstruo.',
      },
      'double-kill': {
        title: 'Dos con una bomba',
        says: 'Una explosión mata a los dos monstruos y vuelve a haber 12 bombas.',
      },
      passage: {
        title: 'El pasadizo secreto',
        says: 'Se abre en el borde al morir el último monstruo. Al cruzarlo se gana.',
      },
    },
  },
  ca: {
    path: 'Camí',
    warnings: {
      'open-border': 'En esta vora falta la roca, encara que el frena igual.',
      'no-monsters': 'No hi ha monstres, així que el passadís està obert des del principi.',
      'stuck-monster': 'Este monstre no té on anar.',
      'walled-off-monster': 'Este monstre està tancat: caldrà obrir-se pas amb bombes.',
      'no-shelter': 'El miner no té on amagar-se de la seua pròpia bomba.',
    },
    scenes: {
      chain: {
        title: 'Bombes en cadena',
        says: 'La primera bomba fa esclatar la segona abans d’hora, i esta mata el monstre.',
      },
      'double-kill': {
        title: 'Dos amb una bomba',
        says: 'Una explosió mata els dos monstres i torna a haver-hi 12 bombes.',
      },
      passage: {
        title: 'El passadís secret',
        says: 'S’obri en la vora quan mor l’últim monstre. En travessar-lo es guanya.',
      },
    },
  },
});

export const tools: ViewTools<Bombardero> = {
  tiles: {
    '.': sandArt,
    '#': stacked(sandArt, stoneArt(0, 0)),
    P: stacked(sandArt, minerArt('right', 0, 'keen')),
    M: stacked(sandArt, monsterArt(0, 'down', 0)),
  },
  words: () => ({
    ...own(),
    tiles: {
      '.': own().path,
      '#': words().rock.name,
      P: words().miner.name,
      M: words().monster.name,
    },
    stats: words().stats,
    controls: { bombs: { label: words().stats.bombs } },
  }),
};
