import { chromium, type Browser, type Page } from '@playwright/test';
import { startStaticHost } from '../../e2e/support/hosts.ts';
import tests from '../../playwright.config.ts';
import { findOrInstallBrowser } from '../../scripts/lib/browser.mjs';
import { build } from '../../scripts/lib/build.mjs';

/** The two paths that a frame takes: a desktop's canvas is desynchronized, and Android's is not. */
export const PATHS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  android: {
    viewport: { width: 390, height: 740 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    userAgent:
      'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36',
  },
};

export type Path = keyof typeof PATHS;

/** Builds the app, serves it on loopback and opens a browser, for as long as `work` takes. */
export async function withArcade(
  work: (browser: Browser, url: string) => Promise<void>,
): Promise<void> {
  build();
  const host = await startStaticHost();
  const { args } = tests.use!.launchOptions!;
  const browser = await chromium.launch({ executablePath: await findOrInstallBrowser(), args });
  try {
    await work(browser, host.url);
  } finally {
    await browser.close();
    host.stop();
  }
}

export function newPage(browser: Browser, path: Path = 'desktop'): Promise<Page> {
  return browser.newPage({ ...PATHS[path], serviceWorkers: 'block' });
}
