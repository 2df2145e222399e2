import type { Game } from '../../../engine/contract.ts';
import { readReplay, resumeRun } from '../../../engine/replay.ts';
import { startRun, type Run } from '../../../engine/run.ts';
import { playScript } from '../../../engine/script.ts';
import { optionsFromText } from '../../../engine/setup.ts';
import type { AskOptions } from '../../../stage/board.ts';
import { resumeFromOutside } from '../../outside.ts';
import { entryState } from '../../routes.ts';
import { replayOf } from '../../storage/history.ts';
import { work } from '../../work/client.ts';
import { replayInLink } from '../links.ts';
import { findScene, stageScene } from '../staging.ts';

export interface Showing {
  readonly played: Run;
  /** Where to begin, if not at the start. */
  readonly opening?: Run;
}

/** What an address of the watch screen means; nothing if it names no run that is here. */
export async function findShowing(
  game: Game,
  params: URLSearchParams,
  asking: AskOptions,
): Promise<Showing | undefined> {
  if (params.has('replay')) return { played: resumeFromOutside(game, replayInLink(params)) };
  if (params.has('bot')) return playedByBot(game, params, asking);
  const sceneId = params.get('scene');
  if (sceneId !== null) {
    const scene = await findScene(game, sceneId);
    const opening = stageScene(game, scene);
    return { opening, played: playScript(opening.clone(), scene.play) };
  }
  const runId = params.get('run');
  if (runId === null) return handedOver(game);
  const replay = await replayOf(runId).catch(() => undefined);
  return replay && { played: resumeRun(game, replay, { trusted: true }) };
}

/** See `watchReplay`. */
function handedOver(game: Game): Showing | undefined {
  const state = entryState() as { replay: unknown; trusted: boolean } | null;
  if (!state) return undefined;
  const { trusted } = state;
  const replay = readReplay(state.replay);
  return {
    played: trusted ? resumeRun(game, replay, { trusted }) : resumeFromOutside(game, replay),
  };
}

async function playedByBot(
  game: Game,
  params: URLSearchParams,
  asking: AskOptions,
): Promise<Showing | undefined> {
  const given = [...params].filter(([name]) => name !== 'bot');
  const options = optionsFromText(game, given);
  // Bad options are refused here, by name: an error loses its code on the way from the worker.
  startRun(game, options);
  const replay = await work('playBot', { game: game.id, options }, asking);
  return replay && { played: resumeRun(game, replay, { trusted: true }) };
}
