import { tilesWith } from '../../engine/board/drawing.ts';
import { around, NO_TILE, pointOf, tileAt, type Tile } from '../../engine/board/grid.ts';
import { randomBelow } from '../../engine/board/random.ts';
import type { Move } from '../../engine/contract/actions.ts';
import type { Setup } from '../../engine/contract/game.ts';
import type { Moment, MoveOf, Rules } from '../../engine/contract/ruleset.ts';
import { addScore, freshState, lose, startClock, ticksOnClock } from '../../engine/contract/state.ts';
import {
  canOpen,
  DOUBTFUL,
  EMPTY,
  isCovered,
  MARKED,
  MINE,
  notation,
  UNEXPLORED,
} from './board.ts';
import { dealFair, dealRandom } from './dealer.ts';
import { flood, groundOf } from './ground.ts';
import { board, detail, stats } from './observe.ts';
import { planOf } from './options.ts';
import type { Lawn, Plan, Zapador } from './types.ts';

type Now = Moment<Zapador>;

function create(setup: Setup<Zapador>): Lawn {
  if (setup.board !== undefined) {
    const drawing = notation.parse(setup.board);
    const mines = tilesWith(drawing, MINE);
    const { width, height } = drawing;
    const lawn = coveredLawn(setup, { width, height, mines: mines.length });
    lawn.ground = groundOf(lawn, mines);
    return lawn;
  }
  const lawn = coveredLawn(setup, planOf(setup));
  if (setup.daily !== undefined) {
    // The deal depends on the first tile, and a day's board must be the same for everyone.
    const first = randomBelow(lawn, lawn.tiles.length);
    act(lawn, { type: 'open', ...pointOf(lawn, first) }, { tick: 0, laws: {}, emit: () => {} });
  }
  return lawn;
}

function coveredLawn(setup: Setup<Zapador>, plan: Plan): Lawn {
  const tiles = UNEXPLORED.repeat(plan.width * plan.height);
  return {
    ...freshState(setup),
    ...plan,
    spread: setup.mode === 'classic' ? 8 : 4,
    deal: setup.deal ?? 'fair',
    firstOpen: setup.firstOpen ?? 'area',
    ground: undefined,
    tiles,
    before: tiles,
    safeLeft: tiles.length - plan.mines,
    marks: 0,
    clicks: 0,
    burst: [],
  };
}

/** Z7. */
function deal(lawn: Lawn, first: Tile): Tile[] {
  if (lawn.deal === 'fair') return dealFair(lawn, lawn, first);
  return dealRandom(lawn, lawn, first, lawn.firstOpen);
}

function act(lawn: Lawn, move: MoveOf<Zapador>, now: Now): boolean {
  const tile = 'x' in move ? tileAt(lawn, move.x, move.y) : NO_TILE;
  if (tile === NO_TILE || !takes(lawn, move.type, tile)) return false;
  lawn.clicks++;
  if (move.type === 'open' || move.type === 'chord') uncover(lawn, move.type, tile, now);
  else toggleSign(lawn, tile, move.type === 'mark' ? MARKED : DOUBTFUL, now);
  return true;
}

function takes(lawn: Lawn, type: Move['type'], tile: Tile): boolean {
  switch (type) {
    case 'open':
      return canOpen(lawn.tiles[tile]);
    case 'mark':
    case 'doubt':
      return isCovered(lawn.tiles[tile]);
    case 'chord':
      return chordTargets(lawn, tile).length > 0;
    default:
      return false;
  }
}

function legalMoves(lawn: Lawn): Zapador['action'][] {
  const moves: Zapador['action'][] = [];
  for (let tile = 0; tile < lawn.tiles.length; tile++) {
    for (const type of ['open', 'mark', 'doubt', 'chord'] as const) {
      if (takes(lawn, type, tile)) moves.push({ type, ...pointOf(lawn, tile) });
    }
  }
  return moves;
}

