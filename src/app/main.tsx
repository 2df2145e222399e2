import { render } from 'preact';
import '../stage/ui/base.css';
import '../stage/ui/controls.css';
import './styles/screens.css';
import './styles/play.css';
import './styles/overlays.css';
import { App } from './app.tsx';
import { watchDevices } from './devices.ts';
import { applySettings } from './settings.ts';
import { keepSending } from './shared-scores/server.ts';
import { lookAfterStorage } from './storage/upkeep.ts';
import { keepOffline } from './updates.ts';

const LONGEST_WAIT_FOR_FONT_MS = 1500;

function startArcade(root: HTMLElement): void {
  applySettings();
  watchDevices();

  // Sprites with text are rasterised once, and a late font would shift the page: so it comes first.
  const font = document.fonts.load('900 1em Nunito').catch(() => undefined);
  const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_FOR_FONT_MS));
  void Promise.race([font, patience]).then(() => {
    render(<App />, root);
    keepOffline();
    keepSending();
    lookAfterStorage();
  });
}

// In a browser that is too old, check-browser.js has put a sentence in its place.
const root = document.getElementById('app');
if (root) startArcade(root);
