import type { Zapador } from '../../games/zapador/rules/types.ts';
import { stacked } from '../../stage/drawing/art.ts';
import type { ViewTools } from '../../stage/view.ts';
import { dictionary } from '../../stage/words.ts';
import { grassArt } from './art/lawn.ts';
import { mineArt } from './art/things.ts';
import { words } from './words/play.ts';

const own = dictionary({
  en: {
    safe: 'Safe tile',
    marks: 'Marks',
    warnings: {
      'no-mines': 'There is no mine, so a win gives no points.',
      'no-safe-tile': 'Every tile is a mine.',
      'no-opening': 'There is no empty tile to start from.',
      'needs-guess': 'Logic alone does not finish this board.',
    },
    scenes: {
      'four-way': {
        title: 'A four-way opening',
        says: 'The opening spreads up, down, left and right. The tile on its diagonal stays covered.',
      },
      'eight-way': {
        title: 'A classic opening',
        says: 'On the same board, the classic opening crosses the diagonal.',
      },
      signs: {
        title: 'An opening meets signs',
        says: 'The doubtful tile opens, and the marked one stays.',
      },
      'doubtful-mine': {
        title: 'A doubtful mine',
        says: 'A question sign does not protect: the mine bursts.',
      },
      chord: {
        title: 'Opening around a number',
        says: 'The 1 has its pennant, so its other neighbours open.',
      },
      'wrong-chord': {
        title: 'Around a wrong pennant',
        says: 'The pennant is misplaced, so opening around the 1 bursts the mine.',
      },
      win: {
        title: 'A win without marks',
        says: 'The last safe tile wins. In 2.5 seconds that gives 6,400 points.',
      },
    },
  },
  es: {
    safe: 'Recuadro seguro',
    marks: 'Marcas',
    warnings: {
      'no-mines': 'No hay minas, así que ganar no da puntos.',
      'no-safe-tile': 'Todos los recuadros son minas.',
      'no-opening': 'No hay ningún recuadro vacío por el que empezar.',
      'needs-guess': 'Este tablero no se termina solo con lógica.',
    },
    scenes: {
      'four-way': {
        title: 'Un claro en cuatro direcciones',
        says: 'El claro se abre hacia arriba, abajo, izquierda y derecha. El recuadro de su diagonal sigue tapado.',
      },
      'eight-way': {
        title: 'Un claro clásico',
        says: 'En el mismo tablero, el claro clásico cruza la diagonal.',
      },
      signs: {
        title: 'Un claro con marcas',
        says: 'El recuadro dudoso se abre y el marcado se queda.',
      },
      'doubtful-mine': {
        title: 'Una mina dudosa',
        says: 'El interrogante no protege: la mina explota.',
      },
      chord: {
        title: 'Abrir alrededor de un número',
        says: 'El 1 ya tiene su banderín, así que se abren sus otros vecinos.',
      },
      'wrong-chord': {
        title: 'Con un banderín equivocado',
        says: 'El banderín está mal puesto, así que al abrir alrededor del 1 explota la mina.',
      },
      win: {
        title: 'Ganar sin marcas',
        says: 'El último recuadro seguro gana. En 2,5 segundos da 6400 puntos.',
      },
    },
  },
  ca: {
    safe: 'Casella segura',
    marks: 'Marques',
    warnings: {
      'no-mines': 'No hi ha mines, així que guanyar no dona punts.',
      'no-safe-tile': 'Totes les caselles són mines.',
      'no-opening': 'No hi ha cap casella buida per on començar.',
      'needs-guess': 'Este tauler no s’acaba només amb lògica.',
    },
    scenes: {
      'four-way': {
        title: 'Una clariana en quatre direccions',
        says: 'La clariana s’obri cap amunt, avall, a l’esquerra i a la dreta. La casella de la seua diagonal continua tapada.',
      },
      'eight-way': {
        title: 'Una clariana clàssica',
        says: 'En el mateix tauler, la clariana clàssica travessa la diagonal.',
      },
      signs: {
        title: 'Una clariana amb marques',
        says: 'La casella dubtosa s’obri i la marcada es queda.',
      },
      'doubtful-mine': {
        title: 'Una mina dubtosa',
        says: 'L’interrogant no protegix: la mina esclata.',
      },
      chord: {
        title: 'Obrir al voltant d’un número',
        says: 'L’1 ja té el seu banderí, així que s’obrin les altres veïnes.',
      },
      'wrong-chord': {
        title: 'Amb un banderí equivocat',
        says: 'El banderí està mal posat, així que en obrir al voltant de l’1 esclata la mina.',
      },
      win: {
        title: 'Guanyar sense marques',
        says: 'L’última casella segura guanya. En 2,5 segons dona 6.400 punts.',
      },
    },
  },
});

export const tools: ViewTools<Zapador> = {
  tiles: { '.': grassArt(false, 0), '*': stacked(grassArt(true, 0), mineArt) },
  words: () => ({
    tiles: { '.': own().safe, '*': words().things.mine.name },
    warnings: own().warnings,
    stats: { mines: words().mines, marks: own().marks, bbbv: '3BV' },
    controls: {},
    scenes: own().scenes,
  }),
};