/** Z8: the tiles that a chord here would open. */
function chordTargets(lawn: Lawn, tile: Tile): Tile[] {
  if (isCovered(lawn.tiles[tile])) return [];
  const neighbours = around(lawn, tile);
  const marks = neighbours.filter((next) => lawn.tiles[next] === MARKED).length;
  if (marks !== Number(lawn.tiles[tile])) return [];
  return neighbours.filter((next) => canOpen(lawn.tiles[next]));
}

/** Z5: puts the sign on a covered tile, in place of the other one, or takes it off. */
function toggleSign(lawn: Lawn, tile: Tile, sign: string, now: Now): void {
  const was = lawn.tiles[tile];
  const becomes = was === sign ? UNEXPLORED : sign;
  show(lawn, tile, becomes);
  lawn.marks += Number(becomes === MARKED) - Number(was === MARKED);
  const [on, off] =
    sign === MARKED ? (['marked', 'unmarked'] as const) : (['doubted', 'undoubted'] as const);
  now.emit({ type: becomes === sign ? on : off, at: pointOf(lawn, tile) });
}

function show(lawn: Lawn, tile: Tile, symbol: string): void {
  lawn.tiles = lawn.tiles.slice(0, tile) + symbol + lawn.tiles.slice(tile + 1);
}

function uncover(lawn: Lawn, by: 'open' | 'chord', pressed: Tile, now: Now): void {
  lawn.ground ??= groundOf(lawn, deal(lawn, pressed));
  const { ground } = lawn;
  const targets = by === 'open' ? [pressed] : chordTargets(lawn, pressed);
  const at = pointOf(lawn, pressed);
  startClock(lawn, now.tick);
  lawn.before = lawn.tiles;

  const safe = targets.filter((tile) => ground[tile] !== MINE);
  const tiles = reveal(lawn, ground, safe).map(([tile, steps]) => {
    const { x, y } = pointOf(lawn, tile);
    return { x, y, count: Number(ground[tile]), distance: by === 'chord' ? steps + 1 : steps };
  });
  if (tiles.length > 0) now.emit({ type: 'opened', by, at, tiles });

  if (safe.length < targets.length) {
    lose(lawn, 'mine');
    lawn.burst = targets.filter((tile) => ground[tile] === MINE);
    for (const tile of lawn.burst) now.emit({ type: 'burst', at: pointOf(lawn, tile) });
  } else if (lawn.safeLeft === 0) {
    const points = pointsFor(lawn, ticksOnClock(lawn, now.tick));
    lawn.status = 'won';
    addScore(lawn, points);
    now.emit({ type: 'swept', at, points });
  }
}

function reveal(lawn: Lawn, ground: string, safe: readonly Tile[]): [Tile, number][] {
  const [tile] = safe;
  if (safe.length === 1 && tile !== undefined && ground[tile] !== EMPTY) {
    // Most moves open one number, which does not need the whole board taken apart.
    show(lawn, tile, ground[tile]!);
    lawn.safeLeft--;
    return [[tile, 0]];
  }
  const shown = lawn.tiles.split('');
  const opened = flood(lawn, ground, shown, safe);
  lawn.tiles = shown.join('');
  lawn.safeLeft -= opened.length;
  return opened;
}

/** Z9. */
function pointsFor({ width, height, mines }: Plan, ticks: number): number {
  return Math.floor((100_000_000 * mines) / (width * height * (1000 + ticks)));
}

export const rules: Omit<
  Rules<Zapador>,
  'modes' | 'moves' | 'options' | 'controls' | 'notation' | 'settle' | 'table'
> = {
  create,
  clone: (lawn) => ({ ...lawn }),
  hashed: (lawn) => [
    [lawn.ground, lawn.mines, lawn.tiles, lawn.before],
    [lawn.safeLeft, lawn.marks, lawn.clicks, lawn.burst],
  ],
  act,
  legalMoves,
  board,
  stats,
  detail,
};
