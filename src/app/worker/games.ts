import type { Game } from '../../engine/contract/game.ts';
import * as list from '../../games/list.ts';

const PARTS = import.meta.glob<Record<string, Game>>('../../games/*/{party,adventure}/index.ts');

/** The part of a game that has this mode. A party or an adventure is fetched only when asked for. */
export async function loadGame(id: string, { mode = '' }: { mode?: string }): Promise<Game> {
  const loadPart = PARTS[`../../games/${id}/${mode}/index.ts`];
  if (loadPart) return (await loadPart())[mode]!;
  return Object.values<Game>(list).find((game) => game.id === id)!;
}
