import { DX, DY } from '../../../engine/board/grid.ts';
import {
  BEETLES,
  BURROW,
  HEAD,
  KEY,
  MOUTHS,
  notation,
  NUMBERS,
  OPEN_GATE,
  PATH,
  SHUT_GATE,
  WATER,
} from '../../../games/lumbricina/adventure/rules/board.ts';
import type { WormAdventure } from '../../../games/lumbricina/adventure/rules/types.ts';
import { FLOOR, OBSTACLE, WALL } from '../../../games/lumbricina/rules/board.ts';
import { type Art, stacked } from '../../../stage/drawing/art.ts';
import type { ViewTools } from '../../../stage/view.ts';
import { stoneArt } from '../art/bed.ts';
import { wormPortrait } from '../art/worm.ts';
import { tools as solo } from '../tools.ts';
import { words as soloWords } from '../words/play.ts';
import { floorArt, pathArt, rippleArt, wallArt, waterArt } from './art/ground.ts';
import { beetleArt, mouthArt, openGateArt, shutGateArt } from './art/things.ts';
import { thingArt } from './board.ts';
import { words } from './words/play.ts';
import { toolWords } from './words/tools.ts';

const ARROWS = { up: '↑', down: '↓', left: '←', right: '→' };

const GROUND: Readonly<Record<string, Art>> = {
  [FLOOR]: stacked(),
  [WALL]: wallArt(0, true, true, false, true),
  [OBSTACLE]: stoneArt(0),
  [WATER]: stacked(waterArt(true, true, true, true), rippleArt),
  [HEAD]: wormPortrait,
  [PATH]: pathArt(0, false, false, false, false),
  [SHUT_GATE]: shutGateArt,
  [OPEN_GATE]: openGateArt,
};

/** A little smaller than in play, where some things spill over their tile. */
function fitted(art: Art, turn: number = 0): Art {
  return (pen) => {
    pen.translate(50, 50);
    pen.rotate(turn);
    pen.scale(0.82, 0.82);
    pen.translate(-50, -50);
    art(pen);
  };
}

function artOf(symbol: string): Art {
  const dir = BEETLES[symbol];
  if (dir) return fitted(beetleArt(0), Math.atan2(DY[dir], DX[dir]));
  return GROUND[symbol] ?? fitted(thingArt(symbol, symbol) ?? mouthArt(symbol));
}

function nameOf(symbol: string): string {
  const { things } = words();
  const dir = BEETLES[symbol];
  if (dir) return `${things.beetle[0]} ${ARROWS[dir]}`;
  if (MOUTHS.includes(symbol)) return `${things.tunnel[0]} ${symbol}`;
  if (NUMBERS.includes(symbol)) return `${toolWords().number} ${symbol}`;
  const names: Record<string, string | undefined> = {
    ...solo.words().tiles,
    ...toolWords().tiles,
    [BURROW]: things.burrow[0],
    [WATER]: things.water[0],
    [KEY]: things.key[0],
  };
  return names[symbol]!;
}

function bySymbol<T>(of: (symbol: string) => T): Record<string, T> {
  return Object.fromEntries(notation.symbols.split('').map((symbol) => [symbol, of(symbol)]));
}

function sceneWords(): Record<string, { title: string; says: string }> {
  const { things } = words();
  const titles: Record<string, string[]> = {
    ...things,
    'in-order': things.ripe,
    white: [soloWords().pills.white.name],
  };
  const scenes = Object.entries(toolWords().scenes);
  return Object.fromEntries(scenes.map(([id, says]) => [id, { title: titles[id]![0]!, says }]));
}

export const tools: ViewTools<WormAdventure> = {
  tiles: bySymbol((symbol) => stacked(floorArt(0, 0), artOf(symbol))),
  words: () => ({
    tiles: bySymbol(nameOf),
    warnings: { ...solo.words().warnings, ...toolWords().warnings },
    stats: { ...soloWords().stats, goal: toolWords().goal, turns: words().turns },
    controls: {},
    scenes: sceneWords(),
  }),
};
