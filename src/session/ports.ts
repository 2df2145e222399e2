import type { Direction } from '../engine/board/grid.ts';
import type { Run } from '../engine/run/run.ts';
import type { Clock } from './clock.ts';

export type Outcome = 'cleared' | 'won' | 'lost';

/** The player's keys, fingers and gamepad, as a session needs them. */
interface InputPort {
  heldDirection(): Direction | undefined;
  /** Calls off a gesture under way, and what a held key would repeat. */
  interrupt(): void;
  /** Tells the board of the direction in force. It answers through `Session.takeMove`. */
  steer(dir: Direction | undefined, isPress: boolean): void;
}

/** All that a session needs from outside. `Result` is what storage makes of a finished run. */
export interface Ports<Result> {
  readonly clock: Clock;
  readonly input: InputPort;
  /** What a real-time level waits for before it begins. */
  readonly waitsFor: 'press' | 'banner' | 'nothing';
  /** A turn-based game shows a clock. */
  readonly timed: boolean;
  /** For how long an endless game stands still between its levels, if not just for a moment. */
  readonly betweenLevelsMs?: number;
  /** The player's choice for real-time games, where 1 is full speed. */
  speed(): number;
  save(run: Run): void;
  /** Called once for each end of the run, and again when a finished run is opened. */
  record(run: Run): Promise<Result>;
  /** Begins a new game in this one's place. */
  startAgain(): void;
  /** The player may not come back. */
  onPause(): void;
  /** For each number of the countdown. */
  onCount(): void;
  onOutcome(outcome: Outcome): void;
}
