import { drawRows, pointOf, type Tile, tilesWhere } from '../../../../engine/board/grid.ts';
import { chance, type Dice, pick, randomBelow, shuffle } from '../../../../engine/board/random.ts';
import type { RandomGame, Turn } from '../../../../engine/check/checker.ts';
import { Referee } from '../../../../engine/check/referee.ts';
import type { Ruleset } from '../../../../engine/contract/ruleset.ts';
import { DOUBTFUL, EMPTY, isCovered, MARKED, MINE, SAFE } from '../../rules/board.ts';
import type { Lawn, Zapador } from '../../rules/types.ts';

const MOVES = 40;

export function randomGame(ruleset: Ruleset<Zapador>, dice: Dice): RandomGame {
  const side = 6 + randomBelow(dice, 5);
  const size = { width: side, height: side };
  const tiles = tilesWhere(size, () => true);
  const mines = shuffle(dice, tiles).slice(0, Math.ceil(tiles.length / 8));
  const board = drawRows(size, (tile) => (mines.includes(tile) ? MINE : SAFE));

  const referee = new Referee(ruleset, board);
  const lawn = referee.state;
  const turns: Turn[] = [];
  while (turns.length < MOVES && referee.isPlaying) {
    const covered = tiles.filter((tile) => isCovered(lawn.tiles[tile]));
    const tile = pick(dice, covered);
    const verb = verbFor(lawn, tile, dice);
    const { x, y } = pointOf(size, tile);
    const line = `${verb} ${x} ${y}`;
    referee.read(line);
    turns.push({ rule: ruleShown(referee, tile), actions: [line] });
  }
  return { board, turns, judged: ['board', 'status'] };
}

/** Never one sign over the other, more marks than mines, or a mine at the first open: those are †. */
function verbFor(lawn: Lawn, tile: Tile, dice: Dice): string {
  const shown = lawn.tiles[tile];
  const hasBegun = /\d/.test(lawn.tiles);
  const opens = lawn.ground![tile] === MINE ? hasBegun && chance(dice, 1, 12) : chance(dice, 3, 4);
  if (opens) return 'open';
  if (shown === MARKED) return 'mark';
  return shown === DOUBTFUL || lawn.marks >= lawn.mines || chance(dice, 1, 2) ? 'doubt' : 'mark';
}

function ruleShown(referee: Referee<Zapador>, tile: Tile): string {
  if (!referee.isPlaying) return 'Z6';
  if (!referee.reported('opened')) return 'Z5';
  return referee.state.tiles[tile] === EMPTY ? 'Z4' : 'Z3';
}
