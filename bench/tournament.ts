// Ranks 30 bots that survive and three broken ones, 20 Lumbricina games each, cut at two minutes:
// `npm run bench -- tournament [BOTS [GAMES]]`, after `npm run build`.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformWithOxc } from 'vite';
import { printMachine, printTable, timed } from './lib/report.ts';

const BIN = fileURLToPath(new URL('../dist/node/cli/bin.js', import.meta.url));
const TARGET_SECONDS = 240;
const TWO_MINUTES = 12_000;
const [bots = 30, games = 20] = process.argv.slice(2).map(Number);

/** It is asked at the usual pace, ten times a second, and searches the board after each step. */
const SURVIVOR = `
const SWAPPED = { up: 'up', down: 'down', left: 'right', right: 'left' };

export default function decide({ board, detail, stats }, legalActions, { memory }) {
  const tiles = board.join('');
  const head = tiles.indexOf('H');
  if (head === memory.head) return null;
  memory.head = head;
  const steps = Object.entries({ up: -detail.width, down: detail.width, left: -1, right: 1 });
  const firstStep = { [head]: null };
  const queue = [head];
  for (const tile of queue) {
    for (const [dir, step] of steps) {
      const next = tile + step;
      if (next in firstStep || '#X*k'.includes(tiles[next])) continue;
      firstStep[next] = firstStep[tile] ?? dir;
      queue.push(next);
    }
    if (tiles[tile] === 'r') break;
  }
  const dir = firstStep[tiles.indexOf('r')] ?? firstStep[queue.at(-1)];
  if (!dir || dir === detail.heading) return null;
  return 'move ' + (stats.inverted ? SWAPPED[dir] : dir);
}`;

/** Every other entry is this one, which searches the whole board and takes over twice as long. */
const EXAMPLE = readFileSync(new URL('../examples/bot.ts', import.meta.url), 'utf8');
const SURVIVORS = [(await transformWithOxc(EXAMPLE, 'bot.ts')).code, SURVIVOR];

const BROKEN = {
  loop: 'export default () => { for (;;); };',
  hog: 'export default () => { for (const all = []; ; ) all.push({}); };',
  crash: 'export default (observation) => observation.no.such;',
};

const folder = mkdtempSync(join(tmpdir(), 'recuadro-bench-'));
try {
  const [entries, results] = [join(folder, 'class'), join(folder, 'results')];
  mkdirSync(entries);
  const survivors = Array.from({ length: bots }, (_, index) => [
    `pupil-${index}`,
    SURVIVORS[index % 2],
  ]);
  for (const [name, source] of [...survivors, ...Object.entries(BROKEN)]) {
    writeFileSync(join(entries, `${name}.js`), source!);
  }
  const flags = [`--games=${games}`, `--max-ticks=${TWO_MINUTES}`, `--save=${results}`];
  const args = [BIN, 'tournament', 'lumbricina', entries, ...flags];
  const seconds = timed(() => execFileSync(process.execPath, args)) / 1000;

  const ticks = survivors.flatMap(([name]) =>
    Array.from({ length: games }, (_, seed) => {
      const replay = readFileSync(join(results, 'replays', name!, `${seed}.json`), 'utf8');
      return (JSON.parse(replay) as { tick: number }).tick;
    }),
  );
  const played = ticks.reduce((sum, each) => sum + each) / (ticks.length * TWO_MINUTES);
  printMachine();
  printTable(
    ['bots', 'games each', 'of the two minutes, survived', 'seconds', 'target for 30 × 20'],
    [[`${bots} + 3`, games, `${Math.round(100 * played)} %`, seconds.toFixed(1), TARGET_SECONDS]],
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
