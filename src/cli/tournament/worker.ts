import type { Options, Skill } from '../../engine/contract/game.ts';
import { findGame } from '../../games/index.ts';
import { reasonOf } from '../../server/failure.ts';
import { type PaceFlags, withSeed } from '../../tournament/episode.ts';
import { BotError } from '../../tournament/failure.ts';
import { type Outcome, playOut, type Turn } from '../../tournament/outcome.ts';
import type { PlayerMaker } from '../../tournament/play.ts';
import { prepareSandbox, sandboxed } from '../../tournament/sandbox/sandbox.ts';
import type { Entrant } from './entries.ts';
import { ProgramPlayer } from './program.ts';
import { Pulse } from './pulse.ts';

/** What all the games of a tournament share. */
export interface Terms {
  readonly game: string;
  readonly options: Options;
  readonly pace: PaceFlags;
  /** Of ours, in the spare seats of a match. */
  readonly skill?: Skill;
  /** For each answer of a program. */
  readonly seconds: number;
}

interface Task extends Terms {
  readonly seed: number;
  readonly seated: readonly (Entrant | undefined)[];
  readonly hangs: readonly Turn[];
  readonly shared: Int32Array;
}

export async function work(task: Task): Promise<Outcome> {
  const { game, options, pace, skill, seconds, seed, seated, hangs } = task;
  const pulse = new Pulse(task.shared);

  function makerOf(entrant: Entrant): PlayerMaker {
    if ('source' in entrant) return sandboxed(entrant.source);
    return async (seating) => {
      const onProcess = (pid: number): void => pulse.noteProcess(seating.seat, pid);
      try {
        return new ProgramPlayer({ command: entrant.command, seconds, onProcess }, seating);
      } catch (error) {
        throw new BotError('crashed', `it cannot be started: ${reasonOf(error)}`);
      }
    };
  }

  if (seated.some((entrant) => entrant && 'source' in entrant)) await prepareSandbox();
  const players = seated.map((entrant) => entrant && makerOf(entrant));
  const table = { game: findGame(game), options: withSeed(options, seed), pace, skill, players };
  return playOut(table, { hangs, onTurn: (turn) => pulse.beat(turn) });
}
