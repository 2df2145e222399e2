import { FRUIT_SYMBOLS } from '../../games/caputxeta/rules/board.ts';
import type { Caputxeta, FruitKind } from '../../games/caputxeta/rules/types.ts';
import { type Art, box, stacked } from '../../stage/drawing/art.ts';
import { mazeWords } from '../../stage/maze/words.ts';
import type { ViewTools } from '../../stage/view.ts';
import { dictionary } from '../../stage/words.ts';
import { daylightOf } from './art/daylight.ts';
import { fruitArt } from './art/fruit.ts';
import { girlArt } from './art/girl.ts';
import { wolfArt } from './art/wolf.ts';
import { treeArt } from './art/wood.ts';
import { words } from './words/play.ts';

const own = dictionary({
  en: {
    tiles: { '.': 'Path', '#': 'Trees' },
    stats: { levelPoints: 'Points in this level', target: 'Target', wolves: 'Wolves in the wood' },
    warnings: {
      'unreachable-floor': 'Caputxeta cannot reach this tile.',
      'open-border': 'There are no trees at this edge. It stops her all the same.',
      'dead-end': 'A dead end: a wolf can corner her here.',
      'no-room': 'There is no room for five fruits and the apple.',
      'no-wolves': 'There are no wolves.',
      'stuck-wolf': 'This wolf can never reach her.',
    },
    scenes: {
      apple: { title: 'The apple', says: 'Her lives go from 3 to 4, and the score stays at 0.' },
      'ten-seconds': {
        title: 'Ten seconds away',
        says: 'The wolf takes a life and leaves. Ten seconds later it is back at its start.',
      },
    },
  },
  es: {
    tiles: { '.': 'Camino', '#': 'Árboles' },
    stats: {
      levelPoints: 'Puntos de este nivel',
      target: 'Objetivo',
      wolves: 'Lobos en el bosque',
    },
    warnings: {
      'unreachable-floor': 'Caputxeta no llega a este recuadro.',
      'open-border': 'En este borde faltan árboles, aunque la frena igual.',
      'dead-end': 'Callejón sin salida: aquí un lobo puede acorralarla.',
      'no-room': 'No caben cinco frutas y la manzana.',
      'no-wolves': 'No hay lobos.',
      'stuck-wolf': 'Este lobo nunca llegará hasta ella.',
    },
    scenes: {
      apple: { title: 'La manzana', says: 'Las vidas pasan de 3 a 4 y los puntos siguen a 0.' },
      'ten-seconds': {
        title: 'Diez segundos fuera',
        says: 'El lobo le quita una vida y se va. A los diez segundos vuelve a su sitio.',
      },
    },
  },
  ca: {
    tiles: { '.': 'Camí', '#': 'Arbres' },
    stats: { levelPoints: 'Punts d’este nivell', target: 'Objectiu', wolves: 'Llops al bosc' },
    warnings: {
      'unreachable-floor': 'Caputxeta no arriba a esta casella.',
      'open-border': 'En esta vora falten arbres, encara que la frena igual.',
      'dead-end': 'Carreró sense eixida: ací un llop pot acorralar-la.',
      'no-room': 'No hi caben cinc fruites i la poma.',
      'no-wolves': 'No hi ha llops.',
      'stuck-wolf': 'Este llop no arribarà mai fins a ella.',
    },
    scenes: {
      apple: { title: 'La poma', says: 'Les vides passen de 3 a 4 i els punts seguixen a 0.' },
      'ten-seconds': {
        title: 'Deu segons fora',
        says: 'El llop li lleva una vida i se’n va. Als deu segons torna al seu lloc.',
      },
    },
  },
});

const path: Art = (pen) => box(pen, daylightOf(1).path, 0, 0, 100, 100);
const thicket: Art = (pen) => box(pen, daylightOf(1).hedge, 0, 0, 100, 100);

function byFruit<T>(value: (kind: FruitKind) => T): Record<string, T> {
  const kinds = Object.keys(FRUIT_SYMBOLS) as FruitKind[];
  return Object.fromEntries(kinds.map((kind) => [FRUIT_SYMBOLS[kind], value(kind)]));
}

export const tools: ViewTools<Caputxeta> = {
  tiles: {
    '.': path,
    '#': stacked(thicket, treeArt('oak', 1)),
    C: stacked(path, girlArt('down', 0, 'merry')),
    W: stacked(path, wolfArt('grey', 'down', 0)),
    ...byFruit((kind) => stacked(path, fruitArt(kind))),
  },
  words: () => ({
    ...own(),
    tiles: {
      ...own().tiles,
      C: words().girl.name,
      W: words().wolf.name,
      ...byFruit((kind) => words().fruits[kind]),
    },
    stats: { ...own().stats, lives: mazeWords().lives },
    controls: { lives: { label: mazeWords().lives } },
  }),
};
