import { DOORS, KEYS, LOCKS } from '../../../games/gloton/adventure/rules/board.ts';
import type { GlotonAdventure } from '../../../games/gloton/adventure/rules/types.ts';
import { type Art, stacked } from '../../../stage/drawing/art.ts';
import { portrait } from '../../../stage/maze/marks.ts';
import type { ViewTools } from '../../../stage/view.ts';
import { biscuitArt } from '../art/food.ts';
import { tools as pantry } from '../tools.ts';
import { kindArt, runawayArt } from './art/cast.ts';
import { fittingArt, syrupArt } from './art/fittings.ts';
import { words } from './words/play.ts';
import { toolWords } from './words/tools.ts';

const onFloor = (art: Art): Art => stacked(pantry.tiles['_']!, portrait(art));

function bySymbol<T>(
  symbols: string,
  make: (symbol: string, index: number) => T,
): Record<string, T> {
  return Object.fromEntries(Array.from(symbols, (symbol, index) => [symbol, make(symbol, index)]));
}

const ARROWS = Object.keys(DOORS).join('');

export const tools: ViewTools<GlotonAdventure> = {
  tiles: {
    ...pantry.tiles,
    C: onFloor(kindArt('chaser', 0, 'down', 0, 'none')),
    A: onFloor(kindArt('ambusher', 0, 'down', 0, 'none')),
    R: onFloor(runawayArt('down', 0)),
    '~': onFloor(syrupArt),
    ':': onFloor(stacked(syrupArt, biscuitArt)),
    ...bySymbol(ARROWS + KEYS + LOCKS, (symbol) => onFloor(fittingArt(symbol)!)),
  },
  words() {
    const [shared, own] = [pantry.words(), toolWords()];
    const { chaser, ambusher, runaway, syrup, door, key, lock } = words();
    return {
      ...shared,
      tiles: {
        ...shared.tiles,
        C: chaser.name,
        A: ambusher.name,
        R: runaway.name,
        '~': syrup.name,
        ':': own.foodInSyrup,
        ...bySymbol(ARROWS, (_, index) => `${door.name} (${own.ways[index]})`),
        ...bySymbol(KEYS, (_, index) => `${key.name} (${own.shapes[index]})`),
        ...bySymbol(LOCKS, (_, index) => `${lock.name} (${own.shapes[index]})`),
      },
      warnings: { ...shared.warnings, ...own.warnings },
      scenes: {
        chaser: { title: chaser.name, says: own.scenes.chaser },
        ambusher: { title: ambusher.name, says: own.scenes.ambusher },
        runaway: { title: runaway.name, says: own.scenes.runaway },
        door: { title: door.name, says: own.scenes.door },
        syrup: { title: syrup.name, says: own.scenes.syrup },
        key: { title: key.name, says: own.scenes.key },
      },
    };
  },
};
