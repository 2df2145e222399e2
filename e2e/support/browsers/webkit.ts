// Safari's engine, as WebKitGTK, through the W3C WebDriver protocol.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { findProgram, WINDOW, type Driver, type OtherBrowser } from './driver.ts';

/** The driver sometimes never answers. */
const LONGEST_REQUEST_MS = 90_000;
const KEYS = { ArrowLeft: '\ue012', ArrowUp: '\ue013', ArrowRight: '\ue014', ArrowDown: '\ue015' };

export const webkit: OtherBrowser = {
  name: 'WebKit',
  isInstalled: ['WebKitWebDriver', 'Xvfb'].every(findProgram),
  debianPackages: 'webkit2gtk-driver xvfb gstreamer1.0-plugins-base gstreamer1.0-plugins-good',

  async launch() {
    const home = mkdtempSync(join(tmpdir(), 'recuadro-webkit-'));
    // It has no headless mode. The browser ends with this screen, even if its driver hangs.
    const size = `${WINDOW.width}x${WINDOW.height}x24`;
    const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', size], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const processes: ChildProcess[] = [screen];
    const kill = () => processes.forEach((each) => each.kill());
    process.once('exit', kill);

    async function close() {
      const running = processes.filter((each) => each.exitCode === null && !each.signalCode);
      kill();
      await Promise.all(running.map((each) => once(each, 'exit')));
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }

    try {
      const env = environment(home, await displayOf(screen.stdout));
      const port = await freePort();
      const flags = ['--host=127.0.0.1', `--port=${port}`];
      processes.push(spawn('WebKitWebDriver', flags, { env, stdio: 'ignore' }));
      return { ...commandsOf(await openSession(`http://127.0.0.1:${port}`)), close };
    } catch (error) {
      await close();
      throw error;
    }
  },
};

/** Nothing of the user's desktop is in it: no settings, language, proxy or message bus. */
function environment(home: string, display: string) {
  return {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    DISPLAY: display,
    LANG: 'C.UTF-8',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  };
}

async function displayOf(output: NodeJS.ReadableStream) {
  for await (const number of createInterface(output)) return `:${number}`;
  throw new Error('Xvfb did not start.');
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A GET, or with a body a POST. */
async function request<T>(url: string, body?: object) {
  const post = body && { method: 'POST', body: JSON.stringify(body) };
  const response = await fetch(url, { ...post, signal: AbortSignal.timeout(LONGEST_REQUEST_MS) });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${url}: ${JSON.stringify(value)}`);
  return value;
}

async function openSession(driver: string) {
  await expect(() => request(`${driver}/status`)).toPass({ timeout: LONGEST_REQUEST_MS });
  const alwaysMatch = { proxy: { proxyType: 'direct' }, timeouts: { script: LONGEST_REQUEST_MS } };
  const { sessionId } = await request<{ sessionId: string }>(`${driver}/session`, {
    capabilities: { alwaysMatch },
  });
  return `${driver}/session/${sessionId}`;
}

function commandsOf(session: string): Omit<Driver, 'close'> {
  const act = (type: 'key' | 'pointer', actions: object[]) =>
    request(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const stroke = (value: string) => [
    { type: 'keyDown', value },
    { type: 'keyUp', value },
  ];
  return {
    goTo: (url) => request(`${session}/url`, { url }),
    reload: () => request(`${session}/refresh`, {}),
    evaluate: (expression) =>
      request(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    keyDown: (key) => act('key', [{ type: 'keyDown', value: KEYS[key] }]),
    keyUp: (key) => act('key', [{ type: 'keyUp', value: KEYS[key] }]),
    type: (text) => act('key', Array.from(text).flatMap(stroke)),
    click: ({ x, y }) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    screenshot: async () => Buffer.from(await request<string>(`${session}/screenshot`), 'base64'),
  };
}
