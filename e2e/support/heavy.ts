import type { Replay } from '../../src/index.ts';

// Files and replays that keep to the stated limits, and cost as much as those allow.

const SIDE = 100;
const TEN_MEGABYTES = 10 * 1024 * 1024;

export const SIX_HOURS = 6 * 60 * 60 * 100;

function replayOf(game: string, options: Replay['options'], play: Partial<Replay>): Replay {
  const opening = { format: 1, game, rules: 1, options: { seed: 1, ...options } };
  return { ...opening, actions: [], tick: 0, ...play } as Replay;
}

/** 9,994 ghosts, and a player who is walled in and so lasts. */
export function amongGhosts(ticks: number): Replay {
  const rows = Array.from({ length: SIDE }, (_, y) => (['P#..', '##'][y] ?? '').padEnd(SIDE, 'G'));
  return replayOf('gloton', { board: rows.join('\n') }, { tick: ticks });
}

/** A step and a restart, over and over, in the largest warehouse. */
export function restarting(actions: number): Replay {
  const rows = Array.from({ length: SIDE }, (_, y) =>
    y === 0 ? '@ $.'.padEnd(SIDE, '#') : '*'.repeat(SIDE),
  );
  const steps = Array.from({ length: actions }, (_, i): [number, string] => [
    0,
    i % 2 === 0 ? 'move right' : 'restart',
  ]);
  return replayOf('almacenero', { board: rows.join('\n') }, { actions: steps });
}

function room(width: number, height: number): string[] {
  const wall = '#'.repeat(width);
  const row = (inside: string): string => `#${inside.padEnd(width - 2)}#`;
  return [wall, row('@$.'), ...Array.from({ length: height - 3 }, () => row('')), wall];
}

/** As many copies as fit 10 MB, and a file's 20,000 levels. */
function fill(level: (number: number) => string): string {
  const count = Math.min(20_000, Math.floor((TEN_MEGABYTES - 100) / level(20_000).length));
  return Array.from({ length: count }, (_, index) => level(index + 1)).join('');
}

export function sokFile(width: number, height: number): string {
  const board = room(width, height).join('\n');
  return fill((number) => `${board}\nTitle: Level ${number}\n\nSolution\nR\n\n`);
}

export function slcFile(width: number, height: number): string {
  const rows = room(width, height).map((row) => `<L>${row}</L>\n`);
  const levels = fill((number) => `<Level Id="${number}">\n${rows.join('')}</Level>\n`);
  return `<SokobanLevels><LevelCollection>\n${levels}</LevelCollection></SokobanLevels>`;
}
