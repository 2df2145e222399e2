import { BotSeats, type SeatBotMaker } from '../../engine/bots/seats.ts';
import type { Run } from '../../engine/run/run.ts';
import { GameLoop } from '../../session/loop.ts';
import type { Ports } from '../../session/ports.ts';
import { Session } from '../../session/session.ts';
import { colourOfSeat } from '../../stage/party/seats.ts';
import { asPartyView } from '../../stage/party/view.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { pageClock, Stage } from '../../stage/stage.ts';
import type { SandboxSeat } from '../sandbox/seat.ts';
import { type GameContext, playAddress } from '../shell/game-context.ts';
import { go, sceneIn } from '../shell/routes.ts';
import { findBot } from '../storage/bots.ts';
import type { RunRecord } from '../storage/history.ts';
import { type Player, type Playthrough, type RunInfo, writeSave } from '../storage/saves.ts';
import { settings } from '../storage/settings.ts';
import { changeLineup, isHuman, keptIdOf } from './players.ts';
import { SeatInput } from './seat-input.ts';

const BETWEEN_ROUNDS_MS = 2400;
/** P4: how much faster a round goes once only bots are left in it. */
const HURRY = 6;

/** A match on this device: a session wired to its players, its bots, its stage and storage. */
export class Match {
  readonly context: GameContext;
  readonly info: RunInfo;
  readonly players: readonly Player[];
  readonly session: Session<RunRecord>;
  readonly stage: Stage;
  readonly input: SeatInput;
  readonly #makeBot: SeatBotMaker;
  /** Given only if a bot from the editor has a seat, since it brings the sandbox. */
  readonly #Sandboxed: typeof SandboxSeat | undefined;
  readonly #ownBots = new Map<number, SandboxSeat>();
  #bots: BotSeats;

  constructor(
    context: GameContext,
    { info, run }: Playthrough,
    makeBot: SeatBotMaker,
    Sandboxed?: typeof SandboxSeat,
  ) {
    this.context = context;
    this.info = info;
    this.players = info.players!;
    this.#makeBot = makeBot;
    this.#Sandboxed = Sandboxed;
    this.#bots = this.#seatBots();
    const loop = new GameLoop(run, pageClock, (ticks) => this.#pass(ticks));
    const session = (this.session = new Session(loop, this.#ports()));
    this.stage = new Stage(context.view, loop, {
      nameOf: this.nameOf,
      onError: (error) => (session.failure.value = error),
    });
    // One who plays alone may use any keys or gamepad.
    const humans = this.players.flatMap((player, seat) => (isHuman(player) ? [seat] : []));
    this.input = new SeatInput(asPartyView(context.view), this.players, {
      act: (action) => session.takeMove(action),
      pause: () => this.pause(),
      seatFor: () => (humans.length === 1 ? humans[0] : undefined),
    });
    loop.listen({
      onChange: () => (loop.pace.speed = session.testSpeed.peek() ?? this.#speed()),
      onReplace: () => (this.#bots = this.#seatBots()),
    });
  }

  get run(): Run {
    return this.session.run;
  }

  get from(): string | undefined {
    return this.info.from;
  }

  readonly nameOf = (seat: number): string => this.players[seat]?.name ?? colourOfSeat(seat);

  /** Until the signal aborts. */
  listen(signal: AbortSignal): void {
    const { session, input } = this;
    const pause = (): void => session.pause();
    input.listen(signal);
    this.#seatOwnBots(signal);
    // Those who joined last time are still seated, but their gamepads may be gone.
    if (input.unplugged.peek().length > 0) pause();
    // With time stopped by the test panel, the board stays in sight of whoever writes a report.
    addEventListener('blur', () => session.testSpeed.peek() !== 0 && pause(), { signal });
    addEventListener('pagehide', pause, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
    const stop = session.phase.subscribe((phase) => phase === 'running' && input.steerAsHeld());
    signal.addEventListener('abort', stop);
  }

  /** After the end, it brings the result back. */
  pause(): void {
    this.session.isLookingAtBoard.value = false;
    this.session.pause();
  }

  /** The same players, from the arena after this one. */
  rematch(): void {
    const { setup, level, mode } = this.run;
    const next = setup.board === undefined ? (level % mode.levels) + 1 : setup.level;
    const options = { ...setup, level: next, seed: undefined, rules: undefined };
    const players = this.input.players.peek().filter((player) => player !== undefined);
    if (sceneIn(this.from) === undefined) changeLineup({ players });
    go(playAddress(this.context.id, options, { from: this.from }), 'replace');
  }

  #seatBots(): BotSeats {
    const bots = new BotSeats();
    for (const [seat, { input }] of this.players.entries()) {
      if (input.kind === 'bot' && !input.kept) bots.set(seat, this.#makeBot(seat, input.skill));
    }
    return bots;
  }

  #seatOwnBots(signal: AbortSignal): void {
    for (const [seat, player] of this.players.entries()) {
      const id = keptIdOf(player);
      if (!id || !this.#Sandboxed) continue;
      const source = findBot(this.context.id, id)?.source;
      this.#ownBots.set(
        seat,
        new this.#Sandboxed({ seat, name: this.nameOf(seat), source }, signal),
      );
    }
  }

  #pass(ticks: number): void {
    for (const bot of this.#ownBots.values()) bot.play(this.run);
    this.#bots.advance(this.run, ticks);
  }

  /** A bot from the editor answers in real time, and is no more hurried than a person. */
  #speed(): number {
    const { seats } = this.session.loop.latest;
    const isAnyoneIn = this.players.some(
      (player, seat) =>
        (isHuman(player) || this.#ownBots.get(seat)?.isPlaying) && seats![seat]!.alive,
    );
    return isAnyoneIn ? (settings.peek().speed ?? 1) : HURRY;
  }

  #ports(): Ports<RunRecord> {
    const { info } = this;
    return {
      clock: pageClock,
      // Each seat steers for itself: see `listen`.
      input: { heldDirection: () => undefined, interrupt() {}, steer() {} },
      waitsFor: 'nothing',
      timed: false,
      betweenLevelsMs: BETWEEN_ROUNDS_MS,
      speed: () => this.#speed(),
      save: (run) => writeSave({ info, run }),
      record: async (run) => (await import('../storage/history.ts')).recordRun({ info, run }),
      startAgain: () => this.rematch(),
      onPause() {},
      onCount: () => sounds.tick(),
      onOutcome: (outcome) => sounds[outcome](),
    };
  }
}
