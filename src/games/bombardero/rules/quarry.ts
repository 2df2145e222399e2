import { layoutReader } from '../../../engine/board/drawing.ts';
import { NO_TILE } from '../../../engine/board/grid.ts';
import { cloneCharacter, walkerOn } from '../../../engine/board/maze/walker.ts';
import type { Setup } from '../../../engine/contract/game.ts';
import { freshState, ticksOnClock, type State } from '../../../engine/contract/state.ts';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import { layOut, notation } from './board.ts';
import type { Laws } from './laws.ts';
import { openPassage } from './passage.ts';
import type { Bombardero, Quarry, Site } from './types.ts';

const readLayout = layoutReader((board) => layOut(notation.parse(board)));

type Level = Omit<Quarry, keyof State | 'setup'>;

function freshLevel(setup: Setup<Bombardero>, laws: Laws, level: number): Level {
  const layout = readLayout(laws.levels[level - 1]!.board, setup.board);
  const position = walkerOn(layout, layout.start, 'right');
  return {
    layout,
    ground: layout.ground,
    maze: layout.maze,
    bomber: { position, facing: 'right', walking: false, waitingBomb: undefined },
    monsters: layout.monsters.map((tile, id) => ({ id, position: walkerOn(layout, tile, 'down') })),
    stock: laws.stockFor(setup, level, layout.monsters.length),
    bombs: [],
    explosions: [],
    passage: NO_TILE,
  };
}

export function createQuarry(setup: Setup<Bombardero>, laws: Laws): Quarry {
  const level = freshLevel(setup, laws, setup.level);
  const quarry = { setup, ...freshState(setup), clockStart: 0, ...level };
  if (laws.isPassageDue(quarry)) openPassage(quarry);
  return quarry;
}

export function beginLevel(quarry: Quarry, laws: Laws, tick: number): void {
  Object.assign(quarry, freshLevel(quarry.setup, laws, quarry.level));
  quarry.clockStart = tick;
}

export function cloneQuarry<Q extends Site>(quarry: Q): Q {
  return {
    ...quarry,
    bomber: cloneCharacter(quarry.bomber),
    monsters: quarry.monsters.map(cloneCharacter),
    explosions: quarry.explosions.map((explosion) => ({ ...explosion })),
  };
}

/** B10. */
export function secondsLeft(quarry: State, laws: Laws, tick: number): number {
  const ticks = Math.max(0, laws.secondsThatScore * TICKS_PER_SECOND - ticksOnClock(quarry, tick));
  return Math.floor(ticks / TICKS_PER_SECOND);
}
