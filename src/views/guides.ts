import type { Guide } from '../stage/teaching/guide.ts';

const GUIDES = import.meta.glob<Guide>('./*/teaching/guide.ts', { import: 'guide' });

/** The pictures of a solo game's instructions. Its other parts have none. */
export async function loadGuide(id: string): Promise<Guide> {
  return (await GUIDES[`./${id}/teaching/guide.ts`]?.()) ?? { steps: [] };
}
