import type { Game, Options } from '../../engine/contract/game.ts';

const PARTS = import.meta.glob<Record<string, Game>>([
  '../../games/*/index.ts',
  '../../games/*/{party,adventure}/index.ts',
]);

/** The part of a game that has this mode. No other is fetched, so a start screen costs little. */
export async function loadGame(id: string, { mode = '', build }: Options): Promise<Game> {
  const load = PARTS[`../../games/${id}/${mode}/index.ts`] ?? PARTS[`../../games/${id}/index.ts`]!;
  const game = Object.values(await load()).find((part) => part.id === id)!;
  if (build === undefined) return game;
  const { withFaults } = await import('../../engine/faults/builds.ts');
  return withFaults(game, (await game.load.faults!()).faults);
}
