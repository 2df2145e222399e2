import type { StarScheme } from '../stage/stars.ts';
import type { View } from '../stage/view.ts';

export interface Listing {
  readonly id: string;
  /** The same in every language. */
  readonly name: string;
  /** The module's `view` is a `View` of its own game. */
  load(): Promise<{ readonly view: unknown }>;
  /** By mode: the views of its other parts, such as a party. */
  readonly parts?: Readonly<Record<string, Listing['load']>>;
  /** In a game with no adventure. It comes without the game, for the home screen. */
  loadStars?(): Promise<{ readonly scheme: StarScheme }>;
}

/** The app hands a view only what came from that view's own game, so it can forget which it is. */
export async function loadView(listing: Listing): Promise<View> {
  return (await listing.load()).view as View;
}

/** Every game's view, in the order of the home screen. Each is fetched when it is asked for. */
export const VIEWS: readonly Listing[] = [
  {
    id: 'lumbricina',
    name: 'Lumbricina',
    load: () => import('./lumbricina/index.ts'),
    parts: {
      party: () => import('./lumbricina/party/index.ts'),
      adventure: () => import('./lumbricina/adventure/index.ts'),
    },
  },
  {
    id: 'block-puzzle',
    name: 'Block Puzzle',
    load: () => import('./block-puzzle/index.ts'),
    parts: { adventure: () => import('./block-puzzle/adventure/index.ts') },
  },
  {
    id: 'zapador',
    name: 'Zapador',
    load: () => import('./zapador/index.ts'),
    loadStars: () => import('./zapador/stars.ts'),
  },
  {
    id: 'burbujas',
    name: 'Burbujas',
    load: () => import('./burbujas/index.ts'),
    loadStars: () => import('./burbujas/stars.ts'),
  },
  {
    id: 'bombardero',
    name: 'Bombardero',
    load: () => import('./bombardero/index.ts'),
    parts: {
      party: () => import('./bombardero/party/index.ts'),
      adventure: () => import('./bombardero/adventure/index.ts'),
    },
  },
  {
    id: 'gloton',
    name: 'Glotón',
    load: () => import('./gloton/index.ts'),
    parts: { adventure: () => import('./gloton/adventure/index.ts') },
  },
  {
    id: 'almacenero',
    name: 'Almacenero',
    load: () => import('./almacenero/index.ts'),
    loadStars: () => import('./almacenero/stars.ts'),
  },
  {
    id: 'caputxeta',
    name: 'Caputxeta',
    load: () => import('./caputxeta/index.ts'),
    loadStars: () => import('./caputxeta/stars.ts'),
    parts: { party: () => import('./caputxeta/party/index.ts') },
  },
];
