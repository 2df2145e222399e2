import { readFileSync } from 'node:fs';
import { RecuadroError } from '../../engine/errors.ts';

// The app's modules read the address as they load. Import this file before them.
Object.assign(globalThis, {
  location: { hash: '', href: 'https://example.org/arcade/' },
  history: { replaceState() {} },
  addEventListener() {},
});

export function sample(name: string) {
  return readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
}

export function paramsOf(address: string) {
  return new URLSearchParams(address.trim().split('?')[1]);
}

/** The code with which some work is refused. Any other error is thrown on. */
export function refusalOf(work: () => unknown) {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof RecuadroError) return error.code;
    throw error;
  }
}
