import { PILL_SYMBOLS, PILLS } from '../../games/lumbricina/rules/board.ts';
import type { Lumbricina, Pill } from '../../games/lumbricina/rules/types.ts';
import { stacked } from '../../stage/drawing/art.ts';
import type { ViewTools } from '../../stage/view.ts';
import { dictionary } from '../../stage/words.ts';
import { plankArt, soilArt, stoneArt } from './art/bed.ts';
import { pillArt } from './art/pill.ts';
import { words } from './words/play.ts';

const own = dictionary({
  en: {
    soil: 'Soil',
    frame: 'Frame',
    nextBonus: 'Next bonus pill',
    warnings: {
      'open-border': 'The frame is open here, but the edge still kills.',
      'unreachable-floor': 'The worm cannot reach this tile, and a pill may land on it.',
      'dead-end': 'A dead end: the worm cannot come back out.',
      'blocked-start': 'The worm starts right against something.',
    },
    says: {
      red: 'The score rises by 100, and the length goes from 3 to 4.',
      blue: 'The score rises by 500, which ends the level. The next is played at speed 7.',
      green:
        'The score rises by 1,000, which ends the level. In the next, left and right are swapped.',
      violet: 'The length goes from 3 to 2, and the speed from 6 to 9.',
      gold: 'The speed goes from 6 to 5.',
      black: 'The game is lost.',
      white: 'The speed goes from 6 to 9, and the worm eats the stone ahead.',
      orange: 'The score goes from 200 to 400.',
    },
    lap: {
      title: 'Level 5 turns into 1',
      says: 'After the goblet comes the open bed again, as level 6.',
    },
  },
  es: {
    soil: 'Tierra',
    frame: 'Borde',
    nextBonus: 'Próxima pastilla de bonus',
    warnings: {
      'open-border': 'Aquí falta el borde, pero salirse mata igual.',
      'unreachable-floor': 'La lombriz no llega a este recuadro, y puede caer en él una pastilla.',
      'dead-end': 'Callejón sin salida: la lombriz no podrá volver.',
      'blocked-start': 'La lombriz arranca pegada a un obstáculo.',
    },
    says: {
      red: 'Suma 100 puntos y el largo pasa de 3 a 4.',
      blue: 'Suma 500 puntos y termina el nivel. El siguiente se juega a velocidad 7.',
      green:
        'Suma 1000 puntos y termina el nivel. En el siguiente, izquierda y derecha van al revés.',
      violet: 'El largo pasa de 3 a 2, y la velocidad de 6 a 9.',
      gold: 'La velocidad pasa de 6 a 5.',
      black: 'Se pierde la partida.',
      white: 'La velocidad pasa de 6 a 9 y la lombriz se come la piedra que tiene delante.',
      orange: 'Los puntos pasan de 200 a 400.',
    },
    lap: {
      title: 'Del nivel 5 al 1',
      says: 'Tras la copa vuelve el bancal despejado, como nivel 6.',
    },
  },
  ca: {
    soil: 'Terra',
    frame: 'Vora',
    nextBonus: 'Pròxima pastilla de bonus',
    warnings: {
      'open-border': 'Ací falta la vora, però eixir-se’n mata igual.',
      'unreachable-floor': 'El cuc no arriba a esta casella, i hi pot caure una pastilla.',
      'dead-end': 'Carreró sense eixida: el cuc no podrà tornar.',
      'blocked-start': 'El cuc arranca apegat a un obstacle.',
    },
    says: {
      red: 'Suma 100 punts i el llarg passa de 3 a 4.',
      blue: 'Suma 500 punts i acaba el nivell. El següent es juga a velocitat 7.',
      green: 'Suma 1.000 punts i acaba el nivell. En el següent, esquerra i dreta van al revés.',
      violet: 'El llarg passa de 3 a 2, i la velocitat de 6 a 9.',
      gold: 'La velocitat passa de 6 a 5.',
      black: 'Es perd la partida.',
      white: 'La velocitat passa de 6 a 9 i el cuc es menja la pedra que té davant.',
      orange: 'Els punts passen de 200 a 400.',
    },
    lap: {
      title: 'Del nivell 5 a l’1',
      says: 'Després de la copa torna el bancal buit, com a nivell 6.',
    },
  },
});

const soil = soilArt(false);

function byPill<T>(entry: (pill: Pill) => [string, T]): Record<string, T> {
  return Object.fromEntries(PILLS.map(entry));
}

const nameOf = (pill: Pill): string => words().pills[pill].name;

export const tools: ViewTools<Lumbricina> = {
  tiles: {
    '.': soil,
    '#': plankArt(false, false),
    X: stacked(soil, stoneArt(0)),
    ...byPill((pill) => [PILL_SYMBOLS[pill], stacked(soil, pillArt(pill))]),
  },
  words: () => ({
    tiles: {
      '.': own().soil,
      '#': own().frame,
      X: words().stone.name,
      ...byPill((pill) => [PILL_SYMBOLS[pill], nameOf(pill)]),
    },
    warnings: own().warnings,
    stats: words().stats,
    controls: { bonus: { label: own().nextBonus, values: byPill((pill) => [pill, nameOf(pill)]) } },
    scenes: {
      ...byPill((pill) => [pill, { title: nameOf(pill), says: own().says[pill] }]),
      'fifth-to-first': own().lap,
    },
  }),
};
