import { HAND_IN_LIMITS, type Report } from '../../classroom/hand-in.ts';
import { formWords } from './form-words.ts';

export type Field = 'title' | 'rule' | 'expected' | 'observed';

const FIELDS: readonly Field[] = ['title', 'rule', 'expected', 'observed'];

export function isBlank(text: string): boolean {
  return text.trim() === '';
}

/** Why a text cannot be handed in for its length. It is never cut: what he typed is his to shorten. */
export function refusalOfLength(text: string, limit: number): string | undefined {
  return text.length > limit ? formWords().tooLong(limit, text.length - limit) : undefined;
}

export function refusalOf(report: Report, field: Field): string | undefined {
  if (isBlank(report[field])) return formWords().missing[field];
  const { titleLength, textLength } = HAND_IN_LIMITS;
  return refusalOfLength(report[field], field === 'title' ? titleLength : textLength);
}

export function isComplete(report: Report): boolean {
  return FIELDS.every((field) => refusalOf(report, field) === undefined);
}

export function isEmpty(report: Report): boolean {
  return FIELDS.every((field) => isBlank(report[field]));
}
