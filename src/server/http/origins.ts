import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';

const LOOPBACK = '127.0.0.1';

const LOOPBACK_ADDRESS = /^(::ffff:)?127\.|^::1$/;
const LOOPBACK_HOST = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(:\d+)?$/;

/** Whether the request comes from one of this server's pages, or from no page at all. */
export function isOwnOrigin({ req }: Context): boolean {
  const origin = req.header('origin');
  const host = req.header('x-forwarded-host') ?? req.header('host');
  return origin === undefined || origin === `http://${host}` || origin === `https://${host}`;
}

/** Whether it comes from this machine, by a name that means nothing on any other. */
export function isOwnMachine(context: Context): boolean {
  const peer = getConnInfo(context).remote.address ?? '';
  return LOOPBACK_ADDRESS.test(peer) && LOOPBACK_HOST.test(context.req.header('host') ?? '');
}

/** This machine's own way in, then those of the network. */
export function urlsOf({ address, port }: AddressInfo): string[] {
  const urlAt = (host: string): string =>
    `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (address !== '0.0.0.0' && address !== '::') return [urlAt(address)];
  const outer = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [LOOPBACK, ...outer.map((each) => each.address)].map(urlAt);
}
