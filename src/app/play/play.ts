import type { Run } from '../../engine/run/run.ts';
import { GameLoop } from '../../session/loop.ts';
import type { Outcome, Ports } from '../../session/ports.ts';
import { Session } from '../../session/session.ts';
import type { AskOptions } from '../../stage/board.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { pageClock, Stage } from '../../stage/stage.ts';
import type { GameContext } from '../shell/game-context.ts';
import type { RunRecord } from '../storage/history.ts';
import { type Playthrough, type RunInfo, writeSave } from '../storage/saves.ts';
import { isOn, settings } from '../storage/settings.ts';
import { startAgain } from './again.ts';
import { PlayInput } from './input.ts';
import { InterfaceState } from './interface-state.ts';

type SessionMaker = (run: Run, ports: Ports<RunRecord>) => Session<RunRecord>;

const soloSession: SessionMaker = (run, ports) => new Session(new GameLoop(run, pageClock), ports);

/** A session wired to the page: its stage, the player's devices, sounds and storage. */
export class Play {
  readonly context: GameContext;
  info: RunInfo;
  readonly session: Session<RunRecord>;
  readonly stage: Stage;
  readonly input: PlayInput;
  readonly #interface: InterfaceState;

  constructor(
    context: GameContext,
    { info, run }: Playthrough,
    createSession: SessionMaker = soloSession,
  ) {
    const { id, view } = context;
    this.context = context;
    this.info = info;
    this.#interface = new InterfaceState(run);
    this.session = createSession(run, this.#ports());
    this.input = new PlayInput(this);
    this.stage = new Stage(view, this.session.loop, {
      act: (action) => this.session.takeMove(action),
      hold: (ms) => this.session.hold(ms),
      ask: this.session.allowsHints
        ? (question, options) => this.#ask(question, options)
        : undefined,
      isHeld: (intent) => this.input.keys.isHeld(intent),
      isOn: (name) => view.switches?.some((each) => each.id === name && isOn(id, each)) ?? false,
      keep: (name, choice) => this.#interface.keep(name, choice),
      hasGhost: info.ghost !== undefined,
      notes: () => this.info.notes,
      note: (notes) => this.#note(notes),
      tileSize: () => (view.hasTileSize ? settings.peek().tileSize : undefined),
      onError: (error) => (this.session.failure.value = error),
    });
    if (this.#interface.framing) this.stage.viewport.restore(this.#interface.framing);
  }

  get run(): Run {
    return this.session.run;
  }

  get from(): string | undefined {
    return this.info.from;
  }

  #ports(): Ports<RunRecord> {
    const { context } = this;
    return {
      clock: pageClock,
      input: {
        heldDirection: () => this.input.keys.direction,
        interrupt: () => this.input.interrupt(),
        steer: (dir, isPress) => this.stage.board.peek().steer?.(dir, isPress),
      },
      waitsFor: context.view.waitsFor,
      timed: context.view.timed,
      speed: () => settings.peek().speed ?? 1,
      save: (run) => {
        writeSave({ info: this.info, run });
        this.#storeInterface();
      },
      record: async (run) => {
        const ended = { info: this.info, run };
        return (await import('../storage/history.ts')).recordRun(ended);
      },
      startAgain: () => startAgain(this),
      onPause: () => this.#storeInterface(),
      onCount: () => sounds.tick(),
      onOutcome: (outcome) => this.#announce(outcome),
    };
  }

  #note(notes: unknown): void {
    this.info = { ...this.info, notes };
    if (this.run.actionCount > 0) this.session.saveSoon();
  }

  #storeInterface(): void {
    this.#interface.store(this.run, this.stage.viewport.framing);
  }

  #announce(outcome: Outcome): void {
    sounds[outcome]();
    if (outcome !== 'won') return;
    const { view, host } = this.context;
    const result = { run: this.run, from: this.from, host };
    view.onWon?.(result).catch((error: unknown) => (this.session.failure.value = error));
  }

  async #ask(question: unknown, options?: AskOptions): Promise<unknown> {
    const { run, session } = this;
    const { host } = this.context;
    if (run.status === 'playing' && !run.assisted) session.act({ type: 'assist', reason: 'hint' });
    try {
      return await host.ask(run, question, options);
    } catch (error) {
      host.notify(await host.explain(error));
      return undefined;
    }
  }
}
