import type { Tile } from '../../../../engine/board/grid.ts';
import { type Clue, type Position, PROVEN_MINE, PROVEN_SAFE } from './position.ts';

/** What one or two clues prove. */
export interface Finding {
  readonly clues: readonly Clue[];
  readonly safe: readonly Tile[];
  readonly mines: readonly Tile[];
}

/** What single clues prove or, if they prove nothing, what pairs do. */
export function simplestFindings(clues: readonly Clue[]): Finding[] {
  const singles = fromSingles(clues);
  return singles.length > 0 ? singles : fromPairs(clues);
}

/** Adds one round of such findings to the position. False if there are none. */
export function proveSome(position: Position): boolean {
  const findings = simplestFindings(position.clues());
  for (const { safe, mines } of findings) {
    for (const tile of safe) position.prove(tile, PROVEN_SAFE);
    for (const tile of mines) position.prove(tile, PROVEN_MINE);
  }
  return findings.length > 0;
}

/** A clue that needs no more mines, or needs all its tiles. */
function fromSingles(clues: readonly Clue[]): Finding[] {
  const findings: Finding[] = [];
  for (const clue of clues) {
    const { tiles, needs } = clue;
    if (needs === 0) findings.push({ clues: [clue], safe: tiles, mines: [] });
    else if (needs === tiles.length) findings.push({ clues: [clue], safe: [], mines: tiles });
  }
  return findings;
}

/** Even with mines on all its own tiles, one clue puts in the shared ones all the other needs. */
function fromPairs(clues: readonly Clue[]): Finding[] {
  const byTile = cluesByTile(clues);
  const findings: Finding[] = [];
  for (const first of clues) {
    const met = [first];
    for (const tile of first.tiles) {
      for (const second of byTile.get(tile)!) {
        if (second.needs > first.needs || met.includes(second)) continue;
        met.push(second);
        const finding = fromPair(first, second);
        if (finding) findings.push(finding);
      }
    }
  }
  return findings;
}

function fromPair(first: Clue, second: Clue): Finding | undefined {
  const mines = first.tiles.filter((tile) => !second.tiles.includes(tile));
  if (first.needs - mines.length !== second.needs) return undefined;
  const safe = second.tiles.filter((tile) => !first.tiles.includes(tile));
  return mines.length + safe.length > 0 ? { clues: [first, second], safe, mines } : undefined;
}

function cluesByTile(clues: readonly Clue[]): Map<Tile, Clue[]> {
  const byTile = new Map<Tile, Clue[]>();
  for (const clue of clues) {
    for (const tile of clue.tiles) {
      const list = byTile.get(tile);
      if (list) list.push(clue);
      else byTile.set(tile, [clue]);
    }
  }
  return byTile;
}
