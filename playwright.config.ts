import { defineConfig } from '@playwright/test';
import { HOME_NETWORK } from './e2e/support/hosts.ts';

/** This list replaces Playwright's own, so it repeats what the tests need of that. */
const UNWANTED_FEATURES = [
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'MediaRouter',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'PreconnectToSearch',
  'LensOverlay',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'AimEnabled',
  // Chromium would build its address bar's pages for each profile, which costs more than a test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
];

// `npm test` builds dist/ and finds a browser. To run a spec on its own:
//   RECUADRO_CHROMIUM  the browser's path, unless Playwright has its own
//   RECUADRO_E2E_URL   an arcade that is already running, such as `npm run dev`
//   RECUADRO_E2E_DIST  a build other than dist/
export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // No test measures speed, so these limits are only there to end one that hangs.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    locale: 'en-GB',
    timezoneId: 'Europe/Madrid',
    viewport: { width: 1024, height: 640 },
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: process.env.RECUADRO_CHROMIUM,
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-proxy-server',
        `--disable-features=${UNWANTED_FEATURES.join()}`,
        // No name leads anywhere but one, which stands for this machine on a home network.
        `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
      ],
    },
  },
});
