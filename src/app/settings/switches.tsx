import type { JSX } from 'preact';
import { Toggle } from '../../stage/ui/fields.tsx';
import type { GameContext } from '../shell/game-context.ts';
import { isOn, setSwitch } from '../storage/settings.ts';

/** A game's own settings. */
export function Switches({ context }: { readonly context: GameContext }): JSX.Element | null {
  const { id, view } = context;
  if (!view.switches) return null;
  return (
    <div>
      {view.switches.map((each) => (
        <Toggle
          key={each.id}
          label={each.label()}
          checked={isOn(id, each)}
          onChange={(on) => setSwitch(id, each, on)}
        />
      ))}
    </div>
  );
}
