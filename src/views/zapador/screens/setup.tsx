import { FolderOpen, Lightbulb, Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { rulesetOf } from '../../../engine/contract/ruleset.ts';
import { zapador } from '../../../games/zapador/index.ts';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { Choice, NumberField, type Range, Toggle } from '../../../stage/ui/fields.tsx';
import type { SetupProps } from '../../../stage/view.ts';
import { words } from '../words/play.ts';

const FIRST_CUSTOM = {
  original: { size: 12, percent: 15 },
  classic: { width: 20, height: 12, mines: 40 },
};
const NO_CUSTOM = {
  size: undefined,
  percent: undefined,
  width: undefined,
  height: undefined,
  mines: undefined,
};

export function Setup(props: SetupProps<Zapador>): JSX.Element {
  const { options, onChange, refusalOf, host } = props;
  const { mode = 'original', level, firstOpen } = options;
  const deal = options.deal ?? 'fair';
  const isCustom = (options.size ?? options.width) !== undefined;

  // A custom board stands in for the level, so choosing a level puts it away.
  useLayoutEffect(() => {
    if (isCustom && level !== undefined) onChange(NO_CUSTOM);
  }, [level]);

  return (
    <>
      <Toggle
        label={words().custom}
        checked={isCustom}
        onChange={(on) =>
          onChange(on ? { ...FIRST_CUSTOM[mode], level: undefined } : { ...NO_CUSTOM, level: 1 })
        }
      />
      {isCustom && <CustomFields {...props} />}
      <Choice
        label={words().deal}
        value={deal}
        choices={(['fair', 'random'] as const).map((value) => ({
          value,
          label: words().deals[value],
        }))}
        about={words().dealsAbout[deal]}
        refusal={refusalOf('deal')}
        onChange={(value) => onChange({ deal: value, firstOpen: undefined })}
      />
      {mode === 'classic' && deal === 'random' && (
        <Toggle
          label={words().firstTile}
          checked={firstOpen === 'tile'}
          onChange={(on) => onChange({ firstOpen: on ? 'tile' : undefined })}
        />
      )}
      <div class="row">
        <Button icon={Lightbulb} label={words().lessons} href={host.address('lessons')} />
        <Button icon={Timer} label={words().records} href={host.address('times')} />
        <Button icon={FolderOpen} label={words().openBoard} href={host.address('open')} />
      </div>
    </>
  );
}

function CustomFields({ options, onChange, refusalOf }: SetupProps<Zapador>): JSX.Element {
  const schema = rulesetOf(zapador, options).options;
  const names =
    options.mode === 'classic'
      ? (['width', 'height', 'mines'] as const)
      : (['size', 'percent'] as const);
  return (
    <div class="row">
      {names.map((name) => (
        <NumberField
          key={name}
          {...(schema[name] as Range)}
          label={words()[name]}
          value={options[name] === undefined ? undefined : Number(options[name])}
          refusal={refusalOf(name)}
          onChange={(value) => onChange({ [name]: value })}
        />
      ))}
    </div>
  );
}
