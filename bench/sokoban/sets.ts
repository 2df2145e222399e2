import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCollection } from '../../src/games/almacenero/tools/files/read.ts';

/** The files of each set, as docs/sokoban-solver.md lists them. */
const FILES: Readonly<Record<string, readonly string[]>> = {
  xsokoban: Array.from({ length: 90 }, (_, i) => `xsokoban/screen.${i + 1}`),
  microban: ['collections/microban.txt'],
  'microban-2-4': [2, 3, 4].map((n) => `collections/microban-${n}.txt`),
  sasquatch: [1, 2, 3, 4, 5, 6, 7].map((n) => `collections/sasquatch-${n}.txt`),
  boxoban: ['collections/boxoban-unfiltered-test-000.txt'],
  'microban-optimal': ['collections/microban.txt'],
};

export const SETS = Object.keys(FILES);

export function setsIn(folder: string): string[] {
  return SETS.filter((set) => FILES[set]!.every((file) => existsSync(join(folder, file))));
}

export function boardsOf(folder: string, set: string): string[] {
  return FILES[set]!.flatMap((file) =>
    readCollection(readFileSync(join(folder, file))).levels.map(({ board }) => board.join('\n')),
  );
}

/** The pushes of the best known solutions of Microban, by level. */
export function listedPushes(folder: string): Map<number, number> {
  const text = readFileSync(join(folder, 'collections/microban-solutions.tsv'), 'utf8');
  const lines = text.trim().split('\n').slice(1);
  const rows = lines.map((line) => line.split('\t').map(Number));
  return new Map(rows.map(([level, , pushes]) => [level!, pushes!]));
}
