import type { JSX } from 'preact';
import type { Burbujas } from '../../../games/burbujas/rules/types.ts';
import { Choice } from '../../../stage/ui/fields.tsx';
import type { OptionWords, SetupProps } from '../../../stage/view.ts';
import { words } from '../words/play.ts';

export function optionWords(): Record<string, OptionWords> {
  const { clustered, uniform } = words().waveKinds;
  const values = { clustered: clustered.name, uniform: uniform.name };
  return { waves: { label: words().waves, values } };
}

export function Setup({ options, onChange, refusalOf }: SetupProps<Burbujas>): JSX.Element | null {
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
      about={words().waveKinds[waves]?.about}
      refusal={refusalOf('waves')}
      onChange={(value) => onChange({ waves: value })}
    />
  );
}
