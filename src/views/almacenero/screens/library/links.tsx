import type { JSX } from 'preact';
import type { Almacenero } from '../../../../games/almacenero/rules/types.ts';
import { Page } from '../../../../stage/ui/page.tsx';
import type { Host } from '../../../../stage/view.ts';
import { openCollection, type StoredCollection } from '../../library/collections.ts';
import { libraryWords } from '../../words/library.ts';
import { words } from '../../words/play.ts';

export type AlmaceneroHost = Host<Almacenero>;

/** Nothing here is random, and with one seed a level that was left half done opens as it was. */
export const SEED = 0;

/** Levels count from 1. */
export interface LevelPlace {
  readonly id: string;
  readonly number: number;
}

export function levelAddress(host: AlmaceneroHost, { id, number }: LevelPlace): string {
  return host.address('puzzle', { id, n: String(number) });
}

/** The collection's screen, scrolled to a level. */
export function collectionAddress(host: AlmaceneroHost, id: string, number?: number): string {
  return host.address('collection', number ? { id, n: String(number) } : { id });
}

/** The run's `from`, which its save keeps, is `<collection id>/<level number>`. */
export function playLevel(
  host: AlmaceneroHost,
  { id, levels }: StoredCollection,
  number: number,
  mode: Almacenero['mode'],
): void {
  host.play({ seed: SEED, mode, board: levels[number - 1]!.board.join('\n') }, `${id}/${number}`);
}

export function placeFrom(from: string | undefined): LevelPlace | undefined {
  const [, id, number] = /^(\w+)\/(\d+)$/.exec(from ?? '') ?? [];
  return id ? { id, number: Number(number) } : undefined;
}

/** "Level 3 · Its title · Its collection"; only the first, once the collection is removed. */
export async function nameOfPlace(host: AlmaceneroHost, from: string): Promise<string | undefined> {
  const place = placeFrom(from);
  if (!place) return undefined;
  const collection = await openCollection(host.shelf, place.id);
  const numbered = libraryWords().level(place.number);
  const title = collection?.levels[place.number - 1]?.title;
  const saysMore = title !== numbered && title !== String(place.number);
  return [numbered, saysMore && title, collection?.title].filter(Boolean).join(' · ');
}

/** For the address of a collection or a level that this device does not have. */
export function Missing({ host }: { readonly host: AlmaceneroHost }): JSX.Element {
  return (
    <Page title={words().collections} back={host.address('collections')}>
      <p>{libraryWords().missing}</p>
    </Page>
  );
}
