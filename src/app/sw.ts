// The offline copy. Most of the arcade is stored on a first visit. The classroom and the bot
// editor, which few players open, are stored when a page asks: see shell/on-request.ts.
import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import type { OnRequestMessage } from './shell/on-request.ts';

interface BuiltFile {
  readonly url: string;
  readonly revision: string | null;
  readonly isOnRequest?: boolean;
}

interface WorkerEvent extends MessageEvent<{ type: 'SKIP_WAITING' | OnRequestMessage } | null> {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** What is used of a service worker's types, which cannot be compiled along with a page's. */
declare const self: {
  /** The build writes its list of files here. */
  readonly __WB_MANIFEST: readonly BuiltFile[];
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
/** Their names change with their content, so two builds can share one cache. */
const ON_REQUEST = FILES.filter((file) => file.isOnRequest).map(({ url }) => scope + url);
/** It exists from the first time that they are asked for, and so tells a later build to keep them. */
const CACHE = `recuadro-on-request-${scope}`;

async function missingFiles(): Promise<string[]> {
  if (!(await caches.has(CACHE))) return ON_REQUEST;
  const stored = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  return ON_REQUEST.filter((url) => !stored.includes(url));
}

/** All of them or none. */
async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(await missingFiles());
}

async function storeIfWanted(): Promise<void> {
  if (await caches.has(CACHE)) await store();
}

async function replaceOlderFiles(): Promise<void> {
  if (!(await caches.has(CACHE))) return;
  const cache = await caches.open(CACHE);
  const older = (await cache.keys()).filter(({ url }) => !ON_REQUEST.includes(url));
  await Promise.all(older.map((request) => cache.delete(request)));
  // They may have been asked for while this build was waiting its turn.
  await store().catch(() => undefined);
}

async function answer(type: OnRequestMessage, port: MessagePort): Promise<void> {
  if (type === 'store') await store().catch(() => undefined);
  port.postMessage((await missingFiles()).length === 0);
}

async function storedOrFetched(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

precacheAndRoute(FILES.filter((file) => !file.isOnRequest));
cleanupOutdatedCaches();

// A build that cannot fetch all that the last one had is not offered.
self.addEventListener('install', (event) => event.waitUntil(storeIfWanted()));

self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), replaceOlderFiles()]));
});

self.addEventListener('fetch', (event) => {
  if (ON_REQUEST.includes(event.request.url)) event.respondWith(storedOrFetched(event.request));
});

self.addEventListener('message', (event) => {
  const type = event.data?.type;
  // The pages of earlier releases send this too.
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === 'store' || type === 'check') event.waitUntil(answer(type, event.ports[0]!));
});
