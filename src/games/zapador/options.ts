import type { Size } from '../../engine/board/grid.ts';
import type { Draft, Setup } from '../../engine/contract/game.ts';
import type { Rules } from '../../engine/contract/ruleset.ts';
import { choice, conflictingOption, integer } from '../../engine/contract/schema.ts';
import { MAX_BOARD_SIDE } from '../../engine/limits.ts';
import { LEAST_PERCENT, LEVELS, minesFor, MOST_PERCENT } from './levels.ts';
import type { FirstOpen, Plan, Zapador } from './types.ts';

type Name = keyof Zapador['options'];

const ORIGINAL_SHAPE: readonly Name[] = ['size', 'percent'];
const CLASSIC_SHAPE: readonly Name[] = ['width', 'height', 'mines'];

export const options: Rules<Zapador>['options'] = {
  size: integer(5, 32),
  percent: integer(LEAST_PERCENT, MOST_PERCENT),
  width: integer(1, MAX_BOARD_SIDE),
  height: integer(1, MAX_BOARD_SIDE),
  mines: integer(1, MAX_BOARD_SIDE * MAX_BOARD_SIDE - 1),
  deal: choice(['fair', 'random']),
  firstOpen: choice(['area', 'tile']),
};

/** The board that a set-up deals. What its options leave out comes from its level. */
export function planOf(setup: Setup<Zapador>): Plan {
  const level = LEVELS[setup.mode][setup.level - 1]!;
  const { size, percent, width = level.width, height = level.height, mines = level.mines } = setup;
  if (size === undefined || percent === undefined) return { width, height, mines };
  return { width: size, height: size, mines: minesFor(size, percent) };
}

export function settle(draft: Draft<Zapador>): Setup<Zapador> {
  if (draft.board === undefined) {
    return draft.mode === 'classic' ? settleClassic(draft) : settleOriginal(draft);
  }
  refuse(draft, [...ORIGINAL_SHAPE, ...CLASSIC_SHAPE], 'cannot be given with "board"');
  const { deal: _deal, firstOpen: _firstOpen, ...neverDealt } = draft;
  return neverDealt;
}

/** Z2 and Z7. Mode `classic` has tables for its three levels only (A3). */
export function table(setup: Setup<Zapador>): string | undefined {
  const { mode, level, size, percent, mines, deal, firstOpen } = setup;
  if (mines !== undefined) return undefined;
  const shape = size === undefined ? level : `${size}x${size}-${percent}`;
  return `${mode}/${shape}/${firstOpen === 'tile' ? 'random-tile' : deal}`;
}

function settleOriginal(draft: Draft<Zapador>): Setup<Zapador> {
  refuse(draft, CLASSIC_SHAPE, 'belongs to mode "classic"; use "size" and "percent"');
  const { firstOpen, ...rest } = draft;
  if (firstOpen === 'tile') {
    throw conflictingOption('firstOpen', 'can be "tile" only in mode "classic"');
  }
  const setup = { ...rest, deal: draft.deal ?? 'fair' };
  if (draft.size === undefined && draft.percent === undefined) return setup;
  const { width, height, mines } = LEVELS.original[draft.level - 1]!;
  const { size = width, percent = Math.round((100 * mines) / (width * height)) } = draft;
  return { ...setup, level: 1, size, percent };
}

function settleClassic(draft: Draft<Zapador>): Setup<Zapador> {
  refuse(draft, ORIGINAL_SHAPE, 'belongs to mode "original"; use "width", "height" and "mines"');
  const { firstOpen = 'area', deal = firstOpen === 'tile' ? 'random' : 'fair' } = draft;
  const plan = planOf(draft);
  checkRoom(plan, firstOpen);
  if (deal === 'fair') checkFair(plan, firstOpen);

  // A level's own numbers, spelt out, are that level: one game has one set-up and one table.
  const { width: _width, height: _height, mines: _mines, ...rest } = draft;
  const preset = LEVELS.classic.findIndex(
    ({ width, height, mines }) =>
      width === plan.width && height === plan.height && mines === plan.mines,
  );
  const shape = preset < 0 ? { level: 1, ...plan } : { level: preset + 1 };
  return { ...rest, ...shape, deal, firstOpen };
}

/** How many mines fit beside what the first click is sure to open. */
export function roomForMines({ width, height }: Size, firstOpen: FirstOpen): number {
  const spared = firstOpen === 'tile' ? 1 : Math.min(3, width) * Math.min(3, height);
  return width * height - spared;
}

export function mostFairMines({ width, height }: Size): number {
  return Math.floor((width * height * MOST_PERCENT) / 100);
}

function checkRoom({ width, height, mines }: Plan, firstOpen: FirstOpen): void {
  const room = roomForMines({ width, height }, firstOpen);
  if (mines <= room) return;
  const why = `is ${mines}, and a ${width} by ${height} board has room for ${room} beside the first ${firstOpen}`;
  throw conflictingOption('mines', why);
}

function checkFair(plan: Plan, firstOpen: FirstOpen): void {
  const obstacle = obstacleToFair(plan, firstOpen);
  if (obstacle) throw conflictingOption('deal', `cannot be "fair" ${obstacle}; use "random"`);
}

function obstacleToFair({ width, height, mines }: Plan, firstOpen: FirstOpen): string | undefined {
  if (firstOpen === 'tile') return 'when "firstOpen" is "tile"';
  if (mines > mostFairMines({ width, height })) return `above ${MOST_PERCENT} % of mines`;
  // Some pair of tiles across the board then holds one mine, and no number can tell them apart.
  if ((width === 2 || height === 2) && mines % 2 === 1) {
    return 'with an odd number of mines on a board two tiles across';
  }
  return undefined;
}

function refuse(draft: Draft<Zapador>, names: readonly Name[], why: string): void {
  const given = names.find((name) => draft[name] !== undefined);
  if (given) throw conflictingOption(given, why);
}
