import { MAX_SEATS } from '../../engine/party/match.ts';
import type { Turn } from '../../tournament/outcome.ts';
import { killTree } from '../processes.ts';

const [BEATS, SEAT, TICK, FIRST_PID] = [0, 1, 2, 3];

/** What a game's thread shares with the main one, which may have to end it and its programs. */
export class Pulse {
  readonly shared: Int32Array;

  constructor(shared?: Int32Array) {
    const bytes = (FIRST_PID + MAX_SEATS) * Int32Array.BYTES_PER_ELEMENT;
    this.shared = shared ?? new Int32Array(new SharedArrayBuffer(bytes));
  }

  /** How many turns have begun. */
  get beats(): number {
    return this.shared[BEATS]!;
  }

  get turn(): Turn {
    return { seat: this.shared[SEAT]!, tick: this.shared[TICK]! };
  }

  beat({ seat, tick }: Turn): void {
    this.shared.set([this.beats + 1, seat, tick]);
  }

  noteProcess(seat: number, pid: number): void {
    this.shared[FIRST_PID + seat] = pid;
  }

  killPrograms(): void {
    for (const pid of this.shared.slice(FIRST_PID)) if (pid > 0) killTree(pid);
    this.shared.fill(0, FIRST_PID);
  }
}
