import { RecuadroError } from '../../../../engine/errors.ts';
import { MAX_FILE_BYTES, MAX_FILE_LEVELS } from '../../../../engine/limits.ts';

export const MAX_MOVES = 1_000_000;

/** Run lengths let a small file stand for a huge one, so what it unpacks to has a limit too. */
const MAX_UNPACKED = 4 * MAX_FILE_BYTES;

/** Counts tiles and moves, and throws once a file has asked for too many. */
export type Spend = (amount: number) => void;

export function createAllowance(): Spend {
  let left = MAX_UNPACKED;
  return (amount) => {
    left -= amount;
    if (left >= 0) return;
    const message = `The file unpacks to more than ${MAX_UNPACKED} tiles and moves`;
    throw new RecuadroError('file-too-large', message, { limit: MAX_UNPACKED, reason: 'unpacked' });
  };
}

export function checkFileSize(size: number): void {
  if (size <= MAX_FILE_BYTES) return;
  const message = `A level file is at most ${MAX_FILE_BYTES} bytes`;
  throw new RecuadroError('file-too-large', message, { limit: MAX_FILE_BYTES });
}

export function checkLevelCount(count: number): void {
  if (count <= MAX_FILE_LEVELS) return;
  const message = `A level file holds at most ${MAX_FILE_LEVELS} levels`;
  throw new RecuadroError('too-many-levels', message, { limit: MAX_FILE_LEVELS });
}
