import { layoutReader } from '../../../../engine/board/drawing.ts';
import { pointOf, type Tile } from '../../../../engine/board/grid.ts';
import { cloneCharacter, walkerOn } from '../../../../engine/board/maze/walker.ts';
import type { Setup } from '../../../../engine/contract/game.ts';
import { freshState } from '../../../../engine/contract/state.ts';
import {
  arenaOf,
  beginRound,
  cloneMatch,
  type MatchState,
  newMatch,
  startOf,
} from '../../../../engine/party/match.ts';
import { layOut, notation } from './board.ts';
import type { Laws } from './laws.ts';
import type { Arena, BombarderoParty, Contest, Miner } from './types.ts';

const readArena = layoutReader((board) => layOut(notation.parse(board)));

/** P3: he faces the middle, so that the starts are mirror images in that too. */
function minerOn(arena: Arena, tile: Tile, laws: Laws): Miner {
  const facing = 2 * pointOf(arena, tile).x < arena.width ? 'right' : 'left';
  return {
    position: walkerOn(arena, tile, facing),
    facing,
    held: undefined,
    asked: undefined,
    waitingBomb: undefined,
    isBacking: false,
    gear: laws.firstGear,
    fall: undefined,
  };
}

type Bare = MatchState & Pick<Contest, 'setup'>;

function nextRound(state: Bare, laws: Laws): Omit<Contest, keyof Bare> {
  beginRound(state, laws);
  const arena = readArena(arenaOf(state, laws.arenas), state.setup.board);
  const { ground, maze, finds, starts } = arena;
  const miners = state.match.seats.map((_, seat) =>
    minerOn(arena, starts[startOf(state, seat)]!, laws),
  );
  return { arena, ground, maze, miners, bombs: [], blasts: [], finds };
}

export function createContest(setup: Setup<BombarderoParty>, laws: Laws): Contest {
  const bare = { setup, ...freshState(setup), match: newMatch(setup) };
  return Object.assign(bare, nextRound(bare, laws));
}

export function beginLevel(contest: Contest, laws: Laws): void {
  Object.assign(contest, nextRound(contest, laws));
}

export function cloneContest(contest: Contest): Contest {
  const miners = contest.miners.map(cloneCharacter);
  return { ...contest, match: cloneMatch(contest.match), miners };
}
