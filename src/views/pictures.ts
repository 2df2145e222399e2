const PICTURES = import.meta.glob<string>('./*/picture.avif', { eager: true, import: 'default' });

/** The address of a game's picture for the home screen, which `npm run pictures` makes. */
export function pictureOf(id: string): string | undefined {
  return PICTURES[`./${id}/picture.avif`];
}
