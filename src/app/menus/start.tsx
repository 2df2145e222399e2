import {
  BookOpen,
  CalendarDays,
  ChartLine,
  Compass,
  Play,
  Star,
  Trophy,
  Users,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Options } from '../../engine/contract/game.ts';
import { modesOf } from '../../engine/contract/ruleset.ts';
import { type Run, startRun } from '../../engine/run/run.ts';
import { optionsFromText } from '../../engine/run/setup.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Choice } from '../../stage/ui/fields.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import type { Refusal, View } from '../../stage/view.ts';
import { dictionary } from '../../stage/words.ts';
import { MidPlayPreview } from '../preview/mid-play.tsx';
import { Switches } from '../settings/switches.tsx';
import type { GameScreenProps } from '../shell/game-context.ts';
import { findPart, partId } from '../shell/parts.ts';
import { Cast } from '../shell/preview.tsx';
import { addressOf, HOME, rename } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { hasEnded, type LoadedSave, loadSave } from '../storage/saves.ts';
import { Tools } from '../tools/entry.tsx';

const own = dictionary({
  en: {
    reset: 'Back to the usual options',
    newGame: 'New game',
    practice: 'This game will count as practice.',
  },
  es: {
    reset: 'Volver a las opciones de siempre',
    newGame: 'Partida nueva',
    practice: 'Esta partida contará como práctica.',
  },
  ca: {
    reset: 'Torna a les opcions de sempre',
    newGame: 'Partida nova',
    practice: 'Esta partida comptarà com a pràctica.',
  },
});

export function StartScreen({ context, params }: GameScreenProps): JSX.Element {
  const { id, name, view, host, build } = context;
  const [options, setOptions] = useState<Options>(() => ({
    mode: 'original',
    // A board of the view's own, such as a custom size, leaves the level out of the address.
    level: params.has('mode') ? undefined : 1,
    ...optionsFromText(view.game, params),
  }));
  const { run, error } = useMemo(() => tryOut(view, options), [view, options]);
  const refusal = useRefusal(error, view, options);
  const hasSave = useMemo(() => isInProgress(loadSave(view.game)), [view]);

  function choose(chosen: Options): void {
    setOptions(chosen);
    rename(addressOf(id, '', chosen));
  }
  const change = (changed: Options): void => choose({ ...options, ...changed });
  const refusalOf = (option: string): string | undefined =>
    refusal?.option === option ? refusal.text : undefined;
  const partyId = partId(id, 'party');
  const adventureId = partId(id, 'adventure');
  const form = { view, options, refusalOf };

  return (
    <Page title={name} back={build ? addressOf(id, 'class') : HOME} size="wide">
      {build && <build.Mark context={context} />}
      <div class="start">
        <div class="preview">
          {run && <MidPlayPreview view={view} run={run} />}
          {/* An option from an address may have no field, or one that is out of sight. */}
          {refusal && (
            <div class="card refused">
              <p class="error">{refusal.text}</p>
              <Button label={own().reset} onClick={() => choose({ mode: 'original', level: 1 })} />
            </div>
          )}
        </div>
        <div class="stack">
          <Cast view={view} />
          <p class="aim">{view.words().aim}</p>
          <div class="row go">
            {hasSave && (
              <Button
                kind="main"
                icon={Play}
                label={words().continue}
                href={addressOf(id, 'paused')}
              />
            )}
            <Button
              kind={hasSave ? undefined : 'main'}
              icon={hasSave ? undefined : Play}
              label={hasSave ? own().newGame : words().play}
              disabled={!run}
              onClick={() => host.play(options)}
            />
            {adventureId !== id && (
              <Button icon={Compass} label={words().adventure} href={addressOf(adventureId)} />
            )}
            {findPart(id)!.loadStars !== undefined && (
              <Button icon={Star} label={words().stars} href={addressOf(id, 'stars')} />
            )}
            {partyId !== id && (
              <Button icon={Users} label={words().together} href={addressOf(partyId)} />
            )}
            <Button
              icon={BookOpen}
              label={words().instructions}
              href={addressOf(id, 'instructions')}
            />
          </div>
          <div class="card">
            <ModeChoice {...form} onChange={choose} />
            <LevelChoice {...form} onChange={change} />
            {view.Setup && (
              <view.Setup options={options} refusalOf={refusalOf} onChange={change} host={host} />
            )}
            <Switches context={context} />
            {run && run.table === undefined && !build && <p class="soft">{own().practice}</p>}
          </div>
          <div class="row links">
            {!build && (
              <Button icon={CalendarDays} label={words().daily} href={addressOf(id, 'daily')} />
            )}
            <Button
              icon={Trophy}
              label={words().highScores}
              href={addressOf(id, 'scores', run && options)}
            />
            <Button icon={ChartLine} label={words().history} href={addressOf(id, 'history')} />
            <Tools context={context} options={options} onTest={() => host.play(options)} />
          </div>
        </div>
      </div>
    </Page>
  );
}

function isInProgress(save: LoadedSave | undefined): boolean {
  return save !== undefined && !hasEnded(save);
}

function tryOut(view: View, options: Options): { run?: Run; error?: unknown } {
  try {
    return { run: startRun(view.game, options) };
  } catch (error) {
    return { error };
  }
}

/** Its words are fetched only when there is one. */
function useRefusal(error: unknown, view: View, options: Options): Refusal | undefined {
  const refusal = useLoaded(async () => {
    if (error === undefined) return undefined;
    return (await import('../shell/option-refusals.ts')).refusalOf(error, view, options);
  }, [error, words()]);
  return error === undefined ? undefined : refusal;
}

interface ChoiceProps {
  readonly view: View;
  readonly options: Options;
  readonly refusalOf: (option: string) => string | undefined;
  readonly onChange: (options: Options) => void;
}

function ModeChoice({ view, options, refusalOf, onChange }: ChoiceProps): JSX.Element | null {
  const modes = view.words().modes;
  const choices = Object.entries(modes).map(([value, { name }]) => ({ value, label: name }));
  if (choices.length < 2) return null;
  return (
    <Choice
      label={words().mode}
      value={options.mode}
      choices={choices}
      about={modes[options.mode!]?.about}
      refusal={refusalOf('mode')}
      // A mode has its own levels and options, so those start afresh.
      onChange={(mode) => onChange({ mode, level: 1 })}
    />
  );
}

function LevelChoice({ view, options, refusalOf, onChange }: ChoiceProps): JSX.Element | null {
  const mode = options.mode!;
  const choices = Array.from({ length: modesOf(view.game)[mode]?.levels ?? 0 }, (_, index) => ({
    value: index + 1,
    label: view.levelName?.(mode, index + 1) ?? String(index + 1),
  }));
  if (choices.length < 2) return null;
  return (
    <Choice
      label={words().level}
      value={options.level}
      choices={choices}
      refusal={refusalOf('level')}
      onChange={(level) => onChange({ level })}
    />
  );
}
