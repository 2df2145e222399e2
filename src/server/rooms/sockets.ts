import { randomBytes, randomInt } from 'node:crypto';
import type { Socket } from 'node:net';
import { type HttpBindings, upgradeWebSocket } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import type { WSEvents } from 'hono/ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_SEED } from '../../engine/limits.ts';
import { findGame } from '../../games/index.ts';
import { CODE_DIGITS, MAX_MESSAGE_BYTES } from '../../protocol/limits.ts';
import type { Clock } from '../../session/clock.ts';
import { isOwnMachine, isOwnOrigin } from '../http/origins.ts';
import { clientOf } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import { Hub } from './hub.ts';
import { ROOM_LIMITS, type RoomLimits } from './limits.ts';
import type { Caller, Transport } from './ports.ts';

/** Up to this size a message is read, to be refused by name. A larger one is cut off with 1009. */
const MAX_FRAME_BYTES = 4 * MAX_MESSAGE_BYTES;
/** Well within a proxy's usual minute. A browser answers even when its page is asleep. */
const HEARTBEAT_MS = 15_000;
const LONGEST_WAIT_MS = 200;
const TIME_TO_CLOSE_MS = 3000;
/** Whoever sends more than this after his goodbye is no longer read. */
const BYTES_AFTER_GOODBYE = MAX_FRAME_BYTES;

export const nodeClock: Clock = {
  now: () => performance.now(),
  after(ms, then) {
    if (ms > 0) {
      const timer = setTimeout(then, ms);
      return () => clearTimeout(timer);
    }
    // A timer would leave the thread idle for a millisecond.
    const immediate = setImmediate(then);
    return () => clearImmediate(immediate);
  },
};

interface RoomSettings {
  readonly trustedProxies: number;
  readonly log: (message: string) => void;
  readonly roomLimits?: Partial<RoomLimits>;
  readonly networkUrls: () => string[];
}

export interface RoomService {
  /** To be put under /api/v1/rooms. */
  readonly routes: Hono;
  readonly sockets: WebSocketServer;
  close(): void;
}

/** Rooms, over WebSocket. */
export function createRooms(settings: RoomSettings): RoomService {
  const { trustedProxies, log } = settings;
  const hub = new Hub({
    clock: nodeClock,
    limits: { ...ROOM_LIMITS, ...settings.roomLimits },
    findGame,
    newToken: () => randomBytes(16).toString('base64url'),
    newSeed: () => randomInt(MAX_SEED),
    log,
  });

  function eventsFor(context: Context): WSEvents {
    // A browser lets any page open a WebSocket to anywhere, and only says whose page it is.
    if (!isOwnOrigin(context)) {
      throw new Refusal(403, 'cross-site', 'Rooms are not open to pages of other sites');
    }
    const isAtHome = trustedProxies === 0 && isOwnMachine(context);
    const caller: Caller = {
      code: context.req.param('code')!,
      address: clientOf(context, trustedProxies),
      networkUrls: isAtHome ? settings.networkUrls() : undefined,
    };
    const stream = (context.env as HttpBindings).incoming.socket;
    return { onOpen: (_, { raw }) => attach(hub, raw as WebSocket, stream, caller) };
  }

  return {
    routes: new Hono().get(`/:code{[0-9]{${CODE_DIGITS}}}`, upgradeWebSocket(eventsFor)),
    sockets: new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES }),
    close: () => hub.close(),
  };
}

/** Writing to sockets is most of a busy server's work, so what can wait shares a later write. */
function sender(socket: WebSocket, stream: Socket): Transport['send'] {
  let holding: NodeJS.Timeout | undefined;
  function release(): void {
    clearTimeout(holding);
    holding = undefined;
    stream.uncork();
  }
  return (text, canWait) => {
    if (canWait && !holding) {
      stream.cork();
      holding = setTimeout(release, LONGEST_WAIT_MS);
    }
    socket.send(text);
    if (holding && !canWait) release();
  };
}

function attach(hub: Hub, socket: WebSocket, stream: Socket, caller: Caller): void {
  let hasAnswered = true;
  const heartbeat = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, HEARTBEAT_MS);

  function close(): void {
    clearInterval(heartbeat);
    socket.close();
    const limit = stream.bytesRead + BYTES_AFTER_GOODBYE;
    stream.on('data', () => stream.bytesRead > limit && socket.pause());
    setTimeout(() => socket.terminate(), TIME_TO_CLOSE_MS).unref();
  }

  const link = hub.connect(
    { send: sender(socket, stream), close, unreadBytes: () => socket.bufferedAmount },
    caller,
  );
  socket
    .on('message', (data: Buffer, isBinary) => link.receive(isBinary ? data : data.toString()))
    .on('ping', () => link.countFrame())
    .on('pong', () => {
      hasAnswered = true;
      link.countFrame();
    })
    .on('error', () => link.close())
    .on('close', () => link.close());
}
