import { layoutReader } from '../../../../engine/board/drawing.ts';
import type { Tile } from '../../../../engine/board/grid.ts';
import type { Setup } from '../../../../engine/contract/game.ts';
import { freshState } from '../../../../engine/contract/state.ts';
import { closingsOf } from '../../../../engine/party/closing-wall.ts';
import {
  arenaOf,
  beginRound,
  cloneMatch,
  newMatch,
  startOf,
} from '../../../../engine/party/match.ts';
import { FLOOR, WALL } from '../../rules/board.ts';
import { drawnBonus, drawnReds, drawnStarts, notation, START_LENGTH, type Start } from './board.ts';
import type { Laws } from './laws.ts';
import { placeReds } from './pills.ts';
import type { Arena, Worm, WormParty } from './types.ts';

type Layout = Pick<Arena, 'width' | 'height' | 'closings' | 'ground' | 'reds' | 'bonus'>;

const layoutOf = layoutReader((text): { layout: Layout; starts: Start[] } => {
  const drawing = notation.parse(text);
  const layout = {
    width: drawing.width,
    height: drawing.height,
    closings: closingsOf(drawing, (tile) => drawing.symbols[tile] === WALL),
    ground: drawing.symbols.replace(/[a-z\d]/g, FLOOR),
    reds: drawnReds(drawing),
    bonus: drawnBonus(drawing),
  };
  return { layout, starts: drawnStarts(drawing) };
});

export function createArena(setup: Setup<WormParty>, laws: Laws): Arena {
  // `layOut` gives it all the rest.
  const arena = { setup, ...freshState(setup), match: newMatch(setup) } as Arena;
  layOut(arena, laws);
  return arena;
}

/** P2: the next round. Nothing is left of the last but the wins and the points. */
export function layOut(arena: Arena, laws: Laws): void {
  beginRound(arena, laws);
  const { layout, starts } = layoutOf(arenaOf(arena, laws.arenas), arena.setup.board);
  Object.assign(arena, layout);
  arena.worms = arena.match.seats.map((_, seat) => newWorm(starts[startOf(arena, seat)]!, laws));
  arena.bonusSteps = layout.bonus ? laws.bonusSteps : 0;
  arena.pace = 0;
  placeReds(arena);
}

function newWorm({ body, heading }: Start, laws: Laws): Worm {
  return {
    body,
    trail: body.at(-1)!,
    heading,
    turns: [],
    speed: laws.startSpeed,
    progress: 0,
    growth: START_LENGTH - body.length,
    effects: [],
    crash: null,
  };
}

export function cloneArena(arena: Arena): Arena {
  const worms = arena.worms.map((worm) => ({ ...worm }));
  return { ...arena, match: cloneMatch(arena.match), worms };
}

export function setGround(arena: Arena, tile: Tile, symbol: string): void {
  arena.ground = arena.ground.slice(0, tile) + symbol + arena.ground.slice(tile + 1);
}
