import type { JSX } from 'preact';
import { Select, Toggle } from '../../stage/ui/fields.tsx';
import { dictionary } from '../../stage/words.ts';
import type { GameContext } from '../shell/game-context.ts';
import { changeSettings, isOn, setSwitch, settings, TILE_SIZES } from '../storage/settings.ts';

const words = dictionary({
  en: { tileSize: 'Tile size', fit: 'Fit the screen' },
  es: { tileSize: 'Tamaño de los recuadros', fit: 'Ajustar a la pantalla' },
  ca: { tileSize: 'Mida de les caselles', fit: 'Ajusta a la pantalla' },
});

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
      {view.hasTileSize && (
        <Select
          label={words().tileSize}
          value={settings.value.tileSize}
          choices={[undefined, ...TILE_SIZES].map((value) => ({
            value,
            label: value ? `${value} px` : words().fit,
          }))}
          onChange={(tileSize) => changeSettings({ tileSize })}
        />
      )}
    </div>
  );
}
