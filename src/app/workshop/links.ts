import { strToU8, zlibSync } from 'fflate';
import type { Replay } from '../../engine/replay.ts';
import { addressOf } from '../routes.ts';

function pack(value: unknown): string {
  const bytes = zlibSync(strToU8(JSON.stringify(value)), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The address that shows a replay. It holds the whole of it, and so needs no server. */
export function watchAddress(replay: Replay): string {
  return addressOf(replay.game, 'watch', { replay: pack(replay) });
}
