import { loadSeatBots } from '../../engine/bots/seats.ts';
import { invalidOption } from '../../engine/contract/schema.ts';
import { MAX_SEATS } from '../../engine/party/match.ts';
import { type Run, startRun } from '../../engine/run/run.ts';
import { MAX_RACERS } from '../../protocol/limits.ts';
import type { Plan } from '../../protocol/messages.ts';
import type { Contest, Venue } from './contest.ts';
import { Match } from './match.ts';
import type { Member } from './member.ts';
import type { RoomPorts } from './ports.ts';
import { Race } from './race.ts';

/** The run that a plan begins with. Throws a `RecuadroError` for one that a room cannot play. */
export function openingOf(plan: Plan, { findGame, limits }: RoomPorts, extra: object = {}): Run {
  const isMatch = plan.kind === 'match';
  const { board } = plan.options;
  const tooLarge = (): Error => invalidOption('board', `up to ${limits.boardTiles} tiles`, board);
  // Bots are quick on our own arenas only.
  if (isMatch && board !== undefined) throw invalidOption('board', 'absent in a match', board);
  // With a line break for each tile, at worst.
  if (typeof board === 'string' && board.length > 2 * limits.boardTiles) throw tooLarge();

  const options = { ...(isMatch && { mode: 'party' }), ...plan.options, ...extra };
  const run = startRun(findGame(plan.game), options);
  if (isMatch !== run.seatCount > 1) {
    throw invalidOption('mode', `one for a ${plan.kind}`, run.setup.mode);
  }
  if (run.observe().board.join('').length > limits.boardTiles) throw tooLarge();
  return run;
}

/** Fetches the game's tools, and gives a way to begin. Places go to those who came first. */
export async function prepare(
  plan: Plan,
  members: readonly Member[],
  ports: RoomPorts,
): Promise<(id: number, venue: Venue) => Contest> {
  const { seed, daily, mode } = plan.options;
  const seeded = seed === undefined && daily === undefined ? { seed: ports.newSeed() } : {};
  const planned = openingOf(plan, ports, seeded);

  if (plan.kind === 'race') {
    const judge = await planned.game.load.judge?.(planned.setup.mode);
    if (!judge) throw invalidOption('mode', 'one for a race', planned.setup.mode);
    const takesJudgesMode = judge.mode !== undefined && mode === undefined && daily === undefined;
    const opening = takesJudgesMode
      ? openingOf(plan, ports, { ...seeded, mode: judge.mode })
      : planned;
    if (judge.mode !== undefined && opening.setup.mode !== judge.mode) {
      throw invalidOption('mode', `${judge.mode} in a race`, opening.setup.mode);
    }
    const race = { opening, judge, seconds: plan.seconds };
    return (id, venue) => new Race(id, venue, race, members.slice(0, MAX_RACERS));
  }

  const everyone = members.flatMap((member) => member.names.map((name) => ({ member, name })));
  const players = everyone.slice(0, MAX_SEATS);
  const seats = Math.max(planned.seatCount, players.length);
  const opening = openingOf(plan, ports, { ...seeded, players: seats });
  const makeBot = await loadSeatBots(opening);
  return (id, venue) => new Match(id, venue, opening, players, (seat) => makeBot(seat, plan.skill));
}
