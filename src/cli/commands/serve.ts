import { Option, type Command } from 'commander';
import { databaseFlag, wholeNumber } from '../flags.ts';
import { report, warn } from '../output.ts';

const DEFAULT_PORT = 8080;
const LOOPBACK = '127.0.0.1';
/** Thirty scores a minute from each of a class of 40. */
const DEFAULT_RATE_LIMIT = 1200;

interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly database?: string;
  readonly rateLimit: number;
  readonly trustProxy: number;
}

export function addServeCommand(program: Command): void {
  const readPort = wholeNumber(0, 65_535);
  const port = new Option('--port <number>', 'the port; 0 takes any free one')
    .env('PORT')
    .argParser((text) => (text === '' ? DEFAULT_PORT : readPort(text)))
    .default(DEFAULT_PORT);
  const host = new Option('--host [address]', 'the address to listen on; alone, all of them')
    .preset('0.0.0.0')
    .default(LOOPBACK);
  program
    .command('serve')
    .description('serve the arcade, its shared scores and its rooms')
    .addOption(port)
    .addOption(host)
    .addOption(databaseFlag())
    .option(
      '--rate-limit <number>',
      'scores a minute from one address, and ten times as many reads; 0 is no limit',
      wholeNumber(0, 1_000_000_000),
      DEFAULT_RATE_LIMIT,
    )
    .option(
      '--trust-proxy <number>',
      'how many proxies in front add to X-Forwarded-For',
      wholeNumber(0, 10),
      0,
    )
    .action(serve);
}

async function serve(flags: ServeFlags, command: Command): Promise<void> {
  const { startServer } = await import('../../server/server.ts');
  const server = await startServer({
    // To Node an empty address means every address, which nobody should get by accident.
    host: flags.host || LOOPBACK,
    port: flags.port,
    database: flags.database || undefined,
    rateLimit: flags.rateLimit,
    trustedProxies: flags.trustProxy,
    log: (message) => warn(command, { code: 'server', message }),
  });
  // The listeners stay, since Ctrl+C arrives once more from each parent that passes it on.
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

  const [url, ...networkUrls] = server.urls;
  report(command, { url, networkUrls, database: server.databaseLabel }, [
    `Recuadro is at ${url}`,
    ...networkUrls.map((each) => `Phones on this network: ${each}`),
    server.sharesScores ? `Scores are kept in ${server.databaseLabel}` : 'Scores are not shared.',
    'Ctrl+C stops it.',
  ]);
  await stopped;
  await server.close();
}
