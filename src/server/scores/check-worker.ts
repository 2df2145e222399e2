import { createHash } from 'node:crypto';
import { gzipSync, unzipSync } from 'node:zlib';
import { isFinished } from '../../engine/contract/state.ts';
import { RecuadroError } from '../../engine/errors.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../engine/names.ts';
import { openingOf, readReplay, resumeRun, toReplay } from '../../engine/run/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import { findGame } from '../../games/index.ts';
import { codeOf, Failure } from '../failure.ts';
import { checkPace, checkStoredSize } from './plausibility.ts';
import type { Entry } from './store/scores.ts';

/** A request's body as it came: even unpacking and parsing it could stall the server's thread. */
export interface Submission {
  readonly body: Uint8Array;
  readonly isCompressed: boolean;
  readonly maxBytes: number;
  readonly today: string;
}

/** Plays a submitted replay, and gives what to store. A `Failure` says why it has no place. */
export function work(submission: Submission): Entry {
  const sent = parse(unpack(submission));
  const name = nameFrom(sent.name);
  const run = play(sent.replay, submission.today);
  if (run.assisted)
    throw new Failure(
      'assisted',
      'The run had help: an undo, a hint, slow speed, a bot or a test control',
    );
  if (!isFinished(run)) {
    throw new Failure('unfinished', `The run is not over: it is ${run.status} at tick ${run.tick}`);
  }
  if (run.score === 0) throw new Failure('zero-score', 'A score of 0 is not entered');

  // Written afresh from the run, so nothing of the sender's spelling or additions is left.
  const replay = toReplay(run);
  const packed = gzipSync(JSON.stringify(replay));
  checkStoredSize(run, packed.length);
  checkPace(run);
  const identity = JSON.stringify([replay.game, replay.rules, replay.options, replay.actions]);
  return {
    table: { game: run.game.id, key: run.table! },
    score: run.score,
    name,
    day: run.setup.daily ?? null,
    fingerprint: createHash('sha256').update(identity).digest('base64url'),
    // A small Buffer is a view of a large one, all of which would be copied out of the thread.
    replay: new Uint8Array(packed),
  };
}

function unpack({ body, isCompressed, maxBytes }: Submission): Uint8Array {
  try {
    return isCompressed ? unzipSync(body, { maxOutputLength: maxBytes }) : body;
  } catch (error) {
    if (codeOf(error) !== 'ERR_BUFFER_TOO_LARGE')
      throw new Failure('invalid', 'The body cannot be unpacked');
    throw new Failure('too-large', `The body unpacks to more than ${maxBytes} bytes`);
  }
}

function parse(body: Uint8Array): { name?: unknown; replay?: unknown } {
  let sent: unknown;
  try {
    sent = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    throw new Failure('invalid', 'The body is not JSON in UTF-8');
  }
  if (typeof sent === 'object' && sent !== null && 'replay' in sent) return sent;
  throw new Failure('invalid', 'The body must be an object with "name" and "replay"');
}

/** A2. A name is kept as it was written, but for the spaces around it, or else refused. */
function nameFrom(given: unknown = ''): string {
  if (typeof given === 'string') {
    const name = cleanName(given);
    if (given.trim() === '' || given.trim() === name) return name;
  }
  const message = `A name is one line of visible text, of up to ${MAX_NAME_LENGTH} characters`;
  throw new Failure('invalid-name', message);
}

function play(given: unknown, today: string): Run {
  try {
    const replay = readReplay(given);
    const game = findGame(replay.game);
    // Before any play, since custom boards are what can be made slow.
    const { table, setup } = openingOf(game, replay);
    if (table === undefined) throw new Failure('unranked', "The run's set-up has no score table");
    if (setup.daily !== undefined && setup.daily > today) {
      throw new Failure(
        'future-day',
        `The day ${setup.daily} has not begun: in UTC it is ${today}`,
      );
    }
    return resumeRun(game, { ...replay, result: undefined });
  } catch (error) {
    throw error instanceof RecuadroError ? new Failure('invalid', error.message) : error;
  }
}
