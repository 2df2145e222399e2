import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { findGame } from '../../../games/index.ts';
import { PROTOCOL_VERSION } from '../../../protocol/limits.ts';
import type { RoomPorts } from '../../../session/rooms/ports.ts';
import { RoomClient } from '../../../session/rooms/room.ts';
import { nodeClock } from '../sockets.ts';

/** What a page hands to its room, but under Node. `url` is the arcade's. */
function socketPorts(url: string, headers: Record<string, string> = {}): RoomPorts {
  const tokens = new Map<string, string | undefined>();
  return {
    clock: nodeClock,
    openSocket(code, events) {
      return new WebSocket(`${url}api/v1/rooms/${code}`, { headers })
        .on('open', () => events.onOpen())
        .on('message', (data: Buffer) => events.onMessage(data.toString()))
        .on('error', () => {})
        .on('close', () => events.onClose());
    },
    loadGame: async (id) => findGame(id),
    random: Math.random,
    readToken: (code) => tokens.get(code),
    writeToken: (code, token) => void tokens.set(code, token),
  };
}

export function joinOverSocket(url: string, names: string[], code?: string, headers = {}) {
  return new RoomClient(socketPorts(url, headers), { code, names });
}

/** A socket that has said hello, in a new room unless it is given one, and how it is closed. */
export async function openBareSocket(url: string, code?: string) {
  const socket = new WebSocket(`${url}api/v1/rooms/${code ?? randomInt(100_000, 1_000_000)}`);
  let reason: string | undefined;
  socket.on('error', () => {});
  socket.on('message', (data: Buffer) => (reason ??= JSON.parse(data.toString()).reason));
  const farewell = new Promise<{ code: number; reason?: string }>((resolve) => {
    socket.on('close', (closeCode) => resolve({ code: closeCode, reason }));
  });
  await once(socket, 'open');
  const hello = { type: 'hello', version: PROTOCOL_VERSION, creates: !code, names: ['Bare'] };
  socket.send(JSON.stringify(hello));
  return { socket, farewell };
}
