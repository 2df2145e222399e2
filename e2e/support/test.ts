import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { HOME_NETWORK, startServer, startStaticHost } from './hosts.ts';

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** For tests that need empty shared tables: the worker's server keeps what other tests sent. */
export const OWN_SERVER = {
  baseURL: async ({}, use: (url: string) => Promise<void>) => {
    const server = await startServer();
    await use(server.url);
    await server.stop();
  },
};

const RUNNING_ARCADE = process.env.RECUADRO_E2E_URL;

interface Fixtures {
  /** Console errors, uncaught errors and requests to other hosts. A test must leave none. */
  faults: string[];
  /** Opens a page in a profile that has nothing stored, as a friend with a link would. */
  freshPage: () => Promise<Page>;
  staticHost: Awaited<ReturnType<typeof startStaticHost>>;
}

export async function watchForFaults(context: BrowserContext, faults: string[]) {
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (error) => faults.push(error.error().stack || error.error().message));
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    const isOurs = ['127.0.0.1', 'localhost', HOME_NETWORK].includes(hostname);
    if (protocol.startsWith('http') && !isOurs) faults.push(`A request to ${request.url()}`);
  });
  // A development server would reload the page under the test whenever a file is saved.
  if (RUNNING_ARCADE) await context.routeWebSocket(/./, () => {});
}

export const test = base.extend<Fixtures, { arcade: string }>({
  arcade: [
    async ({}, use) => {
      if (RUNNING_ARCADE) return use(RUNNING_ARCADE);
      const server = await startServer();
      await use(server.url);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ arcade }, use) => use(arcade),

  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  context: async ({ context, faults }, use) => {
    await watchForFaults(context, faults);
    await use(context);
  },

  freshPage: async ({ browser, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await watchForFaults(context, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  staticHost: async ({}, use) => {
    const host = await startStaticHost();
    await use(host);
    host.stop();
  },
});
