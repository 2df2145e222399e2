import type { CaputxetaParty } from '../../../games/caputxeta/party/rules/types.ts';
import { stacked } from '../../../stage/drawing/art.ts';
import type { ViewTools } from '../../../stage/view.ts';
import { dictionary } from '../../../stage/words.ts';
import { tools as solo } from '../tools.ts';
import { seatDenArt } from './art.ts';
import { words } from './words.ts';

const own = dictionary({
  en: {
    stats: { girl: 'Caputxeta’s seat', ticksLeft: 'Ticks left' },
    controls: { seconds: { label: 'Seconds left' } },
    warnings: {
      'no-room': 'There is no room for five fruits.',
      'few-dens': 'With fewer than three dens, some wolves will share one.',
    },
    scenes: {
      'two-wolves': {
        title: 'Two wolves at once',
        says: 'Both get 200 points and go back to their dens.',
      },
      'shared-win': {
        title: 'A tie',
        says: 'Each has gathered a melon as Caputxeta, so they share the win.',
      },
    },
  },
  es: {
    stats: { girl: 'Puesto de Caputxeta', ticksLeft: 'Tics que quedan' },
    controls: { seconds: { label: 'Segundos que quedan' } },
    warnings: {
      'no-room': 'No caben cinco frutas.',
      'few-dens': 'Con menos de tres guaridas, algunos lobos compartirán una.',
    },
    scenes: {
      'two-wolves': {
        title: 'Dos lobos a la vez',
        says: 'Los dos ganan 200 puntos y vuelven a sus guaridas.',
      },
      'shared-win': {
        title: 'Un empate',
        says: 'Cada uno ha cogido un melón como Caputxeta, así que comparten la victoria.',
      },
    },
  },
  ca: {
    stats: { girl: 'Lloc de Caputxeta', ticksLeft: 'Tics que queden' },
    controls: { seconds: { label: 'Segons que queden' } },
    warnings: {
      'no-room': 'No hi caben cinc fruites.',
      'few-dens': 'Amb menys de tres caus, alguns llops en compartiran un.',
    },
    scenes: {
      'two-wolves': {
        title: 'Dos llops alhora',
        says: 'Els dos guanyen 200 punts i tornen als seus caus.',
      },
      'shared-win': {
        title: 'Un empat',
        says: 'Cada u ha collit un meló com a Caputxeta, així que compartixen la victòria.',
      },
    },
  },
});

export const tools: ViewTools<CaputxetaParty> = {
  tiles: { ...solo.tiles, W: stacked(solo.tiles['.']!, seatDenArt(1)) },
  words: () => ({
    ...own(),
    tiles: { ...solo.words().tiles, W: words().den.name },
    stats: { ...own().stats, round: words().round },
    warnings: { ...solo.words().warnings, ...own().warnings },
  }),
};
