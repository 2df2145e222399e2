import type { JSX } from 'preact';
import { rulesetOf } from '../../../engine/contract/ruleset.ts';
import { bombardero } from '../../../games/bombardero/index.ts';
import type { Bombardero } from '../../../games/bombardero/rules/types.ts';
import { Choice } from '../../../stage/ui/fields.tsx';
import type { OptionWords, SetupProps, SummaryProps } from '../../../stage/view.ts';
import { words } from '../words/play.ts';

export function optionWords(): Record<string, OptionWords> {
  return { reach: { label: words().reach }, bombs: { label: words().stats.bombs } };
}

/** B5: the two reaches that have score tables. */
export function Setup({ options, onChange, refusalOf }: SetupProps<Bombardero>): JSX.Element {
  const { usualReach } = rulesetOf(bombardero, options).laws;
  const reach = options.reach ?? usualReach;
  return (
    <Choice
      label={words().reach}
      value={reach}
      choices={[usualReach, 1].map((value) => ({ value, label: words().tiles(value) }))}
      about={reach === 1 ? words().shortReach : undefined}
      refusal={refusalOf('reach')}
      onChange={(chosen) => onChange({ reach: chosen === usualReach ? undefined : chosen })}
    />
  );
}

/** B10: what the level's points came from. */
export function Summary({ run }: SummaryProps<Bombardero>): JSX.Element | null {
  const { detail, stats, status } = run.look();
  if (status === 'lost' || !detail.passage) return null;
  return <p class="soft">{words().toSpare(detail.secondsLeft, stats.bombs)}</p>;
}
