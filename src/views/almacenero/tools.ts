import type { Almacenero } from '../../games/almacenero/rules/types.ts';
import { stacked } from '../../stage/drawing/art.ts';
import type { ViewTools } from '../../stage/view.ts';
import { dictionary } from '../../stage/words.ts';
import { crateArt, sealedArt } from './art/crate.ts';
import { bayArt, potholeArt, slabArt } from './art/floor.ts';
import { porterArt } from './art/porter.ts';
import { wallArt } from './art/wall.ts';
import { Verdict } from './screens/verdict.tsx';
import { words } from './words/play.ts';

const own = dictionary({
  en: {
    tiles: {
      ' ': 'Floor',
      '#': 'Wall',
      '*': 'Crate on a destination',
      '+': 'Porter on a destination',
    },
    warnings: {
      'open-border': 'The wall is open here. The edge of the board counts as wall.',
      'unreachable-box': 'The porter cannot reach this crate.',
      'unreachable-destination': 'The porter cannot reach this destination.',
      'stuck-box': 'This crate cannot reach any destination.',
      'already-solved': 'Every crate is already on a destination.',
    },
    scenes: {
      delivery: {
        title: 'A crate is delivered',
        says: 'It is sealed on the first destination that it reaches.',
      },
      'floor-breaks': {
        title: 'The floor breaks',
        says: 'The crate leaves a tile after its third pass, and a pothole is left.',
      },
      pothole: { title: 'Into a pothole', says: 'The crate falls in, and the game is lost.' },
      corner: {
        title: 'Into a corner',
        says: 'The crate ends between two walls, and the game is lost.',
      },
      classic: {
        title: 'Classic mode',
        says: 'The crate goes on from one destination to the next.',
      },
    },
  },
  es: {
    tiles: {
      ' ': 'Suelo',
      '#': 'Pared',
      '*': 'Caja en un destino',
      '+': 'Almacenero en un destino',
    },
    warnings: {
      'open-border': 'Aquí falta pared. El borde del tablero cuenta como pared.',
      'unreachable-box': 'El almacenero no llega a esta caja.',
      'unreachable-destination': 'El almacenero no llega a este destino.',
      'stuck-box': 'Esta caja no puede llegar a ningún destino.',
      'already-solved': 'Todas las cajas están ya en un destino.',
    },
    scenes: {
      delivery: {
        title: 'Se entrega una caja',
        says: 'Queda precintada en el primer destino al que llega.',
      },
      'floor-breaks': {
        title: 'El suelo se rompe',
        says: 'La caja sale de un recuadro tras la tercera pasada, y queda un bache.',
      },
      pothole: { title: 'A un bache', says: 'La caja cae dentro y se pierde la partida.' },
      corner: {
        title: 'A un rincón',
        says: 'La caja acaba entre dos paredes y se pierde la partida.',
      },
      classic: { title: 'Modo clásico', says: 'La caja sigue de un destino al siguiente.' },
    },
  },
  ca: {
    tiles: {
      ' ': 'Terra',
      '#': 'Paret',
      '*': 'Caixa en una destinació',
      '+': 'Magatzemer en una destinació',
    },
    warnings: {
      'open-border': 'Ací falta paret. La vora del tauler compta com a paret.',
      'unreachable-box': 'El magatzemer no arriba a esta caixa.',
      'unreachable-destination': 'El magatzemer no arriba a esta destinació.',
      'stuck-box': 'Esta caixa no pot arribar a cap destinació.',
      'already-solved': 'Totes les caixes estan ja en una destinació.',
    },
    scenes: {
      delivery: {
        title: 'S’entrega una caixa',
        says: 'Queda precintada en la primera destinació a què arriba.',
      },
      'floor-breaks': {
        title: 'El terra es trenca',
        says: 'La caixa ix d’una casella després de la tercera passada, i queda un clot.',
      },
      pothole: { title: 'A un clot', says: 'La caixa hi cau i es perd la partida.' },
      corner: { title: 'A un racó', says: 'La caixa acaba entre dos parets i es perd la partida.' },
      classic: { title: 'Mode clàssic', says: 'La caixa continua d’una destinació a la següent.' },
    },
  },
});

const floor = slabArt(false);
const porter = porterArt('down', 'standing', 0);

export const tools: ViewTools<Almacenero> = {
  tiles: {
    ' ': floor,
    '#': wallArt(false, false, false, false),
    '.': stacked(floor, bayArt),
    $: stacked(floor, crateArt),
    '*': stacked(floor, sealedArt),
    '@': stacked(floor, porter),
    '+': stacked(floor, bayArt, porter),
    x: stacked(floor, potholeArt),
  },
  words() {
    const { legend, stats } = words();
    const named = {
      '.': legend.destination.name,
      $: legend.crate.name,
      '@': legend.porter.name,
      x: legend.pothole.name,
    };
    return { ...own(), tiles: { ...own().tiles, ...named }, stats, controls: {} };
  },
  Verdict,
};
