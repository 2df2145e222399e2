import { PILLS, STARTS } from '../../../games/lumbricina/party/rules/board.ts';
import type { WormParty } from '../../../games/lumbricina/party/rules/types.ts';
import { FLOOR, OBSTACLE, PILL_SYMBOLS, WALL } from '../../../games/lumbricina/rules/board.ts';
import { type Art, disc, INK, label, stacked, WHITE } from '../../../stage/drawing/art.ts';
import type { ViewTools } from '../../../stage/view.ts';
import { dictionary } from '../../../stage/words.ts';
import { tools as solo } from '../tools.ts';
import { words } from './words.ts';

const own = dictionary({
  en: {
    start: (symbol: string) => `Start ${symbol}`,
    uneven: 'This tile differs from the one opposite, so one start may be better than another.',
    scenes: {
      red: { title: 'Red pill', says: 'The red worm grows from 3 tiles to 6.' },
      'last-alive': {
        title: 'The last one alive',
        says: 'The red worm runs into the frame, and the blue one takes the round.',
      },
      'head-on': {
        title: 'Head on',
        says: 'Both heads enter one tile. Both worms are out, and the round is drawn.',
      },
    },
  },
  es: {
    start: (symbol: string) => `Salida ${symbol}`,
    uneven: 'Este recuadro no es como el opuesto, y una salida puede ser mejor que otra.',
    scenes: {
      red: { title: 'Pastilla roja', says: 'La lombriz roja crece de 3 recuadros a 6.' },
      'last-alive': {
        title: 'La última viva',
        says: 'La lombriz roja choca con el borde y la azul se lleva la ronda.',
      },
      'head-on': {
        title: 'De frente',
        says: 'Las dos cabezas entran en un recuadro. Caen las dos y la ronda queda en empate.',
      },
    },
  },
  ca: {
    start: (symbol: string) => `Eixida ${symbol}`,
    uneven: 'Esta casella no és com l’oposada, i una eixida pot ser millor que una altra.',
    scenes: {
      red: { title: 'Pastilla roja', says: 'El cuc roig creix de 3 caselles a 6.' },
      'last-alive': {
        title: 'L’últim viu',
        says: 'El cuc roig xoca amb la vora i el blau s’emporta la ronda.',
      },
      'head-on': {
        title: 'De front',
        says: 'Els dos caps entren en una casella. Cauen els dos i la ronda queda en empat.',
      },
    },
  },
});

const SOLO_SYMBOLS = [FLOOR, WALL, OBSTACLE, ...PILLS.map((pill) => PILL_SYMBOLS[pill])];

/** Seats take the starts in turn, so a start has a number and no seat's colour. */
function startArt(symbol: string): Art {
  return stacked(solo.tiles[FLOOR]!, (pen) => {
    disc(pen, INK, 50, 50, 44);
    label(pen, WHITE, symbol, 50, 50, 62);
  });
}

function bySymbol<T>(ofSolo: Record<string, T>, ofStart: (symbol: string) => T): Record<string, T> {
  return Object.fromEntries([
    ...SOLO_SYMBOLS.map((symbol) => [symbol, ofSolo[symbol]!] as const),
    ...STARTS.map((symbol) => [symbol, ofStart(symbol)] as const),
  ]);
}

export const tools: ViewTools<WormParty> = {
  tiles: bySymbol(solo.tiles, startArt),
  words: () => ({
    tiles: bySymbol(solo.words().tiles, own().start),
    warnings: { ...solo.words().warnings, uneven: own().uneven },
    stats: words().stats,
    controls: {},
    scenes: own().scenes,
  }),
};
