import type { Game, Options } from '../../engine/contract/game.ts';
import { rulesetOf } from '../../engine/contract/ruleset.ts';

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

/** For a pupil's bot, which may send another game's move: that is refused here as under Node. */
export async function loadGameForBots(id: string, options: Options): Promise<Game> {
  const ids = Object.keys(PARTS).flatMap((path) => /games\/([^/]+)\/index/.exec(path)?.[1] ?? []);
  const all = await Promise.all(
    ids.filter((each) => each !== 'template').map((each) => loadGame(each, {})),
  );
  const moves = all.flatMap((game) => Object.entries(rulesetOf(game).moves));
  return { ...(await loadGame(id, options)), otherMoves: Object.fromEntries(moves) };
}
