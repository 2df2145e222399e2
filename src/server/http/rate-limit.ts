import { isIPv4, isIPv6 } from 'node:net';
import type { Context, MiddlewareHandler } from 'hono';
import { rateLimiter } from 'hono-rate-limiter';
import { getConnInfo } from '@hono/node-server/conninfo';
import { Refusal } from './refusal.ts';

const WINDOW_SECONDS = 60;

/** Lets each client make so many requests a minute; 0 is no limit. */
export function limitRate(perMinute: number, trustedProxies: number): MiddlewareHandler {
  if (perMinute === 0) return (_, next) => next();
  return rateLimiter({
    windowMs: WINDOW_SECONDS * 1000,
    limit: perMinute,
    standardHeaders: false,
    keyGenerator: (context) => clientOf(context, trustedProxies),
    handler() {
      const message = `Too many requests from this address: the limit is ${perMinute} a minute`;
      throw new Refusal(429, 'rate-limited', message, WINDOW_SECONDS);
    },
  });
}

/** What counts as one address, wherever something is shared out by address. */
export function clientOf(context: Context, trustedProxies: number): string {
  return networkOf(addressOf(context, trustedProxies));
}

/** Each proxy adds its client at the right. Whatever stands further left, anyone could write. */
function addressOf(context: Context, trustedProxies: number): string {
  const peer = getConnInfo(context).remote.address ?? '';
  if (trustedProxies === 0) return peer;
  const forwarded = context.req.header('x-forwarded-for')?.split(',').at(-trustedProxies) ?? peer;
  // Some proxies add the client's port, which changes with every connection.
  return forwarded.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
}

/** One IPv6 customer holds a whole /64, so that counts as one address. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:/i, '');
  if (isIPv4(plain) || !isIPv6(address)) return plain;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}
