import { signal } from '@preact/signals';

/** `#/<game>/<screen>?<params>`. The first part may also name a screen that is no game's. */
export interface Route {
  readonly first: string;
  readonly screen: string;
  readonly params: URLSearchParams;
  /** Counts arrivals, so that each one gets a fresh screen. */
  readonly visit: number;
}

type Params = Readonly<Record<string, unknown>>;

export const HOME = '#/';

let visits = 0;

function readRoute(): Route {
  const [path = '', ...query] = location.hash.replace(/^#\/?/, '').split('?');
  const [first = '', screen = ''] = path.split('/');
  return { first, screen, params: new URLSearchParams(query.join('?')), visit: visits++ };
}

export const route = signal(readRoute());

addEventListener('hashchange', () => {
  route.value = readRoute();
  scrollTo(0, 0);
});

/** The parameters as text, without those that are `undefined`. */
export function queryOf(params: Params): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

export function addressOf(first: string, screen: string = '', params: Params = {}): string {
  const query = queryOf(params);
  return `#/${first}${screen && `/${screen}`}${query && `?${query}`}`;
}

/** Opens a screen, even the one that is open. With `replace`, Back skips the one that it left. */
export function go(address: string, how: 'push' | 'replace' = 'push'): void {
  history[how === 'push' ? 'pushState' : 'replaceState'](null, '', address);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** Gives the open screen a new address, for a reload to find, without opening it again. */
export function rename(address: string): void {
  if (address !== location.hash) history.replaceState(null, '', address);
}
