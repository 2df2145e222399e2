import type { JSX } from 'preact';
import { sounds } from '../../stage/sound/sounds.ts';
import { Choice, Toggle } from '../../stage/ui/fields.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { percent } from '../../stage/words.ts';
import { addressOf, HOME } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { changeSettings, DEFAULT_VOLUME, settings, type Settings } from '../storage/settings.ts';
import { DataSettings } from './data-settings.tsx';
import { KeySettings } from './key-settings.tsx';
import { OfflineSettings } from './offline-settings.tsx';
import { settingsWords } from './words.ts';
import './settings.css';

export function SettingsScreen({ params }: { readonly params: URLSearchParams }): JSX.Element {
  const paused = params.get('paused');
  return (
    <Page title={words().settings} back={paused ? addressOf(paused, 'paused') : HOME} size="wide">
      <div class="settings">
        <div class="stack">
          <LookSettings />
          <PlaySettings />
          <OfflineSettings />
        </div>
        <div class="stack">
          <DataSettings />
          <KeySettings />
        </div>
      </div>
    </Page>
  );
}

interface SettingProps<Name extends keyof Settings> {
  readonly name: Name;
  readonly label: string;
  /** Each value with its label. `undefined` follows the system or the default. */
  readonly choices: readonly (readonly [Settings[Name], string])[];
  readonly about?: string;
}

function Setting<Name extends keyof Settings>({
  name,
  choices,
  ...rest
}: SettingProps<Name>): JSX.Element {
  return (
    <Choice
      {...rest}
      value={settings.value[name]}
      choices={choices.map(([value, label]) => ({ value, label }))}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

function LookSettings(): JSX.Element {
  const own = settingsWords();
  const automatic = [undefined, own.automatic] as const;
  return (
    <section class="card">
      <h2>{own.look}</h2>
      <Setting
        name="language"
        label={own.language}
        choices={[automatic, ['es', 'Español'], ['ca', 'Valencià'], ['en', 'English']]}
      />
      <Setting
        name="theme"
        label={own.theme}
        choices={[automatic, ['light', own.light], ['dark', own.dark]]}
      />
      <Setting
        name="motion"
        label={own.motion}
        choices={[automatic, ['full', own.full], ['reduced', own.reduced]]}
      />
    </section>
  );
}

function PlaySettings(): JSX.Element {
  const own = settingsWords();
  const { muted, volume = DEFAULT_VOLUME } = settings.value;
  return (
    <section class="card">
      <h2>{own.playing}</h2>
      <Toggle
        label={words().sound}
        checked={!muted}
        onChange={(on) => changeSettings({ muted: !on })}
      />
      <label class="field">
        <span>{own.volume}</span>
        <input
          type="range"
          min={0}
          max={1}
          step={0.1}
          value={volume}
          aria-valuetext={percent(volume)}
          onChange={(event) => {
            changeSettings({ volume: event.currentTarget.valueAsNumber });
            sounds.reward();
          }}
        />
      </label>
      <Setting
        name="speed"
        label={own.speed}
        about={own.speedAbout}
        choices={[
          [undefined, percent(1)],
          [0.75, percent(0.75)],
          [0.5, percent(0.5)],
        ]}
      />
      <Setting
        name="pad"
        label={own.pad}
        choices={[
          [undefined, own.automatic],
          [true, own.shown],
          [false, own.hidden],
        ]}
      />
    </section>
  );
}
