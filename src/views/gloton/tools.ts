import type { Gloton } from '../../games/gloton/rules/types.ts';
import { type Art, box, stacked } from '../../stage/drawing/art.ts';
import { mazeWords } from '../../stage/maze/words.ts';
import type { ViewTools } from '../../stage/view.ts';
import { dictionary } from '../../stage/words.ts';
import { eaterArt } from './art/eater.ts';
import { biscuitArt, cakeArt } from './art/food.ts';
import { ghostArt } from './art/ghost.ts';
import { SHELF } from './art/palette.ts';
import { curtainArt, floorArt, linenArt, storeArt, tunnelArt } from './art/pantry.ts';
import { words } from './words/play.ts';

const own = dictionary({
  en: {
    tiles: { '#': 'Shelf', _: 'Bare floor', L: 'Cupboard', '=': 'Cupboard door' },
    trance: 'Trance (ticks)',
    warnings: {
      'no-food': 'There is no food, so the pantry cannot be cleared.',
      'unreachable-food': 'Glotón cannot reach this food.',
      'unpaired-tunnel': 'A tunnel must run to one side and come in at the other.',
      'open-border': 'There is no shelf at this edge. It stops him all the same.',
      'no-ghosts': 'There are no ghosts: draw some, or a cupboard.',
      'stuck-ghost': 'This ghost can never reach Glotón.',
    },
    scenes: {
      'four-ghosts': {
        title: 'Four ghosts in one trance',
        says: 'The cake gives 50 points, and the ghosts 200, 400, 800 and 1,600.',
      },
      tunnel: { title: 'The tunnel', says: 'He goes out on the left and comes in on the right.' },
      caught: {
        title: 'Caught',
        says: 'He loses a life and goes back to his start. The eaten biscuits do not come back.',
      },
    },
  },
  es: {
    tiles: { '#': 'Estante', _: 'Suelo vacío', L: 'Ropero', '=': 'Puerta del ropero' },
    trance: 'Trance (tics)',
    warnings: {
      'no-food': 'No hay comida, así que no se puede vaciar la despensa.',
      'unreachable-food': 'Glotón no llega a esta comida.',
      'unpaired-tunnel': 'Un túnel debe salir por un lado y entrar por el otro.',
      'open-border': 'En este borde falta el estante, aunque lo frena igual.',
      'no-ghosts': 'No hay fantasmas: dibuja alguno, o un ropero.',
      'stuck-ghost': 'Este fantasma nunca llegará hasta Glotón.',
    },
    scenes: {
      'four-ghosts': {
        title: 'Cuatro fantasmas en un trance',
        says: 'El pastel da 50 puntos, y los fantasmas 200, 400, 800 y 1600.',
      },
      tunnel: { title: 'El túnel', says: 'Sale por la izquierda y entra por la derecha.' },
      caught: {
        title: 'Pillado',
        says: 'Pierde una vida y vuelve a su sitio. Las galletas comidas no reaparecen.',
      },
    },
  },
  ca: {
    tiles: { '#': 'Prestatge', _: 'Terra buit', L: 'Rober', '=': 'Porta del rober' },
    trance: 'Encís (tics)',
    warnings: {
      'no-food': 'No hi ha menjar, així que no es pot buidar el rebost.',
      'unreachable-food': 'Glotón no arriba a este menjar.',
      'unpaired-tunnel': 'Un túnel ha d’eixir per un costat i entrar per l’altre.',
      'open-border': 'En esta vora falta el prestatge, encara que el frena igual.',
      'no-ghosts': 'No hi ha fantasmes: dibuixa’n algun, o un rober.',
      'stuck-ghost': 'Este fantasma no arribarà mai fins a Glotón.',
    },
    scenes: {
      'four-ghosts': {
        title: 'Quatre fantasmes en un encís',
        says: 'El pastís dona 50 punts, i els fantasmes 200, 400, 800 i 1.600.',
      },
      tunnel: { title: 'El túnel', says: 'Ix per l’esquerra i entra per la dreta.' },
      caught: {
        title: 'Agafat',
        says: 'Perd una vida i torna al seu lloc. Les galetes menjades no tornen.',
      },
    },
  },
});

const floor = floorArt(true);

const shelf: Art = (pen) => {
  box(pen, SHELF.rim, 0, 0, 100, 100);
  box(pen, SHELF.top, 8, 8, 84, 84, 12);
  pen.translate(0, 10);
  storeArt(0)(pen);
};

/** On the board these run on under the shelves. Here each must keep to its tile. */
function trimmed(art: Art): Art {
  return (pen) => {
    pen.clip(new Path2D('M0 0h100v100H0z'));
    art(pen);
  };
}

export const tools: ViewTools<Gloton> = {
  tiles: {
    '.': stacked(floor, biscuitArt),
    '#': shelf,
    o: stacked(floor, cakeArt),
    _: floor,
    T: trimmed(stacked(floor, tunnelArt(false))),
    L: trimmed(linenArt),
    '=': trimmed(stacked(linenArt, curtainArt)),
    P: stacked(floor, eaterArt('down', 0, 'calm')),
    G: stacked(floor, ghostArt(0, 'down', 0, 'none')),
  },
  words: () => ({
    ...own(),
    tiles: {
      ...own().tiles,
      '.': words().biscuit.name,
      o: words().cake.name,
      T: words().tunnel.name,
      P: words().eater.name,
      G: words().ghost.name,
    },
    stats: { lives: mazeWords().lives, food: words().foodLeft, trance: own().trance },
    controls: { lives: { label: mazeWords().lives } },
  }),
};
