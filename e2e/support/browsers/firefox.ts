import { launch } from 'puppeteer-core';
import { findProgram, WINDOW, type OtherBrowser } from './driver.ts';

const PROGRAM = findProgram('firefox-esr');

export const firefox: OtherBrowser = {
  name: 'Firefox',
  isInstalled: PROGRAM !== undefined,
  debianPackages: 'firefox-esr',

  async launch() {
    const browser = await launch({
      browser: 'firefox',
      executablePath: PROGRAM,
      defaultViewport: WINDOW,
      timeout: 0,
      extraPrefsFirefox: {
        'intl.accept_languages': 'en-GB',
        // It needs no network, and must not go looking for its maker's.
        'network.dns.disabled': true,
        'network.proxy.type': 0,
      },
    });
    const page = await browser.newPage();
    return {
      goTo: (url) => page.goto(url, { timeout: 0 }),
      reload: () => page.reload({ timeout: 0 }),
      evaluate: (expression) => page.evaluate(expression),
      keyDown: (key) => page.keyboard.down(key),
      keyUp: (key) => page.keyboard.up(key),
      type: (text) => page.keyboard.type(text),
      click: ({ x, y }) => page.mouse.click(x, y),
      screenshot: () => page.screenshot(),
      close: () => browser.close(),
    };
  },
};
