import type { Language } from './words.ts';

/** One numbered rule, as a student reads it. docs/rules.md has a copy of the English. */
export interface RuleText {
  readonly title: string;
  /** One decision each. † starts one that the specification leaves open, and ‡ a looser reading. */
  readonly lines: readonly string[];
  /** Its first row is the heading. */
  readonly table?: readonly (readonly string[])[];
}

/** By the rule's number, such as `L6`, and in order. */
export type Rulebook = Readonly<Record<string, Readonly<Record<Language, RuleText>>>>;
