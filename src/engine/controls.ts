import type { Control } from './actions.ts';
import type { Game, Kit, Rules } from './contract.ts';
import { MAX_SCORE } from './limits.ts';
import { choice, fieldIn, fits, integer, type Schema } from './schema.ts';

/** A game's test controls: those that every game has, and its own. */
export function controlsOf<K extends Kit>(game: Game<K>): Schema {
  return { score: integer(0, MAX_SCORE), end: choice(['lost', 'won']), ...game.controls };
}

export function applyControl<K extends Kit>(
  game: Game<K>,
  rules: Rules<K>,
  state: K['state'],
  control: Control,
): boolean {
  const field = fieldIn(controlsOf(game), control.name);
  if (!field || !fits(field, control.value)) return false;
  if (control.name === 'score') {
    state.score = Number(control.value);
  } else if (control.name === 'end') {
    state.status = control.value === 'won' ? 'won' : 'lost';
    if (state.status === 'lost') state.cause = 'ended';
  } else {
    rules.control?.(state, control);
  }
  return true;
}
