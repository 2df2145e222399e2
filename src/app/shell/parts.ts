import type { Game, Kit } from '../../engine/contract/game.ts';
import { modesOf } from '../../engine/contract/ruleset.ts';
import type { Replay } from '../../engine/run/replay.ts';
import { type Listing, VIEWS } from '../../views/index.ts';

// To the app, a part of a game, such as its party, is a game of its own with the id
// `<game>-<mode>`. So it has its own addresses, save, history and draft, and never displaces the
// solo game's. These ids are stored.

export interface Part extends Listing {
  /** None for a solo game. */
  readonly mode?: string;
}

export const PARTS: readonly Part[] = VIEWS.flatMap((listing) => [
  listing,
  ...Object.entries(listing.parts ?? {}).map(([mode, load]) => ({
    id: `${listing.id}-${mode}`,
    name: listing.name,
    mode,
    load,
  })),
]);

export const PARTIES = PARTS.filter(({ mode }) => mode === 'party');

export function findPart(id: string): Part | undefined {
  return PARTS.find((part) => part.id === id);
}

export function partId(gameId: string, mode: unknown): string {
  return (typeof mode === 'string' && findPart(`${gameId}-${mode}`)?.id) || gameId;
}

export function partIdOfGame<K extends Kit>(game: Game<K>): string {
  return partId(game.id, Object.keys(modesOf(game))[0]);
}

export function partIdOfReplay({ game, options }: Replay): string {
  return partId(game, options.mode);
}
