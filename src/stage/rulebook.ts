import type { Language } from './words.ts';

/** One numbered rule of docs/rules.md, as a student reads it. */
export interface RuleText {
  readonly title: string;
  /** One decision each. A line starts with † or ‡ where docs/rules.md marks that decision so. */
  readonly lines: readonly string[];
  /** Its first row is the heading. */
  readonly table?: readonly (readonly string[])[];
}

/** By the rule's number, such as `L6`, and in order. */
export type Rulebook = Readonly<Record<string, Readonly<Record<Language, RuleText>>>>;
