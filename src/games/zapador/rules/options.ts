import type { Draft, Setup } from '../../../engine/contract/game.ts';
import type { Rules } from '../../../engine/contract/ruleset.ts';
import { choice, conflictingOption, integer } from '../../../engine/contract/schema.ts';
import { MAX_BOARD_SIDE } from '../../../engine/limits.ts';
import { planOf } from './board.ts';
import type { FirstOpen, Laws, Plan, Zapador } from './types.ts';

type Name = keyof Zapador['options'];

const ORIGINAL_SHAPE: readonly Name[] = ['size', 'percent'];
const CLASSIC_SHAPE: readonly Name[] = ['width', 'height', 'mines'];

export const optionsUnder = (laws: Laws): Rules<Zapador>['options'] => ({
  size: integer(laws.leastSize, laws.mostSize),
  percent: integer(laws.leastPercent, laws.mostPercent),
  width: integer(1, MAX_BOARD_SIDE),
  height: integer(1, MAX_BOARD_SIDE),
  mines: integer(1, MAX_BOARD_SIDE * MAX_BOARD_SIDE - 1),
  deal: choice(['fair', 'random']),
  firstOpen: choice(['area', 'tile']),
});

export function settle(laws: Laws, draft: Draft<Zapador>): Setup<Zapador> {
  if (draft.board === undefined) {
    return draft.mode === 'classic' ? settleClassic(laws, draft) : settleOriginal(laws, draft);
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

function settleOriginal(laws: Laws, draft: Draft<Zapador>): Setup<Zapador> {
  refuse(draft, CLASSIC_SHAPE, 'belongs to mode "classic"; use "size" and "percent"');
  const { firstOpen, ...rest } = draft;
  if (firstOpen === 'tile') {
    throw conflictingOption('firstOpen', 'can be "tile" only in mode "classic"');
  }
  const setup = { ...rest, deal: draft.deal ?? 'fair' };
  if (draft.size === undefined && draft.percent === undefined) return setup;
  const { width, height, mines } = laws.levels.original[draft.level - 1]!;
  const { size = width, percent = Math.round((100 * mines) / (width * height)) } = draft;
  return { ...setup, level: 1, size, percent };
}

function settleClassic(laws: Laws, draft: Draft<Zapador>): Setup<Zapador> {
  refuse(draft, ORIGINAL_SHAPE, 'belongs to mode "original"; use "width", "height" and "mines"');
  const { firstOpen = 'area', deal = firstOpen === 'tile' ? 'random' : 'fair' } = draft;
  const plan = planOf(laws, draft);
  checkRoom(laws, plan, firstOpen);
  if (deal === 'fair') checkFair(laws, plan, firstOpen);

  // A level's own numbers, spelt out, are that level: one game has one set-up and one table.
  const { width: _width, height: _height, mines: _mines, ...rest } = draft;
  const preset = laws.levels.classic.findIndex(
    ({ width, height, mines }) =>
      width === plan.width && height === plan.height && mines === plan.mines,
  );
  const shape = preset < 0 ? { level: 1, ...plan } : { level: preset + 1 };
  return { ...rest, ...shape, deal, firstOpen };
}

function checkRoom(laws: Laws, { width, height, mines }: Plan, firstOpen: FirstOpen): void {
  const { room } = laws.mostMines({ width, height }, firstOpen);
  if (mines <= room) return;
  const why = `is ${mines}, and a ${width} by ${height} board has room for ${room} beside the first ${firstOpen}`;
  throw conflictingOption('mines', why);
}

function checkFair(laws: Laws, plan: Plan, firstOpen: FirstOpen): void {
  const obstacle = obstacleToFair(laws, plan, firstOpen);
  if (obstacle) throw conflictingOption('deal', `cannot be "fair" ${obstacle}; use "random"`);
}

function obstacleToFair(laws: Laws, plan: Plan, firstOpen: FirstOpen): string | undefined {
  const { width, height, mines } = plan;
  if (firstOpen === 'tile') return 'when "firstOpen" is "tile"';
  if (mines > laws.mostMines(plan, firstOpen).fair) return `above ${laws.mostPercent} % of mines`;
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
