import type { Game, Kit } from '../../engine/contract/game.ts';
import { modesOf } from '../../engine/contract/ruleset.ts';
import type { Replay } from '../../engine/run/replay.ts';
import { type Listing, loadView, VIEWS } from '../../views/index.ts';
import { onRequest } from './on-request.ts';
import type { Route } from './routes.ts';

// To the app, a part of a game, such as its party, is a game of its own with the id
// `<game>-<mode>`. So it has its own addresses, save, history and draft, and never displaces the
// solo game's. So is each build with planted faults, as `<game>-build-<code>`. These ids are stored.

const BUILD = '-build-';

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
  const [gameId, code] = id.split(BUILD);
  const part = PARTS.find((each) => each.id === gameId);
  if (code === undefined) return part;
  return part && !part.mode
    ? { id, name: part.name, load: () => onRequest(loadAsBuild(part, code)) }
    : undefined;
}

async function loadAsBuild(solo: Part, code: string): ReturnType<Part['load']> {
  const [view, { loadBuild }] = await Promise.all([
    loadView(solo),
    import('../../engine/faults/builds.ts'),
  ]);
  return { view: { ...view, game: await loadBuild(view.game, code) } };
}

export function partId(gameId: string, mode: unknown, build?: unknown): string {
  if (typeof build === 'string') return gameId.split(BUILD)[0] + BUILD + build;
  const id = `${gameId}-${String(mode)}`;
  return PARTS.some((part) => part.id === id) ? id : gameId;
}

export function partOfRoute({ first, params }: Route): Part | undefined {
  return findPart(partId(first, params.get('mode'), params.get('build')));
}

export function partIdOfGame<K extends Kit>(game: Game<K>): string {
  return partId(game.id, Object.keys(modesOf(game))[0], game.build);
}

export function partIdOfReplay({ game, options }: Replay): string {
  return partId(game, options.mode, options.build);
}
