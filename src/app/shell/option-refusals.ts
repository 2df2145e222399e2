import type { Options } from '../../engine/contract/game.ts';
import { optionNamesOf } from '../../engine/contract/ruleset.ts';
import { fieldIn } from '../../engine/contract/schema.ts';
import { RecuadroError } from '../../engine/errors.ts';
import { optionsFromText, schemaOf } from '../../engine/run/setup.ts';
import { describeRange } from '../../stage/ui/fields.tsx';
import type { OptionWords, Refusal, View } from '../../stage/view.ts';
import { dictionary, language } from '../../stage/words.ts';
import { loadView } from '../../views/index.ts';
import { describeError } from './error-words.ts';
import { partOfRoute } from './parts.ts';
import type { Route } from './routes.ts';
import { words } from './words.ts';

const own = dictionary({
  en: {
    seed: 'Seed',
    rules: 'Version of the rules',
    board: 'Board',
    day: 'The day of a daily challenge is a date written as year-month-day, such as 2025-06-14.',
    scene: 'This game has no such scene. Choose one under Tools, in Scenes.',
    oneOf: (label: string, values: string) => `“${label}” must be ${values}.`,
    quoted: (value: string) => `“${value}”`,
    clash: (label: string, other: string) =>
      `“${label}” cannot be chosen together with “${other}”. Take one of them out of the address.`,
  },
  es: {
    seed: 'Semilla',
    rules: 'Versión de las reglas',
    board: 'Tablero',
    day: 'El día de un reto diario es una fecha escrita como año-mes-día, por ejemplo 2025-06-14.',
    scene: 'Este juego no tiene esa escena. Elige una en Herramientas, en Escenas.',
    oneOf: (label, values) => `«${label}» debe ser ${values}.`,
    quoted: (value) => `«${value}»`,
    clash: (label, other) =>
      `No se puede elegir «${label}» junto con «${other}». Quita una de las dos opciones de la dirección.`,
  },
  ca: {
    seed: 'Llavor',
    rules: 'Versió de les regles',
    board: 'Tauler',
    day: 'El dia d’un repte diari és una data escrita com a any-mes-dia, per exemple 2025-06-14.',
    scene: 'Este joc no té eixa escena. Tria’n una en Ferramentes, en Escenes.',
    oneOf: (label, values) => `«${label}» ha de ser ${values}.`,
    quoted: (value) => `«${value}»`,
    clash: (label, other) =>
      `No es pot triar «${label}» junt amb «${other}». Lleva una de les dos opcions de l’adreça.`,
  },
});

/** Why a game refused these options, in the words of its start screen and with the limit. */
export function refusalOf(error: unknown, view: View, options: Options): Refusal {
  if (!(error instanceof RecuadroError)) return { option: '', text: describeError(error) };
  const { subject: option = '' } = error.facts;
  const text = describeOption(error, view, options) ?? describeError(error);
  return view.explainRefusal?.(error, options) ?? { option, text };
}

/** Any error that an address led to, as a sentence. */
export async function explainAddress(error: unknown, route: Route): Promise<string> {
  const listing = partOfRoute(route);
  // A build whose code is refused has no view.
  const view = listing && (await loadView(listing).catch(() => undefined));
  if (!view) return describeError(error);
  return refusalOf(error, view, optionsFromText(view.game, route.params)).text;
}

function describeOption(error: RecuadroError, view: View, options: Options): string | undefined {
  const { subject = '' } = error.facts;
  const names = namesOf(view);
  if (!Object.hasOwn(names, subject)) return undefined;
  const { label, values, takes } = names[subject]!;
  if (error.code === 'conflicting-options') {
    // What decides a whole set-up comes first; failing that, it is an option of the game's own.
    const other = ['daily', 'board', ...optionNamesOf(view.game), 'mode'].find(
      (name) => name !== subject && name in options,
    );
    return other && own().clash(label, names[other]!.label);
  }
  if (error.code !== 'invalid-option') return undefined;
  const field = fieldIn(schemaOf(view.game, options), subject);
  if (field?.kind === 'integer') return describeRange(label, field);
  if (field?.kind !== 'choice') return takes;
  const choices = field.values.map((value) => own().quoted(values?.[value] ?? String(value)));
  const list = new Intl.ListFormat(language.value, { type: 'disjunction' });
  return own().oneOf(label, list.format(choices));
}

function namesOf(view: View): Readonly<Record<string, OptionWords>> {
  const modes = Object.entries(view.words().modes).map(([id, { name }]) => [id, name] as const);
  return {
    seed: { label: own().seed },
    level: { label: words().level },
    mode: { label: words().mode, values: Object.fromEntries(modes) },
    rules: { label: own().rules },
    board: { label: own().board },
    daily: { label: words().daily, takes: own().day },
    scene: { label: '', takes: own().scene },
    ...view.optionWords?.(),
  };
}
