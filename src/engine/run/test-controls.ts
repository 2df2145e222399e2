import type { TestControl } from '../contract/actions.ts';
import type { Kit } from '../contract/game.ts';
import type { Ruleset } from '../contract/ruleset.ts';
import { choice, fieldIn, fits, integer, type Schema } from '../contract/schema.ts';
import { MAX_SCORE } from '../limits.ts';

/** A ruleset's test controls: those that every game has, and its own. */
export function controlsOf<K extends Kit>(ruleset: Ruleset<K>): Schema {
  return { score: integer(0, MAX_SCORE), end: choice(['lost', 'won']), ...ruleset.controls };
}

export function applyControl<K extends Kit>(
  ruleset: Ruleset<K>,
  state: K['state'],
  control: TestControl,
): boolean {
  const field = fieldIn(controlsOf(ruleset), control.name);
  if (!field || !fits(field, control.value)) return false;
  if (control.name === 'score') {
    state.score = Number(control.value);
  } else if (control.name === 'end') {
    state.status = control.value === 'won' ? 'won' : 'lost';
    if (state.status === 'lost') state.cause = 'ended';
  } else {
    ruleset.control?.(state, control);
  }
  return true;
}
