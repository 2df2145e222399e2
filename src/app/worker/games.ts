import type { Game, Options } from '../../engine/contract/game.ts';
import * as list from '../../games/list.ts';

const PARTS = import.meta.glob<Record<string, Game>>('../../games/*/{party,adventure}/index.ts');

/** The part of a game that has this mode. A party or an adventure is fetched only when asked for. */
export async function loadGame(id: string, { mode = '', build }: Options): Promise<Game> {
  const loadPart = PARTS[`../../games/${id}/${mode}/index.ts`];
  if (loadPart) return (await loadPart())[mode]!;
  const game = Object.values<Game>(list).find((each) => each.id === id)!;
  if (build === undefined) return game;
  const { withFaults } = await import('../../engine/faults/builds.ts');
  return withFaults(game, (await game.load.faults!()).faults);
}
