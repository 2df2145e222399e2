import { expect, test } from 'vitest';
import { quote } from './errors.ts';

test('a quoted text is cut after 40 characters', () => {
  const forty = '0123456789'.repeat(4);
  expect(quote(forty)).toBe(`"${forty}"`);
  expect(quote(`${forty}x`)).toBe(`"${forty}…"`);
});
