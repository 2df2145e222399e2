import { dictionary } from '../../../../stage/words.ts';

export const toolWords = dictionary({
  en: {
    tiles: { H: 'Worm’s head', ':': 'Beetles’ path', '=': 'Shut gate', '-': 'Open gate' },
    number: 'Pill',
    goal: 'Length to reach',
    warnings: {
      'unreachable-floor': 'The worm cannot reach this tile.',
      'lone-mouth': 'This tunnel has no second mouth.',
      'blocked-mouth': 'The worm may come out of this mouth straight into something.',
      'idle-beetle': 'This beetle has no path to walk.',
      'no-key': 'There is no key pill to open this gate.',
    },
    scenes: {
      'in-order': 'The worm eats 1, 2 and 3, and grows from 3 to 6.',
      unripe: 'The worm eats 1, and then 3 before 2, so it shrinks back to 3.',
      burrow: 'At length 23 the burrow opens, and going in wins.',
      tunnel: 'The worm passes under the water, and eats the pill beyond.',
      beetle: 'The head meets the beetle, and the level is lost.',
      key: 'The key opens the gate, and the worm eats the pill beyond.',
      white: 'The worm eats through two stones to the pill.',
    },
  },
  es: {
    tiles: {
      H: 'Cabeza de la lombriz',
      ':': 'Senda de escarabajos',
      '=': 'Verja cerrada',
      '-': 'Verja abierta',
    },
    number: 'Pastilla',
    goal: 'Largo que alcanzar',
    warnings: {
      'unreachable-floor': 'La lombriz no llega a este recuadro.',
      'lone-mouth': 'A este túnel le falta la segunda boca.',
      'blocked-mouth': 'La lombriz puede salir de esta boca directa contra algo.',
      'idle-beetle': 'Este escarabajo no tiene senda que seguir.',
      'no-key': 'No hay pastilla llave que abra esta verja.',
    },
    scenes: {
      'in-order': 'La lombriz come el 1, el 2 y el 3, y crece de 3 a 6.',
      unripe: 'La lombriz come el 1, y luego el 3 antes que el 2, así que vuelve a medir 3.',
      burrow: 'Con largo 23 se abre la madriguera, y al entrar se gana.',
      tunnel: 'La lombriz pasa bajo el agua y come la pastilla del otro lado.',
      beetle: 'La cabeza topa con el escarabajo y se pierde el nivel.',
      key: 'La llave abre la verja y la lombriz come la pastilla del otro lado.',
      white: 'La lombriz se come dos piedras y llega a la pastilla.',
    },
  },
  ca: {
    tiles: {
      H: 'Cap del cuc',
      ':': 'Senda d’escarabats',
      '=': 'Reixa tancada',
      '-': 'Reixa oberta',
    },
    number: 'Pastilla',
    goal: 'Llarg a aconseguir',
    warnings: {
      'unreachable-floor': 'El cuc no arriba a esta casella.',
      'lone-mouth': 'A este túnel li falta la segona boca.',
      'blocked-mouth': 'El cuc pot eixir d’esta boca directe contra alguna cosa.',
      'idle-beetle': 'Este escarabat no té senda per on anar.',
      'no-key': 'No hi ha cap pastilla clau que òbriga esta reixa.',
    },
    scenes: {
      'in-order': 'El cuc menja l’1, el 2 i el 3, i creix de 3 a 6.',
      unripe: 'El cuc menja l’1, i després el 3 abans que el 2, així que torna a mesurar 3.',
      burrow: 'Amb llarg 23 s’obri el cau, i en entrar-hi es guanya.',
      tunnel: 'El cuc passa per davall de l’aigua i menja la pastilla de l’altre costat.',
      beetle: 'El cap topa amb l’escarabat i es perd el nivell.',
      key: 'La clau obri la reixa i el cuc menja la pastilla de l’altre costat.',
      white: 'El cuc es menja dos pedres i arriba a la pastilla.',
    },
  },
});
