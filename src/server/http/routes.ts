import { Hono, type Context } from 'hono';
import { codeOf } from '../failure.ts';
import { createApi, type Services } from '../scores/api.ts';
import { sendAppFile, type AppFile } from './app-files.ts';
import { Refusal } from './refusal.ts';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // WebAssembly is for the sandbox of pupils' bots. It does not allow `eval`.
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  // It covers a WebSocket to the same host, in every browser that the app supports.
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** On every answer, unless it sets its own. None asks for https, which a home network lacks. */
export const COMMON_HEADERS = new Map([
  ['content-security-policy', CONTENT_SECURITY_POLICY],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'no-referrer'],
  ['cache-control', 'no-store'],
]);

export function createRoutes(
  services: Services,
  rooms: Hono,
  files: ReadonlyMap<string, AppFile>,
  log: (message: string) => void,
): Hono {
  const notFound = (context: Context): Response =>
    refuse(
      context,
      new Refusal(404, 'not-found', 'There is nothing at this address for this method'),
    );

  return (
    new Hono()
      // It stays 200 with the database away: a proxy must not drop a server that still has the games.
      .get('/healthz', (context) =>
        context.json({ status: 'ok', database: services.scores.health }),
      )
      .route('/api/v1', createApi(services))
      .route('/api/v1/rooms', rooms)
      .get('*', (context) => {
        const file = files.get(context.req.path);
        return file ? sendAppFile(context, file) : notFound(context);
      })
      .notFound(notFound)
      .onError((error, context) => {
        if (error instanceof Refusal) return refuse(context, error);
        const clientLeft = codeOf(error) === 'ECONNRESET' || context.req.raw.signal.aborted;
        if (!clientLeft) log(error.stack ?? error.message);
        return refuse(context, new Refusal(500, 'internal', 'The server failed; its log says why'));
      })
  );
}

function refuse(context: Context, { status, code, message, retryAfter }: Refusal): Response {
  if (retryAfter !== undefined) context.header('retry-after', String(retryAfter));
  return context.json({ code, message }, status);
}
