import { signal } from '@preact/signals';
import type { GameEvent } from '../../engine/contract/game.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { finish, playBack, restartOf, rewound } from '../../engine/run/playback.ts';
import type { Session } from '../../session/session.ts';
import { HALTED } from './kept-state.ts';

const LONGEST_STEP = 2 * TICKS_PER_SECOND;
const LOG_LENGTH = 40;

interface Entry {
  readonly number: number;
  readonly tick: number;
  readonly event: GameEvent;
}

/** What the test panel does to a session. Looking is no assistance; all the rest is (A3). */
export class Tester {
  /** The latest events, newest first. */
  readonly log = signal<readonly Entry[]>([]);
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Follows the session until the returned function is called. */
  attach(): () => void {
    this.#recall();
    return this.#session.loop.listen({
      onEvent: (event, tick) => (this.log.value = noted(this.log.peek(), tick, event)),
    });
  }

  /** Choosing the speed that is in force goes back to the usual one. */
  toggleSpeed(speed: number): void {
    this.#assist();
    this.#session.setSpeed(this.#session.testSpeed.peek() === speed ? undefined : speed);
    this.#session.loop.publish();
  }

  tick(): void {
    this.#halt().loop.step();
  }

  /** Ticks until something is on another tile. */
  step(): void {
    const { run } = this.#halt();
    const picture = (): string => run.observe().board.join();
    const before = picture();
    for (let left = LONGEST_STEP; left > 0 && run.status === 'playing'; left--) {
      this.tick();
      if (picture() !== before) return;
    }
  }

  rewind(): void {
    const session = this.#session;
    const earlier = rewound(session.run);
    if (!earlier) return;
    session.swap(earlier);
    if (earlier.mode.realTime) this.#halt();
    this.#assist();
    this.#recall();
  }

  control(name: string, value: number | string): void {
    const { loop } = this.#session;
    loop.catchUp();
    loop.act({ type: 'control', name, value });
  }

  /** Keeps the game from going on under a dialog. That is an ordinary pause, and no assistance. */
  holdStill(): void {
    if (this.#session.testSpeed.peek() !== HALTED) this.#session.pause();
    this.#session.loop.publish();
  }

  #assist(): void {
    const { loop, run } = this.#session;
    if (!run.assisted) loop.act({ type: 'assist', reason: 'test' });
  }

  #halt(): Session {
    const session = this.#session;
    this.#assist();
    session.setSpeed(HALTED);
    session.wake();
    return session;
  }

  /** Plays a copy of the run so far, for the events that came before the panel was opened. */
  #recall(): void {
    const { run } = this.#session;
    const copy = restartOf(run);
    let log: readonly Entry[] = [];
    copy.listen((event) => (log = noted(log, copy.tick, event)));
    finish(playBack(copy, run.record(), run.tick));
    this.log.value = log;
  }
}

function noted(log: readonly Entry[], tick: number, event: GameEvent): Entry[] {
  return [{ number: (log[0]?.number ?? 0) + 1, tick, event }, ...log.slice(0, LOG_LENGTH - 1)];
}
