import { Lightbulb, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rulesetOf } from '../../engine/contract/ruleset.ts';
import { keyFor } from '../../stage/input/key-names.ts';
import { device, type Device } from '../../stage/preferences.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Choice } from '../../stage/ui/fields.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { Picture } from '../../stage/ui/picture.tsx';
import type { View } from '../../stage/view.ts';
import { dictionary } from '../../stage/words.ts';
import { loadGuide } from '../../views/guides.ts';
import type { GameScreenProps } from '../shell/game-context.ts';
import { findPart } from '../shell/parts.ts';
import { addressOf, go } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { RulesLink } from './rules-link.tsx';
import { Steps } from './steps.tsx';
import './instructions.css';

const DEVICES: readonly Device[] = ['keyboard', 'touch', 'gamepad'];

const own = dictionary({
  en: {
    aim: 'The aim',
    rules: 'Rules',
    objects: 'What you will find',
    controls: 'Controls',
    device: 'Playing with',
    devices: { keyboard: 'Keyboard and mouse', touch: 'Touch', gamepad: 'Gamepad' },
    inMatch: {
      keyboard: () => 'Escape pauses.',
      touch: () => 'The button at the top left pauses.',
      gamepad: () => 'Start pauses.',
    },
    always: {
      keyboard: () => `${keyFor('pause')} pauses, and ${keyFor('restart')} starts again.`,
      touch: () => 'The button at the top left pauses.',
      gamepad: () => 'Start pauses, and Select starts again.',
    },
  },
  es: {
    aim: 'El objetivo',
    rules: 'Reglas',
    objects: 'Qué vas a encontrar',
    controls: 'Controles',
    device: 'Juegas con',
    devices: { keyboard: 'Teclado y ratón', touch: 'Pantalla táctil', gamepad: 'Mando' },
    inMatch: {
      keyboard: () => 'Escape hace una pausa.',
      touch: () => 'El botón de arriba a la izquierda hace una pausa.',
      gamepad: () => 'Start hace una pausa.',
    },
    always: {
      keyboard: () => `${keyFor('pause')} pausa y ${keyFor('restart')} vuelve a empezar.`,
      touch: () => 'El botón de arriba a la izquierda pausa.',
      gamepad: () => 'Start pausa y Select vuelve a empezar.',
    },
  },
  ca: {
    aim: 'L’objectiu',
    rules: 'Regles',
    objects: 'Què hi trobaràs',
    controls: 'Controls',
    device: 'Jugues amb',
    devices: { keyboard: 'Teclat i ratolí', touch: 'Pantalla tàctil', gamepad: 'Comandament' },
    inMatch: {
      keyboard: () => 'Escape fa una pausa.',
      touch: () => 'El botó de dalt a l’esquerra fa una pausa.',
      gamepad: () => 'Start fa una pausa.',
    },
    always: {
      keyboard: () => `${keyFor('pause')} fa una pausa i ${keyFor('restart')} torna a començar.`,
      touch: () => 'El botó de dalt a l’esquerra fa una pausa.',
      gamepad: () => 'Start fa una pausa i Select torna a començar.',
    },
  },
});

export function Instructions({ context, params }: GameScreenProps): JSX.Element | null {
  const { id, name, view, host } = context;
  const guide = useLoaded(() => loadGuide(context.build ? view.game.id : id), [id]);
  if (!guide) return null;
  const { steps, more, Note } = guide;
  const { aim, rules } = view.words();
  const partMode = findPart(id)?.mode;
  const paused = params.has('paused') ? addressOf(id, 'paused') : undefined;
  const aimCard = (
    <section class="card">
      {steps.length > 0 && <Steps view={view} steps={steps} />}
      <div class="aim">
        <div>
          <h2>{own().aim}</h2>
          <p>{aim}</p>
        </div>
        {more && <Button icon={Lightbulb} label={more.label()} href={host.address(more.screen)} />}
        {paused ? (
          <Button kind="main" icon={Play} label={words().continue} href={paused} />
        ) : (
          <Button
            kind="main"
            icon={Play}
            label={words().play}
            onClick={() => (partMode ? go(addressOf(id)) : host.play({}))}
          />
        )}
      </div>
    </section>
  );
  return (
    <Page title={`${name}: ${words().instructions}`} back={paused ?? addressOf(id)} size="wide">
      <div class="instructions stack">
        {steps.length > 0 && aimCard}
        <Legend view={view} />
        {steps.length === 0 && aimCard}
        <Controls view={view} isParty={partMode === 'party'} />
        <details class="card">
          <summary>
            <h2>{own().rules}</h2>
          </summary>
          <div class="stack">
            <ul class="rules">
              {rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ul>
            {Note && <Note />}
            {!partMode && <RulesLink id={id} params={params} />}
          </div>
        </details>
      </div>
    </Page>
  );
}

function Legend({ view }: { readonly view: View }): JSX.Element {
  return (
    <section class="card">
      <h2>{own().objects}</h2>
      <ul class="legend">
        {view.legend(rulesetOf(view.game).laws).map((entry) => (
          <li key={entry.name}>
            <Picture art={entry.art} size={56} />
            <p>
              <b>{entry.name}</b> <span class="soft">{entry.gives}</span>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Controls({ view, isParty }: { view: View; isParty: boolean }): JSX.Element {
  const [shown, setShown] = useState(device.peek());
  return (
    <section class="card">
      <h2>{own().controls}</h2>
      <Choice
        label={own().device}
        value={shown}
        choices={DEVICES.map((value) => ({ value, label: own().devices[value] }))}
        onChange={setShown}
      />
      <p>
        {view.words().controls[shown]()} {(isParty ? own().inMatch : own().always)[shown]()}
      </p>
    </section>
  );
}
