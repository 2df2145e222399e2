import type { Prompts } from '../stage/teaching/prompts.ts';

const PROMPTS = import.meta.glob<Prompts>('./*/teaching/prompts.ts', { import: 'prompts' });

/** The prompts of a first game, by the game's own id. */
export async function loadPrompts(gameId: string): Promise<Prompts | undefined> {
  return PROMPTS[`./${gameId}/teaching/prompts.ts`]?.();
}
