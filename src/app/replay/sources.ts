import type { Game } from '../../engine/contract/game.ts';
import { modesOf } from '../../engine/contract/ruleset.ts';
import { finish, type Task } from '../../engine/run/playback.ts';
import { readReplay, type Replay, resuming } from '../../engine/run/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import { optionsFromText } from '../../engine/run/setup.ts';
import { Timeline } from '../../engine/run/timeline.ts';
import type { AskOptions } from '../../stage/board.ts';
import { replayInLink, watchAddress } from '../sharing/links.ts';
import { findPart, partIdOfGame, partIdOfReplay } from '../shell/parts.ts';
import { entryState, go, route } from '../shell/routes.ts';
import { giveWay, inSlices } from '../shell/slices.ts';
import { findRun, replayOf } from '../storage/history.ts';
import { findScene, playScene, stageScene } from '../test-panel/staging.ts';
import { callWorker } from '../worker/client.ts';

export interface Showing {
  readonly played: Run;
  readonly timeline: Timeline;
  /** By seat, for a match of this device's history. A replay itself has no names. */
  readonly names?: readonly (string | undefined)[];
}

/** Without `trusted`, it must keep to the limits and end as it says. */
interface Source {
  readonly replay: Replay;
  readonly trusted: boolean;
}

/** What an address of the watch screen means; nothing if it names no run here, or is aborted. */
export async function findShowing(
  game: Game,
  params: URLSearchParams,
  asking: AskOptions,
): Promise<Showing | undefined> {
  const sceneId = params.get('scene');
  if (sceneId !== null) return showingOfScene(game, sceneId);
  // Whatever led here, such as reading a file, may have held the page already.
  await giveWay();
  const source = await findSource(game, params, asking);
  if (source && belongsElsewhere(game, source.replay)) {
    go(watchAddress(source.replay, params.get('at') === 'end' ? 'end' : undefined), 'replace');
    return undefined;
  }
  // A bot's game has filled the bar by now.
  const playing = params.has('bot') ? { signal: asking.signal } : asking;
  const showing = source && (await inSlices(showingOf(game, source), playing));
  const runId = params.get('run');
  if (!showing || showing.played.seatCount === 1 || runId === null) return showing;
  const record = await findRun(partIdOfGame(game), runId);
  return { ...showing, names: record?.ticket.players?.map(({ name }) => name) };
}

/** A link may name only the game, and leave it to the replay to say which build it is of. */
function belongsElsewhere(game: Game, replay: Replay): boolean {
  const part = partIdOfReplay(replay);
  return (
    replay.options.build !== game.build &&
    part !== route.peek().first &&
    findPart(part) !== undefined
  );
}

async function findSource(
  game: Game,
  params: URLSearchParams,
  asking: AskOptions,
): Promise<Source | undefined> {
  if (params.has('replay')) return { replay: replayInLink(params), trusted: false };
  const runId = params.get('run');
  if (!params.has('bot') && runId === null) return handedOver();
  const replay = await (runId === null
    ? playedByBot(game, params, asking)
    : replayOf(runId).catch(() => undefined));
  return replay && { replay, trusted: true };
}

/** See `watchReplay`. */
function handedOver(): Source | undefined {
  const state = entryState() as { replay: unknown; trusted: boolean } | null;
  if (!state) return undefined;
  // A tab that is older than this build holds the replay itself.
  const value: unknown = typeof state.replay === 'string' ? JSON.parse(state.replay) : state.replay;
  return { replay: readReplay(value), trusted: state.trusted };
}

function playedByBot(
  game: Game,
  params: URLSearchParams,
  asking: AskOptions,
): Promise<Replay | undefined> {
  const given = [...params].filter(([name]) => name !== 'bot');
  return callWorker(
    'playBot',
    {
      game: game.id,
      options: {
        mode: Object.keys(modesOf(game))[0],
        ...optionsFromText(game, given),
        build: game.build,
      },
    },
    asking,
  );
}

/** It is played twice: to check it, and to lay it out. */
function* showingOf(game: Game, { replay, trusted }: Source): Task<Showing> {
  const played = yield* halfOf(resuming(game, replay, { trusted }), 0);
  return { played, timeline: yield* halfOf(Timeline.of(played), 0.5) };
}

function* halfOf<T>(task: Task<T>, start: number): Task<T> {
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    yield start + step.value / 2;
  }
}

async function showingOfScene(game: Game, id: string): Promise<Showing> {
  const scene = await findScene(game, id);
  const opening = stageScene(game, scene);
  const played = playScene(opening.clone(), scene.play);
  return { played, timeline: finish(Timeline.of(played, opening)) };
}
