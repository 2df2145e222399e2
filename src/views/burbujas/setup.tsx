import type { JSX } from 'preact';
import type { Burbujas } from '../../games/burbujas/types.ts';
import { Choice } from '../../stage/ui/fields.tsx';
import type { SetupProps } from '../../stage/view.ts';
import { words } from './words.ts';

export function Setup({ options, onChange }: SetupProps<Burbujas>): JSX.Element | null {
  if (options.mode === 'calm') return null;
  const { waves = 'clustered' } = options;
  return (
    <Choice
      label={words().waves}
      value={waves}
      choices={(['clustered', 'uniform'] as const).map((value) => ({
        value,
        label: words().waveKinds[value].name,
      }))}
      about={words().waveKinds[waves].about}
      onChange={(value) => onChange({ waves: value })}
    />
  );
}
