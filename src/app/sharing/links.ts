import type { Game } from '../../engine/contract/game.ts';
import { RecuadroError } from '../../engine/errors.ts';
import { MAX_REPLAY_BYTES } from '../../engine/limits.ts';
import { checkLength, parseReplay, type Replay } from '../../engine/run/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import { partId, partIdOfReplay } from '../shell/parts.ts';
import { addressOf } from '../shell/routes.ts';
import {
  type Challenge,
  type Level,
  ghostChallengeOf,
  parseJson,
  readChallenge,
  readLevel,
  settleLevel,
} from './formats.ts';
import { altered, linkTooLarge, MAX_LINK_LENGTH, pack, unpack } from './packing.ts';

// Each address holds the whole of what it shows, and so needs no server.

/** Chat programs begin to cut links at about this length. */
export const LONG_LINK = 2000;

/** The address that shows a replay: from its start, or stopped at its end. */
export function watchAddress(replay: Replay, at?: 'end'): string {
  return addressOf(partIdOfReplay(replay), 'watch', { at, replay: pack(JSON.stringify(replay)) });
}

export function levelAddress(
  level: Level,
  screen: 'level' | 'editor' = 'level',
  build?: string,
): string {
  return addressOf(partId(level.game, level.mode, build), screen, {
    data: pack(JSON.stringify(level)),
  });
}

export function challengeAddress(challenge: Challenge): string {
  return addressOf(challenge.game, 'challenge', { data: pack(JSON.stringify(challenge)) });
}

/** An address in full, for someone else. One that could not be opened is refused here. */
export function linkTo(address: string): string {
  const link = new URL(address, location.href).href;
  if (link.length > MAX_LINK_LENGTH) throw linkTooLarge();
  return link;
}

/** A challenge with the run's ghost; nothing, if that is more than a friend's page would open. */
export function ghostLink(run: Run, name: string): string | undefined {
  const challenge = ghostChallengeOf(run, name);
  try {
    checkLength(challenge.replay, run.mode.realTime);
    const isTooLarge = new Blob([JSON.stringify(challenge)]).size > MAX_REPLAY_BYTES;
    return isTooLarge ? undefined : linkTo(challengeAddress(challenge));
  } catch (error) {
    if (error instanceof RecuadroError) return undefined;
    throw error;
  }
}

export function replayInLink(params: URLSearchParams): Replay {
  return parseReplay(unpack(params.get('replay') ?? ''));
}

export function levelInLink(game: Game, params: URLSearchParams): Level {
  return readData(params, (value) => settleLevel(game, readLevel(value)));
}

export function challengeInLink(game: Game, params: URLSearchParams): Challenge {
  return readData(params, (value) => readChallenge(game, value));
}

export function readData<T>(params: URLSearchParams, read: (value: unknown) => T): T {
  try {
    return read(parseJson(unpack(params.get('data') ?? '')));
  } catch (error) {
    throw error instanceof RecuadroError && error.code === 'invalid-file' ? altered() : error;
  }
}
