import { signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../engine/limits.ts';

export const LANGUAGES = ['es', 'ca', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const language = signal<Language>('en');

/** The first of the browser's languages that we speak. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((each) => each === tag.split('-')[0]));
  return spoken.find(Boolean) ?? 'en';
}

/**
 * Words in all three languages. English sets the shape, so a missing translation does not compile.
 * A component that calls the result is drawn again when the language changes.
 */
export function dictionary<W>(all: { en: W; es: NoInfer<W>; ca: NoInfer<W> }): () => W {
  return () => all[language.value];
}

function perLanguage<T>(make: (tag: Language) => T): () => T {
  const made: Partial<Record<Language, T>> = {};
  return () => (made[language.value] ??= make(language.value));
}

const numbers = perLanguage((tag) => new Intl.NumberFormat(tag, { maximumFractionDigits: 2 }));
const shares = perLanguage((tag) => new Intl.NumberFormat(tag, { style: 'percent' }));
const plurals = perLanguage((tag) => new Intl.PluralRules(tag));

export function number(value: number): string {
  return numbers().format(value);
}

export function percent(share: number): string {
  return shares().format(share);
}

/** "1 mina", "3 minas", and for the round millions of Spanish and Valencian, "… de minas". */
export function count(value: number, one: string, other: string): string {
  const form = plurals().select(value);
  if (form === 'many') {
    const elides = language.value === 'ca' && /^h?[aeiouàèéíòóú]/i.test(other);
    return `${number(value)} ${elides ? 'd’' : 'de '}${other}`;
  }
  return `${number(value)} ${form === 'one' ? one : other}`;
}

/** Ticks as minutes and seconds: 1:05. */
export function duration(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
