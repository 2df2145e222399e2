import {
  DIRECTIONS,
  type Direction,
  drawRows,
  isOnBorder,
  neighbour,
  sides,
  type Tile,
  tilesWhere,
} from '../../../../engine/board/grid.ts';
import { chance, type Dice, pick, randomBelow, shuffle } from '../../../../engine/board/random.ts';
import type { RandomGame, Turn } from '../../../../engine/check/checker.ts';
import { Referee } from '../../../../engine/check/referee.ts';
import type { Ruleset } from '../../../../engine/contract/ruleset.ts';
import {
  DESTINATION,
  isDestination,
  isWall,
  NO_BOX,
  PATH,
  POTHOLE,
  WALL,
} from '../../rules/board.ts';
import type { Almacenero, Warehouse } from '../../rules/types.ts';

const MOVES = 50;
/** Whether a third visit breaks a tile depends on † decisions: whose it is, and where it began. */
const MOST_VISITS = 2;

export function randomGame(ruleset: Ruleset<Almacenero>, dice: Dice): RandomGame {
  const board = randomBoard(dice);
  const referee = new Referee(ruleset, board);
  const { state } = referee;
  const visits = [...state.boxes];
  const turns: Turn[] = [];
  while (turns.length < MOVES && referee.isPlaying) {
    const ways = DIRECTIONS.filter((dir) => isFixed(referee, dir, visits));
    if (ways.length === 0) break;
    const pushes = ways.filter((dir) => hasBox(state, neighbour(state, state.porter, dir)));
    const dir = pick(dice, pushes.length > 0 && chance(dice, 2, 3) ? pushes : ways);
    referee.read(`move ${dir}`);
    if (referee.reported('pushed')) visits.push(neighbour(state, state.porter, dir));
    turns.push({ rule: ruleShown(referee), actions: [`move ${dir}`] });
  }
  return { board, turns, judged: ['board', 'status'] };
}

function randomBoard(dice: Dice): string[] {
  const size = { width: 8 + randomBelow(dice, 2), height: 7 };
  const inside = tilesWhere(size, (tile) => !isOnBorder(size, tile));
  const clear = inside.filter((tile) => !sides(size, tile).some((next) => isOnBorder(size, next)));
  const boxes = shuffle(dice, clear).slice(0, 2 + randomBelow(dice, 2));
  const symbols = new Map(boxes.map((tile) => [tile, '$']));
  const free = inside.filter((tile) => !symbols.has(tile));
  const things = ['@', WALL, POTHOLE, ...boxes.map(() => DESTINATION)];
  shuffle(dice, free).forEach((tile, place) => symbols.set(tile, things[place] ?? PATH));
  return drawRows(size, (tile) => symbols.get(tile) ?? WALL);
}

function hasBox(state: Warehouse, tile: Tile): boolean {
  return state.boxAt[tile] !== NO_BOX;
}

/** Whether the original specification says what this move does. */
function isFixed(referee: Referee<Almacenero>, dir: Direction, visits: readonly Tile[]): boolean {
  const { state } = referee;
  const { laws } = referee.ruleset;
  const ahead = neighbour(state, state.porter, dir);
  if (!hasBox(state, ahead)) return true;
  if (isDestination(state, ahead)) return false;
  if (!laws.canStep(state, dir)) return true;

  const beyond = neighbour(state, ahead, dir);
  if (visits.filter((tile) => tile === beyond).length >= MOST_VISITS) return false;
  if (laws.dangerAt(state, beyond)) return true;
  // What else counts as cornered is open: a corridor, a destination, a box among boxes.
  const beside = sides(state, beyond).filter((tile) => tile !== ahead);
  const walls = beside.filter((tile) => isWall(state, tile));
  return walls.length < 2 && !beside.some((tile) => hasBox(state, tile));
}

function ruleShown(referee: Referee<Almacenero>): string {
  if (referee.reported('box-lost')) return 'S5';
  if (referee.reported('cleared')) return 'S6';
  return referee.reported('delivered') ? 'S3' : 'S2';
}
