import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import { type Clicks, efficiencyOf, KIND_OF } from '../../../games/zapador/tools/clicks.ts';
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
  const noted = clicksIn(run.ticket.notes);
  // A bot may have finished a game with help, and left its count behind.
  const moves = noted && !run.assisted ? undefined : await movesOf(run, history);
  const clicks = moves && moves.length !== noted?.moves ? undefined : noted;
  const isSign = (type: string): boolean => type === 'mark' || type === 'doubt';
  const isWon = run.status === 'won';
  const done = isWon ? run.stats.bbbv : undefined;
  return {
    run,
    table: run.assisted || run.options.daily !== undefined ? undefined : run.table,
    isWon,
    hasFlags: clicks ? clicks.effective.right > 0 : moves?.some(isSign),
    clicks,
    speed: done && run.clock > 0 ? (done * TICKS_PER_SECOND) / run.clock : undefined,
    efficiency: done ? efficiencyOf(done, clicks) : undefined,
  };
}

async function movesOf(run: PastRun<Zapador>, history: History): Promise<string[] | undefined> {
  try {
    const { actions } = await history.replayOf(run);
    return actions.map(([, text]) => text.split(' ')[0]!).filter((type) => type in KIND_OF);
  } catch {
    return undefined;
  }
}
