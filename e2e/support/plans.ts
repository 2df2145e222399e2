import { readFileSync } from 'node:fs';
import { resume, type GameId, type Replay } from '../../src/index.ts';
import { FRAME_TICKS } from './clock.ts';
import { finish, playUpTo } from '../../src/server/testing/runs.ts';

/** The script that takes a run from `start`, a part of it, to the frame that shows its end. */
export function scriptOf(replay: Replay, start?: Replay) {
  let tick = start?.tick ?? 0;
  const steps = replay.actions.slice(start?.actions.length).map(([at, action]) => {
    const step = at > tick ? `wait ${at - tick}; ${action}` : action;
    tick = at;
    return step;
  });
  return [...steps, `wait ${replay.tick - tick + FRAME_TICKS}`].join('; ');
}

/** A replay as it stood when it had taken so many actions, and was about to take the next. */
export function cutShort<Id extends GameId>(replay: Replay<Id>, actions: number) {
  const [tick] = replay.actions[actions]!;
  const part = { ...replay, actions: replay.actions.slice(0, actions), tick, result: undefined };
  return resume(part).toReplay();
}

/** The first level of a game's recorded campaign, up to the moment when it is cleared. */
export function firstLevelOf<Id extends GameId>(game: Id) {
  const path = new URL(`../../src/games/${game}/recordings/campaign.json`, import.meta.url);
  const campaign = JSON.parse(readFileSync(path, 'utf8')) as Replay<Id>;
  const next = campaign.actions.findIndex(([, action]) => action === 'next');
  return cutShort(campaign, next);
}

/** A day's challenge in Lumbricina, lost soon after the first pill. */
export function dailyRun(daily: string) {
  return finish(playUpTo(100, { daily }));
}
