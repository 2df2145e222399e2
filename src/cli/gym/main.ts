// The engine of the Python package, which bundles this file and alone speaks to it.
// docs/architecture.md describes the messages. It ends when stdin closes.
import { readSync, writeSync } from 'node:fs';
import { toReplay } from '../../engine/run/replay.ts';
import { readCollection } from '../../games/almacenero/tools/files/read.ts';
import { findGame } from '../../games/index.ts';
import { codeOf, Failure } from '../../server/failure.ts';
import { describeProblem } from '../commands/levels.ts';
import { readBytes } from '../files.ts';
import { describeRun, problemOf } from '../output.ts';
import { Batch, type BatchSettings } from './batch.ts';
import { encodingOf, type GivenOptions } from './task.ts';

const KIND = { json: 0, batch: 1, error: 2 };
/** The length of what follows, and its kind. */
const HEADER_BYTES = 5;

type Opening = BatchSettings & { readonly levelFile?: string };
type Request =
  | ({ readonly type: 'open' } & Opening)
  | { readonly type: 'reset'; readonly seeds: (number | null)[]; readonly options?: GivenOptions }
  | { readonly type: 'text' | 'replay'; readonly index: number };

let batch: Batch;

/** Nothing once stdin has closed. It blocks, which is quicker than a stream. */
function read(length: number): Buffer | undefined {
  const bytes = Buffer.alloc(length);
  for (let done = 0; done < length;) {
    const count = readSync(0, bytes, done, length - done, null);
    if (count === 0) return undefined;
    done += count;
  }
  return bytes;
}

function send(kind: number, payload: Uint8Array): void {
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(payload.length);
  header[4] = kind;
  const message = Buffer.concat([header, payload]);
  for (let done = 0; done < message.length;) done += writeSync(1, message, done);
}

function sendJson(kind: number, value: unknown): void {
  send(kind, Buffer.from(JSON.stringify(value)));
}

async function readLevels(game: string, path: string): Promise<[string[], string[]]> {
  if (encodingOf(findGame(game)).levelFileMode === undefined) {
    throw new Failure('unknown-option', `${game} takes no level file`);
  }
  const { levels, problems } = readCollection(await readBytes(path));
  const warnings = problems.map((each) => `${path}: ${describeProblem(each)} (line ${each.line})`);
  if (levels.length === 0) throw new Failure('invalid-file', warnings[0]!);
  return [levels.map(({ board }) => board.join('\n')), warnings];
}

async function open(opening: Opening): Promise<object> {
  const { game, levelFile } = opening;
  const [boards, warnings = []] = levelFile === undefined ? [] : await readLevels(game, levelFile);
  batch = new Batch(opening, boards);
  return { ...batch.describe(), levels: boards?.length ?? null, warnings };
}

async function answer(request: Request): Promise<void> {
  switch (request.type) {
    case 'open':
      return sendJson(KIND.json, await open(request));
    case 'reset':
      return send(KIND.batch, batch.reset(request.seeds, request.options));
    case 'text':
      return sendJson(KIND.json, describeRun(batch.runOf(request.index).observe()).join('\n'));
    case 'replay':
      return sendJson(KIND.json, toReplay(batch.runOf(request.index)));
  }
}

function step(payload: Buffer): void {
  const actions = Array.from({ length: payload.length / 2 }, (_, i) => payload.readUInt16LE(2 * i));
  send(KIND.batch, batch.step(actions));
}

async function serve(): Promise<void> {
  for (let header = read(HEADER_BYTES); header; header = read(HEADER_BYTES)) {
    const payload = read(header.readUInt32LE());
    if (!payload) return;
    try {
      if (header[4] === KIND.batch) step(payload);
      else await answer(JSON.parse(payload.toString()) as Request);
    } catch (error) {
      sendJson(KIND.error, problemOf(error));
    }
  }
}

try {
  await serve();
} catch (error) {
  // The parent has gone. Windows reports the end of a pipe as an error.
  if (!['EPIPE', 'EOF'].includes(codeOf(error))) throw error;
}
