import type { JSX } from 'preact';
import type { Game, Setup } from '../../engine/contract/game.ts';
import { modesOf } from '../../engine/contract/ruleset.ts';
import { RecuadroError } from '../../engine/errors.ts';
import { settleOptions, tableOf } from '../../engine/run/setup.ts';
import type { View } from '../../stage/view.ts';
import { dictionary } from '../../stage/words.ts';
import { nameOfSetup } from '../shell/words.ts';

const own = dictionary({ en: { table: 'Table' }, es: { table: 'Tabla' }, ca: { table: 'Taula' } });

/** Every mode, at every level that is a difficulty. */
export function presetsOf(game: Game): object[] {
  return Object.entries(modesOf(game)).flatMap(([mode, { progression, levels }]) => {
    const length = progression === 'difficulty' ? levels : 1;
    return Array.from({ length }, (_, index) => ({ mode, level: index + 1 }));
  });
}

/** The tables that these options belong to, each with a set-up that stands for it. */
export function tablesOf(game: Game, optionSets: readonly object[]): Map<string, Setup> {
  const tables = new Map<string, Setup>();
  for (const options of optionSets) {
    try {
      const setup = settleOptions(game, options);
      const key = tableOf(game, setup);
      if (key !== undefined && !tables.has(key)) tables.set(key, setup);
    } catch (error) {
      // A run imported from a newer version may have options that this one has no table for.
      if (!(error instanceof RecuadroError)) throw error;
    }
  }
  return tables;
}

interface TablePickerProps {
  readonly view: View;
  readonly tables: ReadonlyMap<string, Setup>;
  readonly value: string;
  readonly onChange: (table: string) => void;
}

export function TablePicker({
  view,
  tables,
  value,
  onChange,
}: TablePickerProps): JSX.Element | null {
  if (tables.size < 2) return null;
  return (
    <label class="field">
      <span>{own().table}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {[...tables].map(([key, setup]) => (
          <option key={key} value={key}>
            {nameOfSetup(view, setup)}
          </option>
        ))}
      </select>
    </label>
  );
}
