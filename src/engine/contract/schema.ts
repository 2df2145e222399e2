import { quote, RecuadroError } from '../errors.ts';

/** The values that an option or a test control takes. Forms and flags are built from it. */
export type Field =
  | { readonly kind: 'integer'; readonly min: number; readonly max: number }
  | { readonly kind: 'choice'; readonly values: readonly (string | number)[] }
  | { readonly kind: 'text' }
  | { readonly kind: 'list' };

export type Schema = Readonly<Record<string, Field>>;

export const integer = (min: number, max: number): Field => ({ kind: 'integer', min, max });
export const choice = (values: readonly (string | number)[]): Field => ({ kind: 'choice', values });
export const TEXT: Field = { kind: 'text' };
/** A list of texts; on a command line or in an address, joined by commas. */
export const LIST: Field = { kind: 'list' };

export function fieldIn(schema: Schema, name: string): Field | undefined {
  return Object.hasOwn(schema, name) ? schema[name] : undefined;
}

export function fits(field: Field, value: unknown): boolean {
  switch (field.kind) {
    case 'integer':
      return Number.isInteger(value) && Number(value) >= field.min && Number(value) <= field.max;
    case 'choice':
      return field.values.includes(value as string);
    case 'text':
      return typeof value === 'string';
    case 'list':
      return Array.isArray(value) && Array.from(value).every((item) => typeof item === 'string');
  }
}

export function describeField(field: Field): string {
  switch (field.kind) {
    case 'integer':
      return `a whole number from ${field.min} to ${field.max}`;
    case 'choice':
      return `one of ${field.values.join(', ')}`;
    case 'text':
      return 'text';
    case 'list':
      return 'a list of texts';
  }
}

/** Text as it compares when case and accents do not count. */
export function foldText(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The name that someone typed, in any case, accents or spacing; if there is none, their text. */
export function nameMeant<Name extends string | number>(
  names: readonly Name[],
  typed: string,
): Name | string {
  const bare = (text: string): string => foldText(text).replace(/(?<=\p{L})[\s_-]+/gu, '');
  const wanted = bare(typed.trim());
  return names.find((name) => bare(String(name)) === wanted) ?? typed;
}

/** The value that a text stands for. One that stands for none is left for `fits` to refuse. */
export function valueFromText(field: Field | undefined, text: string): unknown {
  switch (field?.kind) {
    case 'integer':
      return /^-?\d+$/.test(text) ? Number(text) : text;
    case 'choice':
      return nameMeant(field.values, text);
    case 'list':
      return text === '' ? [] : text.split(',');
    default:
      return text;
  }
}

export function invalidOption(name: string, expected: string, value: unknown): RecuadroError {
  const message = `Option "${name}" must be ${expected}, not ${quote(value)}`;
  return new RecuadroError('invalid-option', message, { subject: name });
}

export function conflictingOption(name: string, why: string): RecuadroError {
  return new RecuadroError('conflicting-options', `Option "${name}" ${why}`, { subject: name });
}
