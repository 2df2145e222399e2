import type { ContestInfo, Ending, Sent, ServerMessage } from '../../protocol/messages.ts';
import { Timer } from '../../session/clock.ts';
import type { Member } from './member.ts';
import type { RoomPorts } from './ports.ts';
import type { Scheduler } from './scheduler.ts';

export interface Delivery {
  readonly except?: Member;
  /** See `Transport.send`. */
  readonly canWait?: boolean;
}

/** What a contest needs of its room. */
export interface Venue {
  readonly ports: RoomPorts;
  readonly scheduler: Scheduler;
  broadcast(message: ServerMessage, delivery?: Delivery): void;
  /** Its `info` has changed. */
  onChange(): void;
}

export type ContestMessage = Sent<'record' | 'press' | 'report' | 'give-up'>;

/** A match or a race: the server plays it itself, a short step at a time. */
export abstract class Contest {
  readonly id: number;
  ending: Ending | undefined;

  protected readonly venue: Venue;
  readonly #beat: Timer;

  constructor(id: number, venue: Venue) {
    this.id = id;
    this.venue = venue;
    this.#beat = new Timer(venue.ports.clock);
  }

  abstract get info(): ContestInfo;
  /** How many actions it holds in memory. */
  abstract get size(): number;
  abstract includes(member: Member): boolean;
  abstract handle(member: Member, message: ContestMessage): void;

  protected abstract get beatMs(): number;
  /** One step. True if there is more to do before the next beat. */
  protected abstract step(): boolean;
  /** Tells everyone how it stands at the end. */
  protected abstract conclude(): void;

  end(ending: Ending): void {
    if (this.ending) return;
    this.ending = ending;
    this.#beat.clear();
    if (ending !== 'failed') this.conclude();
    this.venue.onChange();
  }

  protected get now(): number {
    return this.venue.ports.clock.now();
  }

  /** Asks for a turn now, and then every so often until the end. */
  protected keepBeat(): void {
    this.#beat.set(this.beatMs, () => this.keepBeat());
    this.askForTurn();
  }

  protected askForTurn(): void {
    this.venue.scheduler.add(this.#job);
  }

  /** A fault in one game's rules or bot ends that contest, and nothing else. */
  readonly #job = (): boolean => {
    try {
      return !this.ending && this.step();
    } catch (error) {
      this.venue.ports.log((error as Error).stack ?? String(error));
      this.end('failed');
      return false;
    }
  };
}
