import { checksOf, type Checks } from '../../src/games/testing.ts';
import type { GameId } from '../../src/index.ts';
import { VIEWS } from '../../src/views/index.ts';

export { lines as rows, type Plan } from '../../src/games/testing.ts';
export { MINES } from '../../src/games/zapador/testing/checks.ts';

export type Listed = Checks['browser'] & { readonly id: GameId; readonly name: string };

/** Every game, each with the shortest of ways to both ends. */
export const GAMES: readonly Listed[] = await Promise.all(
  VIEWS.map(async ({ id, name }) => ({ id: id as GameId, name, ...(await checksOf(id)).browser })),
);

export function listed(id: GameId) {
  return GAMES.find((game) => game.id === id)!;
}
