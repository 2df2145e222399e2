import type { MoveSchema } from '../engine/contract/actions.ts';
import type { Game } from '../engine/contract/game.ts';
import { joinParts, rulesetOf } from '../engine/contract/ruleset.ts';
import { quote, RecuadroError } from '../engine/errors.ts';
import { type GameWithFaults, withFaults } from '../engine/faults/builds.ts';
import type { Run } from '../engine/run/run.ts';
import { CATALOGUES } from './faults.ts';
import * as list from './list.ts';
import * as parts from './parts.ts';

const PARTS: readonly Game[] = Object.values(parts);

/** Each game's solo part, with its own types. `findGame` gives the whole game. */
export const GAMES = Object.values(list);

export const ALL_MOVES: MoveSchema = Object.fromEntries(
  GAMES.flatMap((game: Game) => Object.entries(rulesetOf(game).moves)),
);

const WHOLE_GAMES = GAMES.map((game: Game) => {
  const joined = joinParts(game, ...PARTS.filter(({ id }) => id === game.id));
  return withFaults({ ...joined, otherMoves: ALL_MOVES }, CATALOGUES[game.id] ?? []);
});

export function findGame(id: unknown): GameWithFaults {
  const game = WHOLE_GAMES.find((each) => each.id === id);
  if (game) return game;
  const known = GAMES.map((each) => each.id).join(', ');
  const message = `Unknown game ${quote(id)}; the games are ${known}`;
  throw new RecuadroError('unknown-game', message, { subject: String(id) });
}

/**
 * What a script or a bot may send to a run. Another game's move is well-formed, and is refused like
 * any that the rules do not take: one script or bot can be tried on every game.
 */
export function movesKnownTo({ ruleset }: Run): MoveSchema {
  return { ...ALL_MOVES, ...ruleset.moves };
}
