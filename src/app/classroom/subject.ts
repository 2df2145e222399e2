import { RecuadroError } from '../../engine/errors.ts';
import { type GameWithFaults, withFaults } from '../../engine/faults/builds.ts';
import type { View } from '../../stage/view.ts';
import { loadView, VIEWS } from '../../views/index.ts';

/** The game that a class tests. */
export interface Subject {
  readonly name: string;
  readonly view: View;
  readonly game: GameWithFaults;
}

export async function loadSubject(id: string): Promise<Subject> {
  const listing = VIEWS.find((each) => each.id === id);
  if (!listing) throw new RecuadroError('unknown-game', 'No such game', { subject: id });
  const view = await loadView(listing);
  const faults = (await view.game.load.faults?.())?.faults ?? [];
  return { name: listing.name, view, game: withFaults(view.game, faults) };
}
