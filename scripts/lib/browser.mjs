import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ASIDE, run, tool } from './run.mjs';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_FOLDERS = ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)'];
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

export const HOW_TO_GET_A_BROWSER = `The browser tests need Chromium, Chrome or Edge, and none could be found or installed. Either:
  sudo apt-get install chromium
  npx playwright install --with-deps chromium
or set RECUADRO_CHROMIUM to the path of one.`;

/** The path of a Chromium: the one asked for, one on this machine, Debian's, or Playwright's. */
export async function findOrInstallBrowser() {
  const asked = process.env.RECUADRO_CHROMIUM;
  if (asked && works(asked)) return asked;
  if (asked) {
    console.error(`RECUADRO_CHROMIUM is ${asked}, which does not run.`);
    return undefined;
  }
  const { chromium } = await import('@playwright/test');
  const find = () => [...usualPlaces(), chromium.executablePath()].find(works);
  for (const installOne of [installByApt, installByPlaywright]) {
    if (find()) break;
    installOne();
  }
  return find();
}

function usualPlaces() {
  const within = (folders, names) =>
    folders.filter(Boolean).flatMap((folder) => names.map((name) => join(folder, name)));
  return [
    ...within((process.env.PATH ?? '').split(delimiter), COMMANDS),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...within(
      WINDOWS_FOLDERS.map((name) => process.env[name]),
      WINDOWS_APPS,
    ),
  ];
}

/** Ubuntu has a `chromium-browser` that only asks for a snap. On Windows, asking opens a window. */
function works(path) {
  if (!existsSync(path)) return false;
  return process.platform === 'win32' || run([path, '--version'], { stdio: 'ignore' });
}

function installByApt() {
  if (process.getuid?.() !== 0 || !run(['apt-get', '--version'], { stdio: 'ignore' })) return;
  console.error('Installing Chromium with apt…');
  const options = { ...ASIDE, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run(['apt-get', 'update', '-qq'], options);
  run(['apt-get', 'install', '-qq', '--no-install-recommends', 'chromium'], options);
}

function installByPlaywright() {
  console.error("Downloading Playwright's Chromium…");
  run([...tool('@playwright/test', 'playwright'), 'install', '--no-shell', 'chromium'], ASIDE);
}
