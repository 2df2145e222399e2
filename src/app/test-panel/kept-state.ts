import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import type { Session } from '../../session/session.ts';
import { partIdOfGame } from '../shell/parts.ts';
import { route } from '../shell/routes.ts';

// What the test panel keeps through a restart and a reload. It belongs to one tab.

export const HALTED = 0;
export const SLOW = 0.25;

const KEY = 'recuadro.test-panel';

const KeptSchema = v.object({
  isOpen: v.boolean(),
  time: v.optional(v.object({ game: v.string(), speed: v.picklist([HALTED, SLOW]) })),
});

function read(): v.InferOutput<typeof KeptSchema> {
  try {
    return v.parse(KeptSchema, JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return { isOpen: false };
  }
}

const kept = read();
/** The panel stays open from one game to the next. */
export const isTesting = signal(kept.isOpen);
const time = signal<{ game: string; speed: number } | undefined>(kept.time);

effect(() => {
  const text = JSON.stringify({ isOpen: isTesting.value, time: time.value });
  try {
    sessionStorage.setItem(KEY, text);
  } catch {
    // Without storage it still lasts until a reload.
  }
});

/** The run of this game that is opened next has the panel beside it, and its time stopped. */
export function haltNextRun(game: string): void {
  isTesting.value = true;
  time.value = { game, speed: HALTED };
}

/** Gives a session the kept speed, and keeps its own until the returned function is called. */
export function keepSpeed(session: Session): () => void {
  const game = partIdOfGame(session.run.game);
  const before = time.peek();
  if (before?.game === game) {
    // The time that it took to show the screen is not owed to the run.
    session.loop.stop();
    session.setSpeed(before.speed);
    // Stopped time waits already, and the banner that asks for a press would hide the board.
    if (before.speed === HALTED) session.wake();
  }
  const stop = session.testSpeed.subscribe((speed) => {
    time.value = speed === undefined ? undefined : { game, speed };
  });
  return () => {
    stop();
    session.setSpeed(undefined);
    // A game begun from any other screen must not be marked as assisted without the player's say.
    const { screen, params } = route.peek();
    const goesOn = isTesting.peek() && (screen === 'play' || params.has('paused'));
    if (!goesOn) time.value = undefined;
  };
}
