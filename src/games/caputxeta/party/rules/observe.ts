import { drawRows, pointOf, type Size, type Tile } from '../../../../engine/board/grid.ts';
import type { Runner } from '../../../../engine/board/maze/steering.ts';
import { showWalker, tileOf } from '../../../../engine/board/maze/walker.ts';
import { matchDetail } from '../../../../engine/party/match.ts';
import { FRUIT_SYMBOLS, GIRL, WOLF } from '../../rules/board.ts';
import type { Laws } from './laws.ts';
import { arenaIndexOf } from './round.ts';
import type { CaputxetaParty, Chase, ChaseDetail, RunnerDetail } from './types.ts';

export function board({ layout, fruits, wolves, girl }: Chase): string[] {
  const symbols = layout.ground.split('');
  for (const { tile, kind } of fruits) symbols[tile] = FRUIT_SYMBOLS[kind];
  for (const { position } of wolves) symbols[tileOf(position)] = WOLF;
  symbols[tileOf(girl.position)] = GIRL;
  return drawRows(layout, (tile) => symbols[tile]!);
}

export function stats({ match, girl }: Chase, laws: Laws): CaputxetaParty['stats'] {
  return { round: match.round, girl: girl.seat, ticksLeft: laws.roundTicks - match.elapsed };
}

export function detail(chase: Chase, laws: Laws): ChaseDetail {
  const { layout, girl } = chase;
  const { seat, safeFor, gathered } = girl;
  // Spreading would cost more than all the rest of a look.
  const shownGirl = showRunner(layout, girl, laws.girlSpeed, layout.start);
  return {
    match: matchDetail(chase, laws),
    arena: arenaIndexOf(chase, laws) + 1,
    width: layout.width,
    height: layout.height,
    ground: layout.ground,
    roundTicks: laws.roundTicks,
    safeTicks: laws.safeTicks,
    girl: Object.assign(shownGirl, { seat, safeFor, gathered }),
    wolves: chase.wolves.map((wolf) =>
      Object.assign(showRunner(layout, wolf, laws.wolfSpeed, wolf.den), { seat: wolf.seat }),
    ),
    fruits: chase.fruits.map(({ kind, tile }) => ({ kind, at: pointOf(layout, tile) })),
  };
}

function showRunner(size: Size, runner: Runner, pace: number, home: Tile): RunnerDetail {
  const { x, y, heading, moving, speed } = showWalker(size, runner.position, pace);
  return { x, y, heading, moving, speed, turn: runner.turn ?? null, home: pointOf(size, home) };
}
