import { effect, signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { bindings, DEFAULT_BINDINGS, INTENTS } from '../../stage/input/intents.ts';
import { isDark, reducesMotion, volume } from '../../stage/preferences.ts';
import type { Switch } from '../../stage/view.ts';
import { language, LANGUAGES, preferredLanguage } from '../../stage/words.ts';
import { readLocal, writeLocal } from './local.ts';

const KEY = 'settings';
export const DEFAULT_VOLUME = 0.7;
export const TILE_SIZES = [16, 20, 24, 28, 32, 40, 48, 64] as const;

/** Only what the player has changed is stored; the rest follows the system or the defaults. */
export const SettingsSchema = v.partial(
  v.object({
    language: v.picklist(LANGUAGES),
    theme: v.picklist(['light', 'dark']),
    motion: v.picklist(['full', 'reduced']),
    volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    muted: v.boolean(),
    speed: v.picklist([0.75, 0.5]),
    pad: v.boolean(),
    /** In CSS pixels, for the views with `hasTileSize`. */
    tileSize: v.picklist(TILE_SIZES),
    keys: v.record(v.picklist(INTENTS), v.array(v.string())),
    /** By `<game>.<switch>`. */
    switches: v.record(v.string(), v.boolean()),
  }),
);

export type Settings = v.InferOutput<typeof SettingsSchema>;

const stored = signal<Settings>({});
export const settings: ReadonlySignal<Settings> = stored;

export function changeSettings(change: Settings): void {
  stored.value = { ...stored.peek(), ...change };
  writeLocal(KEY, stored.peek());
}

/** Takes the settings that were never changed here. Gives how many of the others differ. */
export function adoptSettings({ switches, ...others }: Settings): number {
  const { switches: ownSwitches, ...own } = settings.peek();
  const chosen = Object.entries(own).filter(([, value]) => value !== undefined);
  changeSettings({
    ...others,
    ...Object.fromEntries(chosen),
    switches: { ...switches, ...ownSwitches },
  });
  const theirs: Record<string, unknown> = { ...others, ...switches };
  const differs = ([name, value]: [string, unknown]): boolean =>
    name in theirs && JSON.stringify(theirs[name]) !== JSON.stringify(value);
  return [...chosen, ...Object.entries(ownSwitches ?? {})].filter(differs).length;
}

export function isOn(gameId: string, { id, initial }: Switch): boolean {
  return settings.value.switches?.[`${gameId}.${id}`] ?? initial;
}

export function setSwitch(gameId: string, { id }: Switch, on: boolean): void {
  changeSettings({ switches: { ...settings.peek().switches, [`${gameId}.${id}`]: on } });
}

function systemPrefers(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

/** Keeps the page and the stage as the settings say, also when another tab changes them. */
export function applySettings(): void {
  const prefersDark = systemPrefers('(prefers-color-scheme: dark)');
  const prefersStill = systemPrefers('(prefers-reduced-motion: reduce)');
  const root = document.documentElement;
  effect(() => {
    const chosen = settings.value;
    language.value = chosen.language ?? preferredLanguage(navigator.languages);
    isDark.value = chosen.theme ? chosen.theme === 'dark' : prefersDark.value;
    reducesMotion.value = chosen.motion ? chosen.motion === 'reduced' : prefersStill.value;
    volume.value = chosen.muted ? 0 : (chosen.volume ?? DEFAULT_VOLUME);
    bindings.value = { ...DEFAULT_BINDINGS, ...chosen.keys };
    root.lang = language.peek();
    root.dataset.theme = isDark.peek() ? 'dark' : 'light';
    root.dataset.motion = reducesMotion.peek() ? 'reduced' : 'full';
    const paper = isDark.peek() ? '#1D1A24' : '#FAF4E8';
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', paper);
  });
  const load = (): void => {
    stored.value = readLocal(KEY, (value) => v.parse(SettingsSchema, value)) ?? {};
  };
  load();
  addEventListener('storage', (event) => event.key?.endsWith(KEY) && load());
}
