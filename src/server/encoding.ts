import type { Context } from 'hono';

/** The first of our encodings that the client takes. */
export function acceptedEncoding<Encoding extends string>(
  context: Context,
  offered: readonly Encoding[],
): Encoding | undefined {
  const accepted = (context.req.header('accept-encoding') ?? '')
    .toLowerCase()
    .split(',')
    .filter((item) => !/;\s*q=0(\.0*)?\s*$/.test(item))
    .map((item) => item.split(';')[0]!.trim());
  return offered.find((encoding) => accepted.includes(encoding));
}
