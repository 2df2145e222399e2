import { createDice, seedFromText } from '../board/random.ts';
import type { Bot, Decision, Kit, LegalAction, Sight, Skill } from '../contract/game.ts';
import type { Run } from '../run/run.ts';

interface Sitter<K extends Kit> {
  readonly bot: Bot<K>;
  /** The tick at which it acts, and then decides again. */
  dueAt: number;
  actions: Decision<K>['actions'];
}

type Act<K extends Kit> = (action: LegalAction<K>) => void;

/** Makes one of our bots for a seat. Its dice follow from the run's seed and the seat. */
export type SeatBotMaker<K extends Kit = Kit> = (seat: number, skill: Skill) => Bot<K>;

export async function loadSeatBots<K extends Kit>({
  game,
  setup,
  ruleset,
}: Run<K>): Promise<SeatBotMaker<K>> {
  const maker = await game.load.bot(setup.mode);
  return (seat, skill) => {
    const dice = createDice(seedFromText(`bot ${setup.seed} in seat ${seat}`));
    return maker.createBot(setup.mode, skill, dice, ruleset.laws, seat);
  };
}

/** Bots in some seats of a match. They play as time passes, beside whoever has the other seats. */
export class BotSeats<K extends Kit = Kit> {
  readonly #sitters = new Map<number, Sitter<K>>();
  #level = 0;

  has(seat: number): boolean {
    return this.#sitters.has(seat);
  }

  /** Without a bot, it gives the seat back. */
  set(seat: number, bot: Bot<K> | undefined): void {
    if (bot) this.#sitters.set(seat, { bot, dueAt: 0, actions: [] });
    else this.#sitters.delete(seat);
  }

  /** In place of the run's own `advance`. Like that, it stops as the round ends. */
  advance(run: Run<K>, ticks: number): void {
    const until = run.tick + ticks;
    while (run.tick < until && run.status === 'playing') {
      const nextDue = this.playDue(run);
      run.advance(Math.min(until, nextDue) - run.tick);
    }
  }

  /** After a rollback, a seat that was out may be in again. */
  wakeIdle(): void {
    for (const sitter of this.#sitters.values()) if (sitter.dueAt === Infinity) sitter.dueAt = 0;
  }

  /** What was decided in the last round means nothing in this one. */
  #beginRound(run: Run<K>): void {
    this.#level = run.level;
    for (const sitter of this.#sitters.values()) Object.assign(sitter, { dueAt: 0, actions: [] });
  }

  /** Gives the tick at which a bot is next due. `act` must pass each action on to the run. */
  playDue(run: Run<K>, act: Act<K> = (action) => run.act(action)): number {
    if (run.level !== this.#level) this.#beginRound(run);
    const due = [...this.#sitters].filter(([, { dueAt }]) => dueAt <= run.tick);
    for (const [seat, sitter] of due) takeActions(act, seat, sitter);
    // P3: all decide from one sight, so that none sees what another has just decided.
    let sight: Sight<K> | undefined;
    for (const [seat, sitter] of due) {
      sight ??= run.look();
      const isIn = sight.seats?.[seat]?.alive ?? true;
      const decision = isIn ? sitter.bot.decide(sight, () => run.legalActions(seat)) : undefined;
      sitter.actions = decision?.actions ?? [];
      sitter.dueAt = decision ? run.tick + Math.max(1, decision.wait) : Infinity;
      if (decision?.wait === 0) takeActions(act, seat, sitter);
    }
    return Math.min(...Array.from(this.#sitters.values(), ({ dueAt }) => dueAt));
  }
}

function takeActions<K extends Kit>(act: Act<K>, seat: number, sitter: Sitter<K>): void {
  for (const action of sitter.actions) act({ ...action, seat });
  sitter.actions = [];
}
