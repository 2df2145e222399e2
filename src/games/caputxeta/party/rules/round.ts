import { layoutReader } from '../../../../engine/board/drawing.ts';
import { cloneCharacter, walkerOn } from '../../../../engine/board/maze/walker.ts';
import { createDice, seedFromText } from '../../../../engine/board/random.ts';
import type { Setup } from '../../../../engine/contract/game.ts';
import { freshState } from '../../../../engine/contract/state.ts';
import {
  awardWin,
  beginRound,
  cloneMatch,
  type MatchState,
  newMatch,
  startOf,
} from '../../../../engine/party/match.ts';
import { layOut } from '../../rules/board.ts';
import type { Layout } from '../../rules/types.ts';
import { denOf, notation } from './board.ts';
import { growFruit } from './fruit.ts';
import type { Laws } from './laws.ts';
import type { CaputxetaParty, Chase, Round, Wolf } from './types.ts';

// In a cycle of rounds each seat is the girl once, on the same arena and with the same luck.

type Opening = MatchState & Pick<Chase, 'setup'>;

const readLayout = layoutReader((board) => layOut(notation.parse(board)));

/** Counts from 0. */
function cycleOf({ setup, match }: MatchState): number {
  return Math.floor((match.round - 1) / setup.players);
}

export function arenaIndexOf(state: MatchState, laws: Laws): number {
  return (state.setup.level - 1 + cycleOf(state)) % laws.arenas.length;
}

export function createChase(setup: Setup<CaputxetaParty>, laws: Laws): Chase {
  const opening = { setup, ...freshState(setup), match: newMatch(setup) };
  return openRound(opening, laws);
}

export function openRound(state: Opening, laws: Laws): Chase {
  const { setup, match } = state;
  if (match.round % setup.players === 0) {
    for (const seat of match.seats) seat.score = 0;
  }
  beginRound(state, laws);
  const luck = seedFromText(`${setup.seed} ${cycleOf(state)}`);
  state.random = createDice(luck).random;

  const layout = readLayout(laws.arenas[arenaIndexOf(state, laws)]!, setup.board);
  const starts = match.seats.map((_, seat) => startOf(state, seat));
  const position = walkerOn(layout, layout.start, 'down');
  const round: Round = {
    layout,
    girl: { position, turn: undefined, seat: starts.indexOf(0), safeFor: 0, gathered: 0 },
    wolves: createWolves(layout, starts, laws),
    fruits: layout.fruits.map(({ kind, tile }) => ({ kind, tile })),
    fruitDice: createDice(~luck),
  };
  growFruit(round, laws);
  return Object.assign(state, round);
}

/** The first start is the girl's. The game's own wolves take those that no seat has. */
function createWolves(layout: Layout, starts: readonly number[], laws: Laws): Wolf[] {
  return Array.from({ length: Math.max(laws.leastWolves, starts.length - 1) }, (_, index) => {
    const den = denOf(layout, index);
    const seat = starts.includes(index + 1) ? starts.indexOf(index + 1) : null;
    return { position: walkerOn(layout, den, 'down'), turn: undefined, seat, den };
  });
}

export function endRound(chase: Chase, laws: Laws): void {
  if (chase.match.round % chase.setup.players === 0) awardWin(chase, laws.takersOf(chase));
  else chase.status = 'cleared';
}

export function cloneChase(chase: Chase): Chase {
  return {
    ...chase,
    match: cloneMatch(chase.match),
    girl: cloneCharacter(chase.girl),
    wolves: chase.wolves.map(cloneCharacter),
    fruitDice: { ...chase.fruitDice },
  };
}
