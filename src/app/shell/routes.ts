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

// WebKit throws after 100 writes to the tab's history in 10 s, and Chromium ignores those past 200.
// So after a burst new names are written at a pace, and a write that is refused is tried again.
const BURST = 40;
const PACE_MS = 250;

/** The entry of the tab's history that is still to be written. */
let pending: { address: string; state: unknown; isNew: boolean } | undefined;
let timer: number | undefined;
/** When the writes so far would end, had they all been made at that pace. */
let pacedUntil = 0;
let visits = 0;

function readRoute(address: string): Route {
  const [path = '', ...query] = address.replace(/^#\/?/, '').split('?');
  const [first = '', screen = ''] = path.split('/');
  return { first, screen, params: new URLSearchParams(query.join('?')), visit: visits++ };
}

export const route = signal(readRoute(location.hash));

function arrive(address: string): void {
  route.value = readRoute(address);
  scrollTo(0, 0);
}

addEventListener('hashchange', () => arrive(location.hash));
// A link is about to leave this entry; after Back, it is too late to write to it.
addEventListener(
  'click',
  ({ target }) => target instanceof Element && target.closest('a') && flush(),
);
addEventListener('popstate', () => (pending = undefined));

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
export function go(address: string, how: 'push' | 'replace' = 'push', state: unknown = null): void {
  flush();
  pending = { address, state, isNew: how === 'push' || pending?.isNew === true };
  flush();
  arrive(address);
}

/** Gives the open screen a new address, for a reload to find, without opening it again. */
export function rename(address: string, state: unknown = entryState()): void {
  if (address === (pending?.address ?? location.hash) && state === entryState()) return;
  pending = { address, state, isNew: pending?.isNew ?? false };
  const wait = pacedUntil - Date.now() - BURST * PACE_MS;
  if (wait > 0) flushIn(Math.min(wait, PACE_MS));
  else flush();
}

/** What the open screen keeps beside its address. Back and reload find it; a copied link does not. */
export function entryState(): unknown {
  return pending ? pending.state : history.state;
}

function flush(): void {
  clearTimeout(timer);
  timer = undefined;
  if (!pending) return;
  try {
    history[pending.isNew ? 'pushState' : 'replaceState'](pending.state, '', pending.address);
    pending = undefined;
    pacedUntil = Math.max(pacedUntil, Date.now()) + PACE_MS;
  } catch {
    flushIn(PACE_MS);
  }
}

function flushIn(ms: number): void {
  timer ??= window.setTimeout(flush, ms);
}

// A run's `from` note, where the editor or a scene started it. Notes are stored.

const FROM_TOOLS = 'workshop/';
export const FROM_EDITOR = `${FROM_TOOLS}editor`;
export const FROM_SCENE = `${FROM_TOOLS}scene/`;

export function isFromTools(from: string | undefined): boolean {
  return from?.startsWith(FROM_TOOLS) ?? false;
}

export function sceneIn(from: string | undefined): string | undefined {
  return from?.startsWith(FROM_SCENE) ? from.slice(FROM_SCENE.length) : undefined;
}
