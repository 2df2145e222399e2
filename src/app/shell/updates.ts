import { signal } from '@preact/signals';
import { route, type Route } from './routes.ts';

/** Set when a newer build is on the device: calling it changes over to that build. */
export const applyUpdate = signal<(() => void) | undefined>(undefined);

/** Lets a game's own files arrive before the rest of the arcade is fetched. */
const HEAD_START_MS = 1500;

/** Puts the arcade on the device. A new build waits until the player takes it, outside a game. */
export function keepOffline(): void {
  // There is no service worker over plain http, and none is wanted while developing.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  // If the browser refuses, as it does in a sandboxed frame, the arcade still works online.
  setTimeout(() => void register().catch(() => undefined), HEAD_START_MS);
}

/** Another tab took the update. This one runs on until it needs a file that went with its build. */
function followOtherTab(): void {
  const reload = (): void => location.reload();
  applyUpdate.value = reload;
  addEventListener('vite:preloadError', reload);
}

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  let isControlled = workers.controller !== null;
  let acceptedOn: Route | undefined;
  workers.addEventListener('controllerchange', () => {
    // The browser may put the change off, and by then a game may have begun.
    if (acceptedOn === route.peek()) location.reload();
    else if (isControlled) followOtherTab();
    isControlled = true;
  });

  const registration = await workers.register('sw.js');
  const offer = (): void => {
    const { waiting } = registration;
    if (!waiting || !workers.controller) return;
    applyUpdate.value = () => {
      acceptedOn = route.peek();
      waiting.postMessage({ type: 'SKIP_WAITING' });
    };
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
  // An installed app may never be reloaded, so it looks again whenever it comes to the front.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
