import type { Game, Kit } from '../../engine/contract/game.ts';
import { isFinished } from '../../engine/contract/state.ts';
import { RecuadroError } from '../../engine/errors.ts';
import { toReplay } from '../../engine/run/replay.ts';
import { partIdOfGame } from '../shell/parts.ts';
import { endingsOf, findRun, listRuns, replayOf } from './history.ts';
import { openSave, type Playthrough, type RunInfo } from './saves.ts';

/** A run of the history, played to where it was left. */
export async function reopenRun<K extends Kit>(
  game: Game<K>,
  id: string,
): Promise<Playthrough<K> | undefined> {
  const record = await findRun(partIdOfGame(game), id);
  if (!record) return undefined;
  return openSave(game, { ticket: record.ticket, replay: await replayOf(id) });
}

/** What became of a run: its unfinished record, or else its latest ending. */
export async function reopenById<K extends Kit>(
  game: Game<K>,
  { id }: RunInfo,
): Promise<Playthrough<K> | undefined> {
  const record =
    (await findRun(partIdOfGame(game), id)) ?? (await endingsOf(partIdOfGame(game), id)).at(-1);
  return record && reopenRun(game, record.id);
}

/** The latest run of the same set-up and origin as this one, if it was left unfinished. */
export async function reopenLike<K extends Kit>({
  info,
  run,
}: Playthrough<K>): Promise<Playthrough<K> | undefined> {
  const { board, ...options } = toReplay(run).options;
  const wanted = JSON.stringify(options);
  const alike = (await listRuns(partIdOfGame(run.game))).filter(
    ({ ticket, options }) =>
      ticket.from === info.from &&
      ticket.ghost === info.ghost &&
      JSON.stringify(options) === wanted,
  );
  for (const record of alike.reverse()) {
    const replay = await replayOf(record.id).catch(() => undefined);
    if (!replay || replay.options.board !== board) continue;
    return isFinished(record) ? undefined : reopenRun(run.game, record.id).catch(passOver);
  }
  return undefined;
}

/** A damaged record gives way to a new game. One that the player would not wait for does not. */
function passOver(error: unknown): undefined {
  if (error instanceof RecuadroError && error.code === 'cancelled') throw error;
  return undefined;
}
