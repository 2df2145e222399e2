import { computed, signal } from '@preact/signals-core';
import { formatAction } from '../../engine/contract/actions.ts';
import type { Judge } from '../../engine/contract/race.ts';
import { resumeRun, toReplay } from '../../engine/run/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import { MAX_ACTIONS_IN_REPORT } from '../../protocol/limits.ts';
import type {
  Ending,
  RaceInfo,
  RaceStanding,
  Sent,
  ServerMessage,
} from '../../protocol/messages.ts';
import { Timer } from '../clock.ts';
import { GameLoop } from '../loop.ts';
import type { Channel } from './ports.ts';

/** The most play that a reload can cost. A finish is sent at once. */
const REPORT_MS = 250;

type ServerRun = NonNullable<Sent<'race-record'>['run']>;

/** A race in a room, for a racer or a watcher. */
export class NetworkRace {
  readonly kind = 'race';
  /** Within its room. A page that reloads gets the same one, so a history can tell. */
  readonly id: number;
  /** The run as it is before any move: its game and set-up. */
  readonly opening: Run;
  readonly goal: Judge['goal'];
  /** The progress that finishes the level, where that is known. */
  readonly target: number | undefined;
  /**
   * The racer's ordinary solo run, as the server has it; a watcher has none. Play it while the
   * phase is `running`, and what is done in it is sent. If the server refuses something, such as a
   * hint, the loop's run is replaced by the server's.
   */
  loop: GameLoop | undefined;
  readonly phase = signal<'countdown' | 'running' | 'over'>('countdown');
  /** Whole seconds to the start, and then to the time limit. */
  readonly secondsLeft = signal(0);
  /** Best first. They are the results once there is an `ending`. */
  readonly standings = signal<readonly RaceStanding[]>([]);
  readonly own = computed(() =>
    this.standings.value.find(({ member }) => member === this.#channel.you),
  );
  /** `cut-off`: the visit to the room ended first. */
  readonly ending = signal<Ending | 'cut-off' | undefined>(undefined);

  readonly #channel: Channel;
  readonly #secondTimer: Timer;
  readonly #reportTimer: Timer;
  #info: RaceInfo;
  /** `refused` and `broken` both wait for the server's record. */
  #link: 'sound' | 'refused' | 'broken' = 'broken';
  #sent = { actions: 0, tick: 0 };
  #hasGivenUp = false;

  constructor(info: RaceInfo, opening: Run, judge: Judge, channel: Channel) {
    this.id = info.id;
    this.opening = opening;
    this.goal = judge.goal;
    this.target = judge.target?.(opening.look());
    this.#info = info;
    this.#channel = channel;
    this.#secondTimer = new Timer(channel.clock);
    this.#reportTimer = new Timer(channel.clock);
  }

  /** The racer keeps his progress, and the race no longer waits for him. */
  giveUp(): void {
    this.#hasGivenUp = true;
    this.#report();
  }

  // The rest is for the room.

  update(info: RaceInfo): void {
    this.#info = info;
    if (info.ending && this.#link === 'sound') this.#end(info.ending);
  }

  receive(message: ServerMessage): boolean {
    if (message.type === 'standings') this.standings.value = message.standings;
    // A second record, asked for twice, is older than what has been sent since the first.
    else if (message.type === 'race-record' && this.#link !== 'sound') this.#restore(message);
    else if (message.type === 'refused' && this.#link === 'sound') {
      if (message.code !== 'invalid-action' && message.code !== 'ahead-of-clock') return true;
      this.#link = 'refused';
      this.#channel.send({ type: 'record', contest: this.id });
    }
    return true;
  }

  /** The racer plays on, and what he does is sent when the connection is back. */
  onBreak(): void {
    this.#link = 'broken';
  }

  cutOff(): void {
    this.#end('cut-off');
  }

  #restore({ standings, run }: Sent<'race-record'>): void {
    this.standings.value = standings;
    if (run) this.#takeUp(run);
    this.#link = 'sound';
    this.#keepTime();
    this.#report();
    this.update(this.#info);
  }

  #takeUp(known: ServerRun): void {
    this.#sent = { actions: known.actions.length, tick: known.tick };
    if (this.loop && this.#link !== 'refused' && goesOnFrom(this.loop.run, known)) return;
    const replay = { ...toReplay(this.opening), ...known };
    const run = resumeRun(this.opening.game, replay, { trusted: true });
    if (this.loop) return this.loop.replace(run);
    this.loop = new GameLoop(run, this.#channel.clock);
    this.loop.listen({ onChange: () => this.#onChange() });
  }

  #onChange(): void {
    if (!this.#reportTimer.isSet || this.loop!.run.status !== 'playing') this.#report();
  }

  #report(): void {
    const canSend = this.#link === 'sound' && this.phase.peek() !== 'countdown';
    if (!this.loop || !canSend || this.ending.peek()) return;
    const { run } = this.loop;
    const from = this.#sent.actions;
    const unsent = run.actionCount > from ? run.record().slice(from) : [];
    // The race is for one level.
    const next = unsent.findIndex(({ action }) => action.type === 'next');
    const count = Math.min(next < 0 ? unsent.length : next, MAX_ACTIONS_IN_REPORT);
    const tick = unsent[count]?.tick ?? run.tick;
    const isNews = count > 0 || (run.mode.realTime && tick > this.#sent.tick);
    if (isNews) {
      const actions = unsent
        .slice(0, count)
        .map((each): [number, string] => [each.tick, formatAction(each.action)]);
      this.#channel.send({ type: 'report', contest: this.id, from, actions, tick });
      this.#sent = { actions: from + count, tick };
      this.#reportTimer.set(REPORT_MS, () => this.#report());
    }
    if (this.#hasGivenUp && count < MAX_ACTIONS_IN_REPORT) {
      this.#channel.send({ type: 'give-up', contest: this.id });
    }
  }

  /** Wakes as each of the server's seconds turns. */
  #keepTime(): void {
    if (this.phase.peek() === 'over') return;
    const { startsAt, seconds } = this.#info;
    const elapsed = this.#channel.serverNow() - startsAt;
    const msLeft = elapsed < 0 ? -elapsed : Math.max(0, seconds * 1000 - elapsed);
    this.secondsLeft.value = Math.ceil(msLeft / 1000);
    if (msLeft === 0) return this.#stop();
    if (elapsed >= 0) this.phase.value = 'running';
    this.#secondTimer.set(Math.ceil(msLeft % 1000) || 1000, () => this.#keepTime());
  }

  #stop(): void {
    this.#secondTimer.clear();
    this.loop?.stop();
    this.phase.value = 'over';
    this.#report();
  }

  #end(ending: Ending | 'cut-off'): void {
    if (this.ending.peek()) return;
    this.#link = 'broken';
    this.#reportTimer.clear();
    this.#stop();
    this.ending.value = ending;
  }
}

/** Whether a run is the server's, with perhaps more played since. */
function goesOnFrom(run: Run, { actions, tick }: ServerRun): boolean {
  const own = toReplay(run).actions;
  const isSame = JSON.stringify(own.slice(0, actions.length)) === JSON.stringify(actions);
  return isSame && (own[actions.length]?.[0] ?? run.tick) >= tick;
}
