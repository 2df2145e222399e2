// Rooms: matches on a rough simulated network, the cost of a rollback, and a server under load.
// `npm run bench -- rooms [network|rollback|load…] [--matches N] [--rooms N] [--seconds N] [--bots N]`
// It fails if any side's hash differs, or a target is missed.
import { parseArgs } from 'node:util';
import { Rollback } from '../src/engine/run/rollback.ts';
import { type Run, startRun } from '../src/engine/run/run.ts';
import { findGame } from '../src/games/index.ts';
import { botsPlayMatch, partiesInFolders } from '../src/games/testing.ts';
import { STAMP_TICKS } from '../src/protocol/limits.ts';
import { playRoughMatch } from '../src/server/rooms/testing/players.ts';
import { percentile, printMachine, timed } from './lib/report.ts';
import { measureLoad } from './rooms/load.ts';
import { show } from './server/harness.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    matches: { type: 'string', default: '1000' },
    rooms: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '60' },
    bots: { type: 'string', default: '0' },
  },
});
const GAMES = (await partiesInFolders()).map(({ id }) => id);

function flag(name: keyof typeof values, least: number, most: number = Infinity): number {
  const value = Number(values[name]);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`--${name} must be a whole number from ${least} to ${most}`);
}

/** A page that had to recover also counts as differing: nothing here should make it. */
async function measureNetwork(): Promise<void> {
  const matches = flag('matches', 1);
  let agreed = 0;
  for (let seed = 0; seed < matches; seed++) {
    const game = GAMES[seed % GAMES.length]!;
    const { ending, hashes, recoveries } = await playRoughMatch(game, seed);
    if (ending === 'finished' && recoveries === 0 && new Set(hashes).size === 1) agreed++;
    else
      console.log(`${game}, seed ${seed}: ${ending}, ${recoveries} recoveries, ${hashes.join()}`);
  }
  show('matches with one hash on every side', `${agreed} of ${matches}`, 'all', agreed === matches);
}

/** Plays a match again as a page would, with each press 300 ms late. Gives the milliseconds. */
function rollbacksOf(opening: Run, played: Run): number[] {
  const rollback = new Rollback(opening, { keepsEvents: true });
  const record = played.record();
  // The first round, in which the match's clock and the run's are the same.
  const end = record.findIndex(({ action }) => action.type === 'next');
  return record.slice(0, end < 0 ? undefined : end).map((press) => {
    rollback.advanceTo(press.tick + STAMP_TICKS);
    rollback.settle(press.tick);
    rollback.takeEvents();
    return timed(() => {
      rollback.add(press);
      rollback.takeEvents();
    });
  });
}

async function measureRollback(): Promise<void> {
  for (const game of GAMES) {
    const took: number[] = [];
    for (let seed = 0; seed < 10; seed++) {
      const opening = startRun(findGame(game), {
        mode: 'party',
        seed,
        players: 4,
        wins: 1,
      } as object);
      const played = await botsPlayMatch(opening.clone(), ['good', 'good', 'good', 'good']);
      took.push(...rollbacksOf(opening, played));
    }
    const [usual, slow] = [percentile(took, 50), percentile(took, 99)];
    const figure = `${usual.toFixed(3)} ms, and ${slow.toFixed(3)} at the 99th percentile`;
    show(`a rollback of 300 ms in ${game}`, figure, 'under 2 ms', slow < 2);
  }
}

const PARTS: Record<string, () => Promise<void>> = {
  rollback: measureRollback,
  load: () =>
    measureLoad(GAMES, {
      rooms: flag('rooms', 1),
      seconds: flag('seconds', 1),
      people: 4 - flag('bots', 0, 2),
    }),
  network: measureNetwork,
};

const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`"${unknown}" is none of ${Object.keys(PARTS).join(', ')}`);
printMachine();
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name]!();
