import type { Status } from '../engine/contract/state.ts';
import { toReplay } from '../engine/run/replay.ts';
import { BotError, type BotFailure } from './failure.ts';
import { BotGame, type LogLine, type PlayerMaker, type Table } from './play.ts';

/** What a game came to, as plain data. */
export interface Outcome {
  /** As JSON, which is far smaller to keep by the thousand. */
  readonly replay: string;
  readonly status: Status;
  readonly score: number;
  readonly winner: number | undefined;
  /** By seat, in a match. */
  readonly roundsWon: readonly number[] | undefined;
  readonly failures: readonly BotFailure[];
  readonly warnings: readonly string[];
  readonly log: readonly LogLine[];
}

/** A bot at work: on this tick's answer, or on loading. */
export interface Turn {
  readonly seat: number;
  readonly tick: number;
}

export const LOADING = -1;

/**
 * QuickJS counts no work inside a native call, such as a search through a billion holes. So a
 * thread whose bot takes this long over one turn is ended, and the game is played again with that
 * turn among its `hangs`. It is far more than the whole allowance of work takes.
 */
export const HANG_SECONDS = 15;

export interface Watch {
  readonly hangs: readonly Turn[];
  /** Hears each turn begin. */
  readonly onTurn: (turn: Turn) => void;
}

export async function playOut(table: Table, watch: Watch): Promise<Outcome> {
  const players = table.players.map((maker) => maker && watched(maker, watch));
  const game = await BotGame.start({ ...table, players });
  const { run, failures, warnings, log } = await game.finish();
  const { status, score, winner, seats } = run.look();
  const roundsWon = seats?.map(({ wins }) => wins);
  const replay = JSON.stringify(toReplay(run));
  return { replay, status, score, winner, roundsWon, failures, warnings, log };
}

/** Tries a game until no bot hangs in it. An attempt that was ended gives the turn that hung. */
export async function despiteHangs(
  attempt: (hangs: readonly Turn[]) => Promise<Outcome | Turn>,
): Promise<Outcome> {
  const hangs: Turn[] = [];
  for (;;) {
    const result = await attempt(hangs);
    if ('replay' in result) return result;
    hangs.push(result);
  }
}

function watched(maker: PlayerMaker, { hangs, onTurn }: Watch): PlayerMaker {
  return async (seating) => {
    const { seat } = seating;
    function begin(tick: number): void {
      const hasHung = hangs.some((hang) => hang.seat === seat && hang.tick <= tick);
      if (hasHung) throw new BotError('too-slow');
      onTurn({ seat, tick });
    }
    begin(LOADING);
    const player = await maker(seating);
    return {
      decide(observation, legalActions): unknown {
        begin(observation.tick);
        return player.decide(observation, legalActions);
      },
      close: () => player.close?.(),
    };
  };
}
