import { FIND_KINDS, FIND_SYMBOLS, STARTS } from '../../../games/bombardero/party/rules/board.ts';
import type { BombarderoParty } from '../../../games/bombardero/party/rules/types.ts';
import { stacked } from '../../../stage/drawing/art.ts';
import type { ViewTools } from '../../../stage/view.ts';
import { dictionary } from '../../../stage/words.ts';
import { sandArt, stoneArt } from '../art/quarry.ts';
import { wallArt } from './art/arena.ts';
import { seatMinerArt } from './art/miners.ts';
import { findArt } from './art/things.ts';
import { words } from './words.ts';

const own = dictionary({
  en: {
    path: 'Path',
    start: (symbol: string) => `Start ${symbol}`,
    warnings: {
      'open-border': 'There is no rock at this edge. It stops the miners all the same.',
      'no-shelter': 'A miner who starts here may have nowhere to hide from his first bomb.',
      'cut-off': 'Rock parts this start from start 1, so their miners can never meet.',
      uneven: 'The arena is not its own mirror image here, so some start may be better.',
    },
    scenes: {
      'step-back': {
        title: 'A bomb beside a wall',
        says: 'With a wall in front, the miner steps back and plants where he stood.',
      },
      'last-standing': {
        title: 'The last miner standing',
        says: 'The blast catches one miner, and the other takes the round.',
      },
      'closing-wall': {
        title: 'The wall closes in',
        says: 'The corners are marked, and a second later the wall crushes the miner who stays.',
      },
    },
  },
  es: {
    path: 'Camino',
    start: (symbol) => `Salida ${symbol}`,
    warnings: {
      'open-border': 'En este borde falta la roca, aunque frena igual a los mineros.',
      'no-shelter': 'Quien salga de aquí puede no tener dónde resguardarse de su primera bomba.',
      'cut-off': 'La roca separa esta salida de la 1, así que sus mineros nunca se encontrarán.',
      uneven: 'La arena no es simétrica aquí, así que alguna salida puede ser mejor.',
    },
    scenes: {
      'step-back': {
        title: 'Una bomba junto al muro',
        says: 'Con un muro delante, el minero da un paso atrás y pone la bomba donde estaba.',
      },
      'last-standing': {
        title: 'El último minero en pie',
        says: 'La explosión alcanza a un minero y el otro se lleva la ronda.',
      },
      'closing-wall': {
        title: 'El cerco se cierra',
        says: 'Se marcan las esquinas y, un segundo después, el cerco aplasta al que se queda.',
      },
    },
  },
  ca: {
    path: 'Camí',
    start: (symbol) => `Eixida ${symbol}`,
    warnings: {
      'open-border': 'En esta vora falta la roca, encara que frena igual els miners.',
      'no-shelter': 'Qui isca d’ací pot no tindre on amagar-se de la seua primera bomba.',
      'cut-off': 'La roca separa esta eixida de la 1, així que els seus miners no es trobaran mai.',
      uneven: 'L’arena no és simètrica ací, així que alguna eixida pot ser millor.',
    },
    scenes: {
      'step-back': {
        title: 'Una bomba al costat del mur',
        says: 'Amb un mur davant, el miner fa un pas arrere i posa la bomba on estava.',
      },
      'last-standing': {
        title: 'L’últim miner en peu',
        says: 'L’explosió agafa un miner i l’altre s’emporta la ronda.',
      },
      'closing-wall': {
        title: 'El setge es tanca',
        says: 'Es marquen els cantons i, un segon després, el setge esclafa qui s’hi queda.',
      },
    },
  },
});

const THINGS = [
  { symbol: '#', art: wallArt(0, 0), name: () => words().wall.name },
  { symbol: 'X', art: stoneArt(1, 'bedrock'), name: () => words().rock.name },
  ...STARTS.map((symbol, seat) => ({
    symbol,
    art: seatMinerArt(seat, 'down', 0, 'keen'),
    name: () => own().start(symbol),
  })),
  ...FIND_KINDS.map((kind) => ({
    symbol: FIND_SYMBOLS[kind],
    art: findArt(kind),
    name: () => words().finds[kind].name,
  })),
];

export const tools: ViewTools<BombarderoParty> = {
  tiles: {
    '.': sandArt,
    ...Object.fromEntries(THINGS.map(({ symbol, art }) => [symbol, stacked(sandArt, art)])),
  },
  words: () => ({
    ...own(),
    tiles: {
      '.': own().path,
      ...Object.fromEntries(THINGS.map(({ symbol, name }) => [symbol, name()])),
    },
    stats: words().stats,
    controls: {},
  }),
};
