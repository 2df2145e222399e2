import type { Setup } from '../engine/contract.ts';
import { modesOf } from '../engine/ruleset.ts';
import type { View } from '../stage/view.ts';
import { language } from '../stage/words.ts';
import { words } from './words.ts';

export function nameOfLevel(view: View, mode: string, level: number): string {
  return view.levelName?.(mode, level) ?? words().levelNumber(level);
}

export function nameOfDay(day: string): string {
  const format = { dateStyle: 'long', timeZone: 'UTC' } as const;
  return new Date(day).toLocaleDateString(language.value, format);
}

/** What tells one set-up of a game from the others: "Original · Easy · 12×12". */
export function nameOfSetup(view: View, setup: Setup): string {
  if (setup.daily !== undefined) return `${words().daily} · ${nameOfDay(setup.daily)}`;
  const { mode, level } = setup;
  const variant = view.variantName?.(setup);
  const isChosen = modesOf(view.game)[mode]?.progression === 'difficulty' || level > 1;
  const parts = [
    view.words().modes[mode]?.name,
    variant ?? (isChosen && nameOfLevel(view, mode, level)),
  ];
  return parts.filter(Boolean).join(' · ');
}
