import type { Link } from '../link.ts';
import { Network } from './network.ts';

/** What one device sends, and all that each device hears in the time that follows. */
export interface Turn {
  readonly from: string;
  readonly sends: object;
  readonly ms: number;
  readonly heard: Record<string, unknown[]>;
}

/** Gives the way to say a turn in one room, as bare JSON and with no client of ours. */
export function converse() {
  const network = new Network();
  const links = new Map<string, Link>();
  let heard: Turn['heard'] = {};

  function connect(device: string) {
    const send = (text: string) => void (heard[device] ??= []).push(JSON.parse(text));
    const transport = { send, close() {}, unreadBytes: () => 0 };
    return network.hub.connect(transport, { code: '123456', address: device });
  }

  return async ({ from, sends, ms }: Omit<Turn, 'heard'>) => {
    heard = {};
    if (!links.has(from)) links.set(from, connect(from));
    links.get(from)!.receive(JSON.stringify(sends));
    await network.pass(ms);
    return heard;
  };
}
