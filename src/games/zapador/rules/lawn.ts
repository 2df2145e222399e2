import { tilesWith } from '../../../engine/board/drawing.ts';
import { NO_TILE, pointOf, type Tile, tileAt } from '../../../engine/board/grid.ts';
import { randomBelow } from '../../../engine/board/random.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import type { Moment, MoveOf } from '../../../engine/contract/ruleset.ts';
import {
  addScore,
  freshState,
  lose,
  startClock,
  ticksOnClock,
} from '../../../engine/contract/state.ts';
import { DOUBTFUL, EMPTY, isCovered, MARKED, MINE, notation, planOf, UNEXPLORED } from './board.ts';
import { dealFair, dealRandom } from './dealer.ts';
import { flood } from './ground.ts';
import type { Lawn, Laws, Plan, Zapador } from './types.ts';

type Now = Moment<Zapador>;

export function create(setup: Setup<Zapador>, laws: Laws): Lawn {
  if (setup.board !== undefined) {
    const drawing = notation.parse(setup.board);
    const mines = tilesWith(drawing, MINE);
    const { width, height } = drawing;
    const lawn = coveredLawn(setup, laws, { width, height, mines: mines.length });
    lawn.ground = laws.groundOf(lawn, mines);
    return lawn;
  }
  const lawn = coveredLawn(setup, laws, planOf(laws, setup));
  if (setup.daily !== undefined) {
    // The deal depends on the first tile, and a day's board must be the same for everyone.
    const first = randomBelow(lawn, lawn.tiles.length);
    act(lawn, { type: 'open', ...pointOf(lawn, first) }, { tick: 0, laws, emit: () => {} });
  }
  return lawn;
}

function coveredLawn(setup: Setup<Zapador>, laws: Laws, plan: Plan): Lawn {
  const tiles = UNEXPLORED.repeat(plan.width * plan.height);
  return {
    spread: laws.spreads[setup.mode],
    ...freshState(setup),
    ...plan,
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
function deal(lawn: Lawn, laws: Laws, first: Tile): Tile[] {
  if (lawn.deal === 'fair') return dealFair(lawn, laws, lawn, first);
  return dealRandom(lawn, laws, lawn, first, lawn.firstOpen);
}

export function act(lawn: Lawn, move: MoveOf<Zapador>, now: Now): boolean {
  const tile = tileAt(lawn, move.x, move.y);
  if (tile === NO_TILE || !takes(lawn, now.laws, move.type, tile)) return false;
  lawn.clicks++;
  if (move.type === 'open' || move.type === 'chord') uncover(lawn, move.type, tile, now);
  else toggleSign(lawn, tile, move.type === 'mark' ? MARKED : DOUBTFUL, now);
  return true;
}

function takes(lawn: Lawn, laws: Laws, type: Zapador['action']['type'], tile: Tile): boolean {
  if (type === 'open') return laws.canOpen(lawn.tiles[tile]);
  return type === 'chord' ? laws.chordTargets(lawn, tile).length > 0 : isCovered(lawn.tiles[tile]);
}

export function legalMoves(lawn: Lawn, laws: Laws): Zapador['action'][] {
  const moves: Zapador['action'][] = [];
  for (let tile = 0; tile < lawn.tiles.length; tile++) {
    for (const type of ['open', 'mark', 'doubt', 'chord'] as const) {
      if (takes(lawn, laws, type, tile)) moves.push({ type, ...pointOf(lawn, tile) });
    }
  }
  return moves;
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
  const { laws } = now;
  lawn.ground ??= laws.groundOf(lawn, deal(lawn, laws, pressed));
  const { ground } = lawn;
  const targets = by === 'open' ? [pressed] : laws.chordTargets(lawn, pressed);
  const at = pointOf(lawn, pressed);
  startClock(lawn, now.tick);
  lawn.before = lawn.tiles;

  const safe = targets.filter((tile) => ground[tile] !== MINE);
  const tiles = reveal(lawn, laws, safe).map(([tile, steps]) => {
    const { x, y } = pointOf(lawn, tile);
    return { x, y, count: Number(lawn.tiles[tile]), distance: by === 'chord' ? steps + 1 : steps };
  });
  if (tiles.length > 0) now.emit({ type: 'opened', by, at, tiles });

  if (safe.length < targets.length) {
    lose(lawn, 'mine');
    lawn.burst = targets.filter((tile) => ground[tile] === MINE);
    for (const tile of lawn.burst) now.emit({ type: 'burst', at: pointOf(lawn, tile) });
  } else if (laws.isWon(lawn)) {
    const points = laws.pointsFor(lawn, ticksOnClock(lawn, now.tick));
    lawn.status = 'won';
    addScore(lawn, points);
    now.emit({ type: 'swept', at, points });
  }
}

function reveal(lawn: Lawn, laws: Laws, safe: readonly Tile[]): [Tile, number][] {
  const [tile] = safe;
  if (safe.length === 1 && tile !== undefined && laws.numberOn(lawn, tile) !== EMPTY) {
    // Most moves open one number, which does not need the whole board taken apart.
    show(lawn, tile, laws.numberOn(lawn, tile));
    lawn.safeLeft--;
    return [[tile, 0]];
  }
  const shown = lawn.tiles.split('');
  const opened = flood(lawn, laws, shown, safe);
  lawn.tiles = shown.join('');
  lawn.safeLeft -= opened.length;
  return opened;
}
