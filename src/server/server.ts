import { once } from 'node:events';
import { createServer, IncomingMessage, type Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createAdaptorServer, getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import type { WebSocketServer } from 'ws';
import { codeOf, Failure, reasonOf } from './failure.ts';
import { loadAppFiles } from './http/app-files.ts';
import { urlsOf } from './http/origins.ts';
import { COMMON_HEADERS, createRoutes } from './http/routes.ts';
import { Uploads } from './http/uploads.ts';
import type { RoomLimits } from './rooms/limits.ts';
import { createRooms } from './rooms/sockets.ts';
import { Checker, type CheckLimits } from './scores/checker.ts';
import { ScoreStore } from './scores/store/store.ts';
import { openDatabase } from './scores/store/location.ts';

const REQUEST_TIMEOUT_MS = 60_000;
/** Longer than a proxy's usual minute, so that the proxy is the one to hang up. */
const KEEP_ALIVE_MS = 65_000;
const TIME_TO_FINISH_MS = 5000;
const IDLE_SWEEP_MS = 20;

export interface ServerSettings {
  readonly host: string;
  /** 0 takes any free one. */
  readonly port: number;
  readonly database: string | undefined;
  readonly rateLimit: number;
  readonly trustedProxies: number;
  readonly log: (message: string) => void;
  readonly appFolder?: string;
  readonly now?: () => Date;
  readonly checkLimits?: Partial<CheckLimits>;
  readonly roomLimits?: Partial<RoomLimits>;
}

interface RunningServer {
  readonly address: AddressInfo;
  /** This machine's own way in, then those of the network. */
  readonly urls: string[];
  readonly databaseLabel: string;
  readonly sharesScores: boolean;
  /** Says goodbye in every room, takes no more requests, and lets those under way finish. */
  close(): Promise<void>;
}

export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const { log, now = () => new Date(), appFolder = builtApp() } = settings;
  const database = await openDatabase(settings.database);
  const scores = new ScoreStore(database, log);
  const checker = new Checker(settings.checkLimits);
  const endThreads = (): Promise<unknown> => Promise.all([checker.close(), database.close()]);
  try {
    await scores.start();
    const sharesScores = scores.health !== 'unsupported';
    const files = await loadAppFiles(appFolder, sharesScores);
    if (!files.has('/')) log(`There is no app in ${appFolder}, so only scores are served`);

    const services = { ...settings, scores, checker, uploads: new Uploads(), now };
    // Asked each time, since a laptop changes networks.
    const urls = (): string[] => urlsOf(server.address() as AddressInfo);
    const rooms = createRooms({ ...settings, networkUrls: () => urls().slice(1) });
    const routes = createRoutes(services, rooms.routes, files, log);
    const server = createHttpServer(routes, rooms.sockets);
    await listen(server, settings);
    return {
      address: server.address() as AddressInfo,
      urls: urls(),
      databaseLabel: database.label,
      sharesScores,
      async close(): Promise<void> {
        rooms.close();
        await drain(server);
        await endThreads();
      },
    };
  } catch (error) {
    await endThreads();
    throw error;
  }
}

function builtApp(): string {
  const manifest = createRequire(import.meta.url).resolve('recuadro/package.json');
  return join(manifest, '..', 'dist', 'app');
}

/**
 * Node hands every request with `Upgrade` to whoever takes WebSockets. But some clients offer
 * HTTP/2 that way on each request, and expect an ordinary answer.
 */
class Incoming extends IncomingMessage {
  get upgrade(): boolean {
    const wantsSocket = this.headers.upgrade?.toLowerCase() === 'websocket';
    return this.method === 'CONNECT' || (this.method === 'GET' && wantsSocket);
  }

  set upgrade(_: boolean) {}
}

function createHttpServer(routes: Hono, sockets: WebSocketServer): Server {
  const answer = getRequestListener(routes.fetch, {
    // The routes answer their own errors. These come before them.
    errorHandler: () =>
      Response.json({ code: 'bad-address', message: 'The address is malformed' }, { status: 400 }),
  });
  const options = { requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS };
  const server = createServer({ ...options, IncomingMessage: Incoming }, (request, response) => {
    response.setHeaders(COMMON_HEADERS);
    void answer(request, response);
  });
  // Hono takes upgrades only on a server that passes through its hands.
  const websocket = { server: sockets };
  createAdaptorServer({ fetch: routes.fetch, createServer: () => server, websocket });
  return server;
}

async function listen(server: Server, { host, port }: ServerSettings): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE') {
      throw new Failure(
        'cannot-listen',
        `Cannot listen on ${host}, port ${port}: ${reasonOf(error)}`,
      );
    }
    const message = `Port ${port} is already in use. Stop the program that has taken it, or choose another with --port or the variable PORT`;
    throw new Failure('port-taken', message);
  }
}

async function drain(server: Server): Promise<void> {
  // A connection that is busy now would stay open once it has had its answer.
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), TIME_TO_FINISH_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}
