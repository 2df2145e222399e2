import { render } from 'preact';
import { App } from './app.tsx';
import { watchDevices } from './devices/devices.ts';
import { keepSending } from './scores/shared/server.ts';
import { lookAfterStorage } from './settings/upkeep.ts';
import { keepOffline } from './shell/updates.ts';
import { applySettings } from './storage/settings.ts';
import '../stage/ui/base.css';
import '../stage/ui/controls.css';
import './shell/screens.css';
import './play/play.css';
import './play/pad.css';
import './shell/overlays.css';

const LONGEST_WAIT_FOR_FONT_MS = 1500;

function startArcade(root: HTMLElement): void {
  applySettings();
  watchDevices();

  // Sprites with text are rasterised once, and a late font would shift the page: so it comes first.
  const font = Promise.allSettled(
    [600, 900].map((weight) => document.fonts.load(`${weight} 1em Nunito`)),
  );
  const timeout = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_FOR_FONT_MS));
  void Promise.race([font, timeout]).then(() => {
    render(<App />, root);
    keepOffline();
    keepSending();
    lookAfterStorage();
  });
}

// In a browser that is too old, check-browser.js has put a sentence in its place.
const root = document.getElementById('app');
if (root) startArcade(root);
