import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from '../../scripts/lib/build.mjs';
import { runScoring } from '../../src/server/testing/runs.ts';
import { percentile } from '../lib/report.ts';
import { send, time } from '../server/client.ts';
import { show, withServer } from '../server/harness.ts';
import { Player } from './player.ts';

/** For each player, who keeps pressing when he is out. */
const PRESSES_PER_SECOND = 4;
const SCORES_PER_SECOND = 2;
const WARM_UP_MS = 5000;
const PRESS_LOOP_MS = 2;
const CORES = availableParallelism();

interface Load {
  readonly rooms: number;
  readonly seconds: number;
  /** Of each room's four seats. Bots have the rest. */
  readonly people: number;
}

/** The built server on one core, with rooms of four that play the whole time. It needs Linux. */
export async function measureLoad(games: readonly string[], load: Load): Promise<void> {
  build();
  const scores = Array.from({ length: load.seconds * SCORES_PER_SECOND + 1 }, () =>
    JSON.stringify({ name: 'Ana', replay: runScoring(200) }),
  );
  await withServer(':memory:', async (url, pid) => {
    pinToCores(pid);
    await send(`${url}api/v1/scores`, scores.pop());
    const players: Player[] = [];
    for (let room = 0; room < load.rooms; room++) {
      players.push(...(await openRoom(url, room, games[room % games.length]!, load.people)));
    }
    const stopPressing = keepPressing(players);
    await sleep(WARM_UP_MS);
    await watch(url, pid, players, scores);
    stopPressing();
    const dropped = players.flatMap(({ farewell }) => farewell ?? []);
    show(
      'players refused or dropped',
      `${dropped.length} ${[...new Set(dropped)].join()}`.trim(),
      'none',
      dropped.length === 0,
    );
    for (const player of players) player.close();
    showHashes(players);
  });
  unpin();
}

function pinToCores(server: number): void {
  execFileSync('taskset', ['-apc', '0', String(server)]);
  if (CORES > 1) execFileSync('taskset', ['-apc', `1-${CORES - 1}`, String(process.pid)]);
}

function unpin(): void {
  execFileSync('taskset', ['-apc', `0-${CORES - 1}`, String(process.pid)]);
}

async function openRoom(
  url: string,
  room: number,
  game: string,
  people: number,
): Promise<Player[]> {
  const mates: Player[] = [];
  // Ten rooms to an address, as in a class of 40.
  const address = `10.0.${Math.floor(room / 10)}.1`;
  while (mates.length < people)
    await new Player(url, String(100_000 + room), address, mates).enter();
  const options = { players: 4, wins: 9 };
  mates[0]!.send({ type: 'plan', plan: { kind: 'match', game, options, skill: 'good' } });
  mates[0]!.send({ type: 'start' });
  return mates;
}

/** Spreads the presses evenly over time, and at random over the players. */
function keepPressing(players: readonly Player[]): () => void {
  const began = performance.now();
  let pressed = 0;
  const timer = setInterval(() => {
    const due = ((performance.now() - began) / 1000) * PRESSES_PER_SECOND * players.length;
    for (; pressed < due; pressed++) players[Math.floor(Math.random() * players.length)]!.press();
  }, PRESS_LOOP_MS);
  return () => clearInterval(timer);
}

async function watch(url: string, pid: number, players: Player[], scores: string[]): Promise<void> {
  for (const { delays } of players) delays.length = 0;
  const bytesBefore = players.map(({ bytes }) => bytes);
  const busyBefore = processorSeconds(pid);
  const ownLag = monitorEventLoopDelay({ resolution: 1 });
  ownLag.enable();
  const began = performance.now();
  const answers = await Promise.all(
    scores.map(async (body, index) => {
      await sleep((1000 * (index + 1)) / SCORES_PER_SECOND);
      let status = 0;
      const ms = await time(async () => (status = await send(`${url}api/v1/scores`, body)));
      return { status, ms };
    }),
  );
  const seconds = (performance.now() - began) / 1000;
  ownLag.disable();

  const delays = players.flatMap((player) => player.delays);
  const [usual, slow] = [percentile(delays, 50), percentile(delays, 99)];
  const passed = `${usual.toFixed(1)} ms, and ${slow.toFixed(1)} at the 99th percentile of ${delays.length}`;
  show('a press reaches another player in', passed, 'within 20 ms', slow <= 20);
  console.log(
    `  which includes this process's own lag: ${(ownLag.percentile(99) / 1e6).toFixed(1)} ms at that percentile`,
  );

  const most =
    Math.max(...players.map(({ bytes }, index) => bytes - bytesBefore[index]!)) / seconds;
  show('the busiest player, both ways', `${(most / 1000).toFixed(2)} kB/s`, 'under 2', most < 2000);
  const peak =
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
  show("the server's peak memory", `${peak.toFixed(0)} MB`, 'under 400', peak < 400);
  const taken = answers.filter(({ status }) => status === 201).length;
  const slowest = Math.max(...answers.map(({ ms }) => ms)).toFixed(0);
  show(
    'scores taken meanwhile',
    `${taken} of ${answers.length}, the slowest in ${slowest} ms`,
    'all',
    taken === answers.length,
  );
  console.log(
    `the server used ${((100 * (processorSeconds(pid) - busyBefore)) / seconds).toFixed(0)} % of its core`,
  );
}

function processorSeconds(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(') ')[1]!
    .split(' ')
    .slice(11);
  return (Number(user) + Number(system)) / 100;
}

function showHashes(players: readonly Player[]): void {
  const results = players.map((player) => player.checkHashes());
  const compared = results.reduce((sum, each) => sum + each.compared, 0);
  const different = results.reduce((sum, each) => sum + each.different, 0);
  const unchecked = results.filter((each) => each.compared === 0).length;
  show(
    "hashes that differ from the server's",
    `${different} of ${compared}`,
    'none',
    different === 0,
  );
  show('players who were sent no hash', String(unchecked), 'none', unchecked === 0);
}
