import type { Setup } from '../../engine/contract.ts';
import { NO_TILE } from '../../engine/grid.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { layoutReader } from '../../engine/drawing.ts';
import { freshState, ticksOnClock, type State } from '../../engine/state.ts';
import { cloneCharacter, speedOf, walkerOn } from '../../engine/maze/walker.ts';
import { layOut, notation } from './board.ts';
import { LEVELS } from './levels.ts';
import { openPassage } from './passage.ts';
import type { Bombardero, Quarry } from './types.ts';

export const BOMBER_SPEED = speedOf(4);
export const MONSTER_SPEED = BOMBER_SPEED / 2;

const TICKS_THAT_SCORE = 300 * TICKS_PER_SECOND;

const readLayout = layoutReader((board) => layOut(notation.parse(board)));
const layoutOf = (level: number, board: string | undefined): ReturnType<typeof layOut> =>
  readLayout(LEVELS[level - 1]!.board, board);

/** B7: never less than the monsters + 1, whatever the option asks. */
function stockFor(setup: Setup<Bombardero>, level: number, monsters: number): number {
  const usual = LEVELS[level - 1]!.bombs * (setup.reach === 1 ? 2 : 1);
  return Math.max(setup.bombs ?? usual, monsters + 1);
}

function freshLevel(setup: Setup<Bombardero>, level: number): Omit<Quarry, keyof State | 'setup'> {
  const layout = layoutOf(level, setup.board);
  const position = walkerOn(layout, layout.start, 'right');
  return {
    layout,
    ground: layout.ground,
    maze: layout.maze,
    bomber: { position, facing: 'right', walking: false, waitingBomb: undefined },
    monsters: layout.monsters.map((tile, id) => ({ id, position: walkerOn(layout, tile, 'down') })),
    stock: stockFor(setup, level, layout.monsters.length),
    bombs: [],
    explosions: [],
    passage: NO_TILE,
  };
}

export function createQuarry(setup: Setup<Bombardero>): Quarry {
  const quarry = { setup, ...freshState(setup), clockStart: 0, ...freshLevel(setup, setup.level) };
  if (quarry.monsters.length === 0) openPassage(quarry);
  return quarry;
}

export function beginLevel(quarry: Quarry, tick: number): void {
  Object.assign(quarry, freshLevel(quarry.setup, quarry.level));
  quarry.clockStart = tick;
}

export function cloneQuarry(quarry: Quarry): Quarry {
  return {
    ...quarry,
    bomber: cloneCharacter(quarry.bomber),
    monsters: quarry.monsters.map(cloneCharacter),
    explosions: quarry.explosions.map((explosion) => ({ ...explosion })),
  };
}

/** B10. */
export function secondsLeft(quarry: Quarry, tick: number): number {
  const ticks = Math.max(0, TICKS_THAT_SCORE - ticksOnClock(quarry, tick));
  return Math.floor(ticks / TICKS_PER_SECOND);
}
