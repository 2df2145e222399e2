import { notation, STONE } from '../../../games/block-puzzle/adventure/rules/board.ts';
import type { BlockAdventure } from '../../../games/block-puzzle/adventure/rules/types.ts';
import { stacked } from '../../../stage/drawing/art.ts';
import type { ViewTools } from '../../../stage/view.ts';
import { dictionary } from '../../../stage/words.ts';
import { tools as solo } from '../tools.ts';
import { THING_ARTS } from './art/things.ts';
import { stoneArt } from './art/wall.ts';
import { nameOf } from './words/narrator.ts';
import { words } from './words/play.ts';

const own = dictionary({
  en: {
    marked: 'Marked',
    walledIn: 'Neither the row nor the column of this tile can ever go.',
    lastPiece: 'The last piece leaves a swallow on the wall, and the level is lost.',
  },
  es: {
    marked: 'Marcados',
    walledIn: 'Ni la fila ni la columna de este azulejo pueden irse nunca.',
    lastPiece: 'La última pieza deja una golondrina en la pared, y se pierde el nivel.',
  },
  ca: {
    marked: 'Marcats',
    walledIn: 'Ni la fila ni la columna d’este taulellet se’n poden anar mai.',
    lastPiece: 'L’última peça deixa una oroneta en la paret, i es perd el nivell.',
  },
});

const socket = solo.tiles['.']!;
const onSockets = Object.entries(THING_ARTS).map(
  ([symbol, art]) => [symbol, stacked(socket, art)] as const,
);

export const tools: ViewTools<BlockAdventure> = {
  tiles: {
    '.': socket,
    '#': solo.tiles['#']!,
    [STONE]: stoneArt(0),
    ...Object.fromEntries(onSockets),
  },
  words() {
    const { things, freed, used, left, noPieces } = words();
    const { warnings, stats } = solo.words();
    // A thing's scene shows just what the legend says of it.
    const scenes = Object.entries(things).map(
      ([id, { name, gives }]) => [id, { title: name, says: gives }] as const,
    );
    return {
      tiles: Object.fromEntries(
        notation.symbols.split('').map((symbol) => [symbol, nameOf(symbol)]),
      ),
      warnings: { ...warnings, 'walled-in': own().walledIn },
      stats: { freed, marked: own().marked, used, left, lines: stats.lines },
      controls: {},
      scenes: {
        ...Object.fromEntries(scenes),
        'no-pieces': { title: noPieces, says: own().lastPiece },
      },
    };
  },
};
