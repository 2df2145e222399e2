import type { View } from '../stage/view.ts';

export interface Listing {
  readonly id: string;
  /** The same in every language. */
  readonly name: string;
  load(): Promise<{ readonly view: View }>;
}

/** Every game's view, in the order of the home screen. Each is fetched when it is asked for. */
export const VIEWS: readonly Listing[] = [
  { id: 'lumbricina', name: 'Lumbricina', load: () => import('./lumbricina/index.ts') },
];
