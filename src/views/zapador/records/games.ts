import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import { type Clicks, efficiencyOf } from '../../../games/zapador/tools/clicks.ts';
import type { Host, PastRun } from '../../../stage/view.ts';
import { clicksIn } from '../click-counter.ts';

/** A finished game, with the figures that it can give. */
export interface PastGame {
  readonly run: PastRun<Zapador>;
  /** The table whose records it counts for. None with help, or on a board that can be known. */
  readonly table: string | undefined;
  readonly isWon: boolean;
  /** Unknown only for an old game whose replay is lost. */
  readonly hasFlags: boolean | undefined;
  readonly clicks: Clicks | undefined;
  /** 3BV/s. This and `efficiency` are for wins: the history lacks how far a loss had come. */
  readonly speed: number | undefined;
  readonly efficiency: number | undefined;
}

type History = Pick<Host<Zapador>, 'finished' | 'replayOf'>;

/** Oldest first. */
export async function loadGames(history: History): Promise<PastGame[]> {
  return Promise.all((await history.finished()).map((run) => gameOf(run, history)));
}

async function gameOf(run: PastRun<Zapador>, history: History): Promise<PastGame> {
  const clicks = clicksIn(run.ticket.notes);
  const isWon = run.status === 'won';
  const done = isWon ? run.stats.bbbv : undefined;
  return {
    run,
    table: run.assisted || run.options.daily !== undefined ? undefined : run.table,
    isWon,
    hasFlags: clicks ? clicks.effective.right > 0 : await flagsInReplay(run, history),
    clicks,
    speed: done && run.clock > 0 ? (done * TICKS_PER_SECOND) / run.clock : undefined,
    efficiency: done ? efficiencyOf(done, clicks) : undefined,
  };
}

async function flagsInReplay(
  run: PastRun<Zapador>,
  history: History,
): Promise<boolean | undefined> {
  try {
    const { actions } = await history.replayOf(run);
    return actions.some(([, text]) => /^(mark|doubt) /.test(text));
  } catch {
    return undefined;
  }
}
